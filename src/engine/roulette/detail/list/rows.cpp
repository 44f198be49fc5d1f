#include "engine/roulette/detail/list/rows.h"

#include "engine/roulette/detail/messages.h"

#include <algorithm>
#include <utility>

namespace alea::roulette::detail {
namespace {

constexpr auto kNowhere = std::string_view::npos;
/// Far more than a wheel takes. The bounds keep a wrong file cheap to refuse.
constexpr std::size_t kMostRows = 2000;
constexpr std::size_t kMostCells = 200;

std::string withUnixLineEnds(std::string_view text) {
    std::string result;
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (!text.substr(i).starts_with("\r\n")) {
            result += text[i] == '\r' ? '\n' : text[i];
        }
    }
    return result;
}

/// Splits as spreadsheets write: a cell in quotes may hold separators, line ends and doubled
/// quotes.
class RowScanner {
public:
    RowScanner(std::string_view text, char separator) : rest_(text), ends_{separator, '\n'} {}

    Result<std::vector<Row>> rows() {
        std::vector<Row> rows;
        while (!rest_.empty() && rows.size() < kMostRows) {
            auto row = nextRow();
            if (!row) {
                return std::unexpected(row.error());
            }
            // The rule under a Markdown table's header is as good as empty.
            if (!row->cells.empty() && !isRule(row->whole)) {
                rows.push_back(*std::move(row));
            }
        }
        return rows;
    }

private:
    static bool isRule(std::string_view line) {
        return line.contains("---") && line.find_first_not_of("|-: ") == kNowhere;
    }

    Result<Row> nextRow() {
        Row row;
        row.line = line_;
        const std::string_view start = rest_;
        if (ends_.front() == '|' && rest_.starts_with('|')) {
            rest_.remove_prefix(1); // The left border of a Markdown table.
        }
        for (bool more = true; more;) {
            auto cell = nextCell();
            if (!cell) {
                return refuseRow(row, Message(msg::kOpenQuote));
            }
            if (row.cells.size() < kMostCells) {
                row.cells.push_back(tidied(*cell));
            }
            more = rest_.starts_with(ends_.front());
            rest_.remove_prefix(rest_.empty() ? 0 : 1);
        }
        const std::string_view text = start.substr(0, start.size() - rest_.size());
        line_ += static_cast<int>(std::ranges::count(text, '\n'));
        while (!row.cells.empty() && row.cells.back().empty()) {
            row.cells.pop_back();
        }
        row.whole = tidied(text);
        return row;
    }

    /// Stops before the separator or line end. Empty if a quote never closes.
    std::optional<std::string> nextCell() {
        const std::size_t open = rest_.find_first_not_of(' ');
        if (open != kNowhere && rest_[open] == '"') {
            std::string cell;
            std::size_t i = open + 1;
            for (; i < rest_.size() && (rest_[i] != '"' || rest_.substr(i).starts_with("\"\""));
                 ++i) {
                cell += rest_[i];
                i += rest_[i] == '"' ? 1U : 0U;
            }
            if (i == rest_.size()) {
                return std::nullopt;
            }
            const std::size_t end = std::min(rest_.find_first_not_of(' ', i + 1), rest_.size());
            if (end == rest_.size() || ends_.contains(rest_[end])) {
                rest_.remove_prefix(end);
                return cell;
            }
            // Text follows the quotes, as in "Big" Jim: they are part of the name.
        }
        const std::string_view cell = rest_.substr(0, rest_.find_first_of(ends_));
        rest_.remove_prefix(cell.size());
        return std::string(cell);
    }

