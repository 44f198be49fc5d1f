#include "cli/check_input.h"

#include "cli/check_columns.h"
#include "cli/command.h"
#include "engine/internal/decoding.h"
#include "engine/internal/spreadsheet_rows.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cctype>

namespace alea::cli {
namespace {

using Words = std::vector<std::string_view>;
using internal::SpreadsheetRow;

constexpr std::size_t kNumbers = 4;
constexpr std::string_view kDigits = "0123456789";

Words split(std::string_view text, std::string_view separators) {
    Words words;
    for (std::size_t start = text.find_first_not_of(separators); start < text.size();) {
        const std::size_t end = text.find_first_of(separators, start);
        words.push_back(text.substr(start, end - start));
        start = text.find_first_not_of(separators, end);
    }
    return words;
}

Words wordsIn(std::string_view text) {
    // A lone slash would be a fraction, and not the "12/13/14" of a character sheet.
    return split(text, std::ranges::count(text, '/') > 1 ? " \t\r\n,;{}[]/" : " \t\r\n,;{}[]");
}

/// Such as "7", "-2", "7.0" and "7,5".
bool isNumeral(std::string_view word) {
    return word.find_first_of(kDigits) != std::string_view::npos &&
           word.find_first_not_of("0123456789+-.,") == std::string_view::npos &&
           std::ranges::count(word, ',') <= 1;
}

std::size_t numbersIn(std::string_view text) {
    std::size_t count = 0;
    for (std::size_t at = text.find_first_of(kDigits); at < text.size(); ++count) {
        at = text.find_first_of(kDigits, text.find_first_not_of(kDigits, at));
    }
    return count;
}

/// A cell that is formatted with decimals still holds a whole number.
std::string_view withoutZeroDecimals(std::string_view word) {
    const std::size_t mark = word.find_last_not_of('0');
    // Three zeros may as well be a thousand.
    const bool isWhole = mark != std::string_view::npos && word.size() - mark <= 3 &&
                         (word[mark] == '.' || word[mark] == ',');
    return isWhole ? word.substr(0, mark) : word;
}

/// Anything that looks like a check with a slip in it must be refused, and not passed over.
bool isHeading(const SpreadsheetRow& row) {
    const std::string text = fmt::to_string(fmt::join(row.cells, " "));
    const bool hasLetter =
        std::ranges::any_of(text, [](unsigned char c) { return std::isalpha(c); });
    // A spreadsheet writes "#N/A" or "#NV" for a number that it could not work out.
    if (std::ranges::count_if(row.cells, [](const auto& cell) { return cell.starts_with('#'); }) >
        1) {
        return false;
    }
    return numbersIn(text) == 0 || (hasLetter && numbersIn(text) != kNumbers &&
                                    std::ranges::none_of(row.cells, [](const std::string& cell) {
                                        return isNumeral(cell) ||
                                               std::ranges::count_if(wordsIn(cell), isNumeral) > 1;
                                    }));
}

/// The strongest separator of any line that may be a check. A title may hold anything.
char separatorOf(std::string_view text) {
    char separator = ',';
    for (const std::string_view line : split(text, "\r\n")) {
        if (numbersIn(line) >= kNumbers && separator != ';') {
            separator = line.contains(';') ? ';' : line.contains('\t') ? '\t' : separator;
        }
    }
    return separator;
}

Result<dsa::Check> withWords(dsa::Check check, const Words& words, std::size_t valuePlace) {
    if (words.size() != kNumbers) {
        return refuseWith(
            "A check takes four numbers (three attributes and a talent value), not {}.",
            words.size());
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

/// The value is last, unless it stands before attributes that are joined by slashes.
std::size_t valuePlaceIn(std::string_view text) {
    const bool leads =
        std::ranges::count(text, '/') == 2 && numbersIn(text.substr(0, text.find('/'))) == 2;
    return leads ? 0 : kNumbers - 1;
}

/// The cells of a row, which a typed line has none of.
Words cellsOf(const SpreadsheetRow& row) {
    return row.cells.size() == 1 ? wordsIn(row.cells[0])
                                 : Words(row.cells.begin(), row.cells.end());
}

Result<dsa::Check> withRow(const dsa::Check& check, const SpreadsheetRow& row,
                           const CheckColumns& columns) {
    const Words cells = cellsOf(row);
    Words words;
    std::vector<CheckColumns::Kind> kinds;
    std::optional<std::size_t> gap;
    for (std::size_t column = 0; column < cells.size(); ++column) {
        const std::string_view cell = cells[column];
        const CheckColumns::Kind kind = columns.kindOf(column);
        if (kind == CheckColumns::Kind::Label && !isNumeral(cell)) {
            continue;
        }
        if (!cell.empty() && gap) {
            return refuseWith("Column {} is empty.", *gap + 1);
        }
        if (cell.empty() && kind != CheckColumns::Kind::Unheaded) {
            gap = gap.value_or(column);
        }
        // A comma inside a cell of its own is a decimal comma.
        std::ranges::copy(isNumeral(cell) ? Words{cell} : wordsIn(cell), std::back_inserter(words));
        kinds.resize(words.size(), kind);
    }
    const std::string text = fmt::to_string(fmt::join(row.cells, " "));
    const std::size_t written = valuePlaceIn(text);
    const bool isJoined = std::ranges::count(text, '/') == 2;
    return withWords(check, words, isJoined ? written : valueAmong(kinds).value_or(written));
}

} // namespace

Result<dsa::Check> withValues(const dsa::Check& check, std::string_view text) {
    return withWords(check, wordsIn(text), valuePlaceIn(text));
}

Result<void> forEachCheck(const dsa::Check& check, std::string_view bytes,
                          const std::function<Result<void>(const dsa::Check&)>& take) {
    const auto text = internal::decodeText(bytes);
    if (!text) {
        return std::unexpected(text.error());
    }
    Result<void> result;
    CheckColumns columns;
    bool inHeadings = true;
    internal::forEachRow(*text, separatorOf(*text), [&](const SpreadsheetRow& row) {
        if (std::ranges::all_of(row.cells,
                                [](const auto& cell) { return wordsIn(cell).empty(); })) {
            return true;
        }
        inHeadings = inHeadings && isHeading(row);
        // A heading's refusal stands only if no check follows.
        const auto next = withRow(check, row, inHeadings ? CheckColumns() : columns);
        result = next ? take(*next) : std::unexpected(next.error());
        if (!result) {
            result = prefixed(fmt::format("Line {}", row.line), result.error());
        }
        if (inHeadings) {
            columns = CheckColumns(cellsOf(row), row.cells.size() > 1);
        }
        return inHeadings || result.has_value();
    });
    return result;
}

} // namespace alea::cli
