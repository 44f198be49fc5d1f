#pragma once

#include "engine/roulette/detail/list/rows.h"

/// Lists of names, with or without a column of weights.
namespace alea::roulette::detail {

/// What a header's cell calls its column, in English, German or Portuguese.
enum class Heading { Unknown, Name, Weight, Faces, Total };
[[nodiscard]] Heading headingOf(std::string_view cell);

/// Whether a cell is meant as a number, be it a weight or not: "3", "-2", "2.5", "25%".
[[nodiscard]] bool isNumeric(std::string_view cell);

[[nodiscard]] Result<EntryList> readColumns(const Sheet& sheet);

} // namespace alea::roulette::detail