    std::string_view rest_;
    std::string ends_;
    int line_ = 1;
};

void dropEmptyColumns(std::vector<Row>& rows) {
    std::vector<bool> isUsed(kMostCells);
    for (const Row& row : rows) {
        for (std::size_t column = 0; column < row.cells.size(); ++column) {
            isUsed[column] = isUsed[column] || !row.cells[column].empty();
        }
    }
    for (Row& row : rows) {
        std::vector<std::string> kept;
        for (std::size_t column = 0; column < row.cells.size(); ++column) {
            if (isUsed[column]) {
                kept.push_back(std::move(row.cells[column]));
            }
        }
        row.cells = std::move(kept);
        if (row.cells.size() == 1) {
            row.whole = row.cells.front();
        }
    }
}

/// How well a separator explains the rows: by those that it splits, then by those that it only
/// pads.
std::pair<std::ptrdiff_t, std::ptrdiff_t> fitOf(const Sheet& sheet) {
    const auto isSplit = [](const Row& row) {
        return std::ranges::count(row.cells, "") + 1 < std::ssize(row.cells);
    };
    const auto isPadded = [&](const Row& row) {
        return row.whole.starts_with(sheet.separator) || row.whole.ends_with(sheet.separator);
    };
    return {std::ranges::count_if(sheet.rows, isSplit),
            std::ranges::count_if(sheet.rows, isPadded)};
}

/// Excel's first line "sep=;" settles the separator. It is blanked, so that lines keep their
/// numbers.
std::string takeSeparators(std::string& text) {
    constexpr std::string_view kHint = "sep=";
    if (text.starts_with(kHint) && text.find('\n') == kHint.size() + 1) {
        std::string named = text.substr(kHint.size(), 1);
        text.erase(0, kHint.size() + 1);
        return named;
    }
    std::string separators;
    for (const char rare : {'\t', ';', '|'}) {
        if (text.contains(rare)) {
            separators += rare;
        }
    }
    return separators + ',';
}

} // namespace

Result<Sheet> splitRows(std::string_view text) {
    std::string lines = withUnixLineEnds(text);
    std::optional<Sheet> best;
    std::optional<Message> openQuote;
    // The rarer a separator is within names, the earlier it comes and the more it wins a draw.
    for (const char separator : takeSeparators(lines)) {
        auto rows = RowScanner(lines, separator).rows();
        if (!rows) {
            openQuote = rows.error();
        } else if (Sheet sheet{separator, *std::move(rows)}; !best || fitOf(sheet) > fitOf(*best)) {
            best = std::move(sheet);
        }
    }
    if (openQuote && (!best || fitOf(*best).first == 0)) {
        return std::unexpected(*openQuote);
    }
    dropEmptyColumns(best->rows);
    return *std::move(best);
}

std::string tidied(std::string_view text) {
    std::string result;
    bool owesSpace = false;
    while (!text.empty()) {
        std::size_t blank = std::string_view(" \t\n\v\f").contains(text.front()) ? 1 : 0;
        // No-break spaces, the zero-width space, and a BOM left by joining files.
        for (const std::string_view wide : {"\u00A0", "\u202F", "\u200B", "\uFEFF"}) {
            blank = text.starts_with(wide) ? wide.size() : blank;
        }
        if (blank > 0) {
            owesSpace = !result.empty();
        } else {
            result.append(std::exchange(owesSpace, false) ? 1 : 0, ' ').push_back(text.front());
        }
        text.remove_prefix(std::max<std::size_t>(blank, 1));
    }
    return result;
}

std::unexpected<Message> refuseRow(const Row& row, const Message& cause) {
    return refuse(msg::kAtListLine, {row.line, cause});
}

Message skippedHeading(const Row& row) {
    return {msg::kSkippedHeading, {row.line, row.whole}};
}

Result<void> addEntry(EntryList& list, const Row& row, std::string name,
                      const Result<int>& weight) {
    if (!weight) {
        return refuseRow(row, weight.error());
    }
    if (const auto allowed = checkName(name); !allowed) {
        return refuseRow(row, allowed.error());
    }
    if (std::ssize(list.entries) == kWheelSizes.max) {
        return refuseRow(row, {msg::kListTooLong, {kWheelSizes.max}});
    }
    list.entries.push_back({std::move(name), *weight});
    return {};
}

} // namespace alea::roulette::detail
