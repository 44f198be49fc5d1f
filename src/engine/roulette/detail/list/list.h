#pragma once

#include "engine/internal/pattern.h"
#include "engine/internal/roulette/list_reading.h"
#include "engine/roulette/detail/messages.h"

#include <span>

/// What the steps of reading a list share.
namespace alea::roulette {

using internal::Pattern;
using Rows = std::span<const ListRow>;
using Weights = Result<std::vector<mpq_class>>;

/// In bytes. A longer line or cell can be no entry, so no pattern looks further.
inline constexpr std::size_t kLongestLine = std::size_t{4} * kLongestName;

/// "4", "1-3", "11+" or "2 or less", as a regular expression without groups.
inline constexpr std::string_view kFacesForm =
    R"((?:[≤≥]|[<>]=) ?\d{1,6}|\d{1,6}(?: ?(?:[\p{Pd}−]{1,2}|\.\.|to|bis|a) ?\d{1,6}\b(?!-)| ?\+|)"
    R"(\p{Pd}(?!\S)| (?:or|oder|ou) (?:less|lower|weniger|menos|more|higher|mehr|mais))?)";

[[nodiscard]] std::unexpected<Message> refuseRow(const ListRow& row, const Message& cause);
[[nodiscard]] std::string withoutMarkup(const std::string& line);
/// The first table in the text, if there is one.
[[nodiscard]] std::optional<ListTable> cutMarkdownTable(Rows lines);
/// Gives the numbers within lines a column of their own: "1-3 Wolves", "Wolves 50%".
void splitOffNumbers(ListTable& table);

/// To a pattern, the digits of every script are digits.
[[nodiscard]] std::string withAsciiDigits(std::string_view text);
[[nodiscard]] std::optional<mpq_class> numberIn(std::string_view cell);
/// The first of the numbers in a column if each is one more than the one above, or else -1.
[[nodiscard]] int countsFrom(Rows rows, std::size_t column);
/// Empty if the text names no dice.
[[nodiscard]] std::string diceNamedIn(std::string_view text);
[[nodiscard]] Range spanOfFaces(Rows rows, std::size_t column);
/// Each face that the dice can show must be given once.
[[nodiscard]] Weights readFaces(Rows rows, std::size_t column, const std::string& dice);

} // namespace alea::roulette
