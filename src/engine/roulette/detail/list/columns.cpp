#include "engine/roulette/detail/list/columns.h"

#include "engine/roulette/detail/messages.h"

#include <algorithm>
#include <span>

namespace alea::roulette::detail {
namespace {

using Rows = std::span<const Row>;

struct Columns {
    std::size_t name = 0;
    std::size_t weight = 1;
    std::size_t count = 2;
};

bool hasDigit(std::string_view cell) {
    return cell.find_first_of("0123456789") != std::string_view::npos;
}

bool isHeaderRow(const Row& row) {
    return row.cells.size() > 1 && std::ranges::none_of(row.cells, isNumeric);
}

std::optional<std::size_t> columnHeaded(const Row& header, Heading heading) {
    const auto found = std::ranges::find(header.cells, heading, headingOf);
    if (found == header.cells.end()) {
        return std::nullopt;
    }
    return static_cast<std::size_t>(found - header.cells.begin());
}

/// How many rows stand above the entries: a header, and any titles above that.
std::size_t countHeadings(Rows rows) {
    const auto header =
        std::ranges::find_if(rows, [](const Row& row) { return row.cells.size() > 1; });
    if (header == rows.end() || !isHeaderRow(*header)) {
        return 0;
    }
    // "Wolves,3x" is an entry with a bad weight, and a title needs a header that leaves no doubt.
    const bool isKnown =
        columnHeaded(*header, Heading::Weight) || columnHeaded(*header, Heading::Name);
    if (!isKnown && (header != rows.begin() || std::ranges::any_of(header->cells, hasDigit))) {
        return 0;
    }
    return static_cast<std::size_t>(header - rows.begin()) + 1;
}

std::optional<Columns> columnsByHeader(const Row& header) {
    const auto name = columnHeaded(header, Heading::Name);
    const auto weight = columnHeaded(header, Heading::Weight);
    if (name && weight) {
        return Columns{*name, *weight, header.cells.size()};
    }
    if (header.cells.size() == 2 && (name || weight)) {
        return weight ? Columns{1 - *weight, *weight} : Columns{*name, 1 - *name};
    }
    return std::nullopt;
}

/// The first row with a number on one side only shows where the weights are.
Result<Columns> columnsByContent(Rows rows) {
    for (const Row& row : rows) {
        if (row.cells.size() > 2) {
            return refuseRow(row, Message(msg::kTooManyCells));
        }
        if (row.cells.size() == 2 && isNumeric(row.cells[0]) != isNumeric(row.cells[1])) {
            return isNumeric(row.cells[0]) ? Columns{1, 0} : Columns{0, 1};
        }
    }
    const auto doubtful = std::ranges::find_if(
        rows, [](const Row& row) { return isNumeric(row.cell(0)) && isNumeric(row.cell(1)); });
    if (doubtful != rows.end()) {
        return refuseRow(*doubtful, {msg::kWhichIsWeight, {doubtful->cell(0), doubtful->cell(1)}});
    }
    return Columns{};
}

/// Spreadsheets write 3 as "3.0", "3,00" or "3%". "3.000" may be three thousand, and is refused.
Result<int> parseWeight(std::string_view cell, Range range = kWheelWeights) {
    std::string_view digits = trimmed(cell.substr(0, cell.size() - (cell.ends_with('%') ? 1 : 0)));
    for (const std::string_view zeros : {".0", ",0", ".00", ",00"}) {
        if (digits.ends_with(zeros)) {
            digits.remove_suffix(zeros.size());
            break;
        }
    }
    return parseInteger(Message(msg::kWeight), digits, range);
}

bool countsTheLines(const std::vector<Entry>& entries) {
    int line = 0;
    return entries.size() > 2 &&
           std::ranges::all_of(entries, [&](const Entry& entry) { return entry.weight == ++line; });
}

/// The sum that a spreadsheet has below its weights. In quotation marks, "Total" is a name.
bool isTotalRow(const Row& row, Columns columns, const std::vector<Entry>& above) {
    int sum = 0;
    for (const Entry& entry : above) {
        sum += entry.weight;
    }
    return !row.whole.contains('"') && headingOf(row.cell(columns.name)) == Heading::Total &&
           parseWeight(row.cell(columns.weight), {sum, sum});
}

Result<EntryList> readWeighted(Rows all) {
    const Rows headings = all.first(countHeadings(all));
    const Rows rows = all.subspan(headings.size());
    const auto headed = headings.empty() ? std::nullopt : columnsByHeader(headings.back());
    const Result<Columns> columns = headed ? Result<Columns>(*headed) : columnsByContent(rows);
    if (!columns) {
        return std::unexpected(columns.error());
    }

    EntryList list;
    for (const Row& heading : headings) {
        if (&heading != &headings.back() || !columnHeaded(heading, Heading::Weight)) {
            list.notes.push_back(skippedHeading(heading));
        }
    }
    for (const Row& row : rows) {
        if (row.cells.size() > columns->count) {
            return refuseRow(row, Message(msg::kTooManyCells));
        }
        if (&row == &rows.back() && isTotalRow(row, *columns, list.entries)) {
            list.notes.push_back({msg::kSkippedTotal, {row.line, row.whole}});
            break;
        }
        const std::string weight = row.cell(columns->weight);
        if (weight.empty() || (row.cells.size() == 1 && !isNumeric(weight))) {
            return refuseRow(row, {msg::kNoWeight, {row.whole}});
        }
        if (auto added = addEntry(list, row, row.cell(columns->name), parseWeight(weight));
            !added) {
            return std::unexpected(added.error());
        }
    }
    if (!headed && columns->weight == 0 && countsTheLines(list.entries)) {
        list.notes.push_back({msg::kNumbersAreWeights, {std::ssize(list.entries)}});
    }
    return list;
}

Result<EntryList> readNames(Rows rows) {
    EntryList list;
    if (!rows.empty() && headingOf(rows.front().whole) == Heading::Name) {
        list.notes.push_back(skippedHeading(rows.front()));
        rows = rows.subspan(1);
    }
    for (const Row& row : rows) {
        if (auto added = addEntry(list, row, row.whole, 1); !added) {
            return std::unexpected(added.error());
        }
    }
    return list;
}

} // namespace

Heading headingOf(std::string_view cell) {
    std::string word = '|' + std::string(cell.substr(0, cell.find_last_not_of(".:") + 1)) + '|';
    std::ranges::transform(word, word.begin(), [](char c) {
        return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
    });
    const auto isAmong = [&](std::string_view words) { return words.contains(word); };
    if (isAmong("|name|names|entry|entries|label|item|option|namen|eintrag|einträge|bezeichnung|"
                "nome|nomes|entrada|entradas|opção|")) {
        return Heading::Name;
    }
    if (isAmong("|weight|weights|chance|chances|count|tickets|odds|gewicht|gewichte|gewichtung|"
                "anzahl|peso|pesos|quantidade|")) {
        return Heading::Weight;
    }
    if (isAmong("|#|no|nr|roll|die|dice|range|wurf|würfel|rolagem|dado|")) {
        return Heading::Faces;
    }
    if (isAmong("|total|sum|grand total|summe|gesamt|gesamtergebnis|soma|total geral|")) {
        return Heading::Total;
    }
    return Heading::Unknown;
}

bool isNumeric(std::string_view cell) {
    return hasDigit(cell) && cell.find_first_not_of("0123456789+-.,% −") == std::string_view::npos;
}

Result<EntryList> readColumns(const Sheet& sheet) {
    // "Smith, John" is a name, so a comma parts columns only where there is a weight to part.
    const bool hasWeights = std::ranges::any_of(sheet.rows, [&](const Row& row) {
        return row.cells.size() > 1 &&
               (sheet.separator == '\t' || std::ranges::any_of(row.cells, isNumeric) ||
                columnHeaded(row, Heading::Weight));
    });
    return hasWeights ? readWeighted(sheet.rows) : readNames(sheet.rows);
}

} // namespace alea::roulette::detail
