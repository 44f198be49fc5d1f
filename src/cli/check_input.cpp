#include "cli/check_input.h"

#include "cli/command.h"
#include "engine/hero/names.h"
#include "engine/internal/decoding.h"
#include "engine/internal/spreadsheet_rows.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace alea::cli {
namespace {

using Words = std::vector<std::string_view>;
using internal::SpreadsheetRow;

constexpr std::size_t kNumbers = 4;
constexpr std::size_t kValuePlace = kNumbers - 1;
constexpr std::string_view kDigits = "0123456789";

/// What the talent value's column is called, in hero::folded() form.
constexpr auto kValueHeadings = std::to_array<std::string_view>(
    {"v", "value", "skill", "sr", "talent", "taw", "zfw", "fw", "wert", "talentwert",
     "fertigkeitswert", "valor", "talento", "pericia"});

Words wordsIn(std::string_view text) {
    // A lone slash would be a fraction, and not the "12/13/14" of a character sheet.
    const std::string_view separators =
        std::ranges::count(text, '/') > 1 ? " \t\r\n,;{}[]/" : " \t\r\n,;{}[]";
    Words words;
    for (std::size_t start = text.find_first_not_of(separators); start < text.size();) {
        const std::size_t end = text.find_first_of(separators, start);
        words.push_back(text.substr(start, end - start));
        start = text.find_first_not_of(separators, end);
    }
    return words;
}

/// Such as "7", "-2", "7.0" and "7,5".
bool isNumeral(std::string_view word) {
    return word.find_first_of(kDigits) != std::string_view::npos &&
           word.find_first_not_of("0123456789+-.,") == std::string_view::npos &&
           std::ranges::count(word, ',') <= 1;
}

/// A cell that is formatted with decimals still holds a whole number.
std::string_view withoutZeroDecimals(std::string_view word) {
    const std::size_t mark = word.find_last_not_of('0');
    // Three zeros may as well be a thousand.
    const bool isWhole = mark != std::string_view::npos && word.size() - mark <= 3 &&
                         (word[mark] == '.' || word[mark] == ',');
    return isWhole ? word.substr(0, mark) : word;
}

Words wordsIn(const SpreadsheetRow& row) {
    Words words;
    for (const std::string& cell : row.cells) {
        // A comma inside one of several cells is a decimal comma.
        const bool isOneNumber = row.cells.size() > 1 && isNumeral(cell);
        std::ranges::copy(isOneNumber ? Words{cell} : wordsIn(cell), std::back_inserter(words));
    }
    return words;
}

/// Anything that looks like a check with a slip in it must be refused, and not passed over.
bool isHeading(const SpreadsheetRow& row) {
    return std::ranges::none_of(row.cells, [](const std::string& cell) {
        return isNumeral(cell) || std::ranges::count_if(wordsIn(cell), isNumeral) > 1;
    });
}

/// Where a row of headings has the talent value: among four, or beside one for all attributes.
std::optional<std::size_t> valuePlaceIn(const SpreadsheetRow& row) {
    Words headings(row.cells.begin(), row.cells.end());
    std::erase(headings, "");
    if (headings.size() == 1) {
        headings = wordsIn(headings.front());
    }
    const auto namesValue = [](std::string_view heading) {
        const std::string plain = hero::folded(heading);
        return std::ranges::find_first_of(kValueHeadings, wordsIn(plain)) != kValueHeadings.end();
    };
    const bool isHeader =
        headings.size() == kNumbers || (headings.size() == 2 && row.cells.size() > 1);
    if (!isHeader || std::ranges::count_if(headings, namesValue) != 1) {
        return std::nullopt;
    }
    return namesValue(headings.back())
               ? kValuePlace
               : static_cast<std::size_t>(std::ranges::find_if(headings, namesValue) -
                                          headings.begin());
}

/// Judged by the last line with a number, since a title may hold anything.
char separatorOf(std::string_view text) {
    const std::string_view numbered = text.substr(0, text.find_last_of(kDigits));
    const std::string_view line = numbered.substr(numbered.find_last_of("\r\n") + 1);
    return line.contains(';') ? ';' : line.contains('\t') ? '\t' : ',';
}

Result<dsa::Check> withWords(dsa::Check check, const Words& words, std::size_t valuePlace) {
    if (words.size() != kNumbers) {
        return std::unexpected(verbatim(
            fmt::format("A check takes four numbers (three attributes and a talent value), not {}.",
                        words.size())));
    }
    std::size_t attribute = 0;
    for (std::size_t place = 0; place < words.size(); ++place) {
        const bool isValue = place == valuePlace;
        const auto number =
            parseInteger(verbatim(isValue ? "The talent value" : "An attribute"),
                         withoutZeroDecimals(words[place]),
                         isValue ? dsa::valueRange(check.rules) : dsa::kAttributeRange);
        if (!number) {
            return std::unexpected(number.error());
        }
        (isValue ? check.value : check.attributes[attribute++]) = *number;
    }
    return check;
}

} // namespace

Result<dsa::Check> withValues(const dsa::Check& check, std::string_view text) {
    return withWords(check, wordsIn(text), kValuePlace);
}

Result<void> forEachCheck(const dsa::Check& check, std::string_view bytes,
                          const std::function<Result<void>(const dsa::Check&)>& take) {
    const auto text = internal::decodeText(bytes);
    if (!text) {
        return std::unexpected(text.error());
    }
    Result<void> result;
    std::size_t valuePlace = kValuePlace;
    bool inHeadings = true;
    internal::forEachRow(*text, separatorOf(*text), [&](const SpreadsheetRow& row) {
        const Words words = wordsIn(row);
        if (words.empty()) {
            return true;
        }
        const auto next = withWords(check, words, valuePlace);
        inHeadings = inHeadings && !next && isHeading(row);
        // A heading's refusal stands only if no check follows.
        result = next ? take(*next) : std::unexpected(next.error());
        if (!result) {
            result = prefixed(fmt::format("Line {}", row.line), result.error());
        }
        if (inHeadings) {
            valuePlace = valuePlaceIn(row).value_or(valuePlace);
        }
        return inHeadings || result.has_value();
    });
    return result;
}

} // namespace alea::cli
