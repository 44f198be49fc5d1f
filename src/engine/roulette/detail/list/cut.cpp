#include "engine/internal/decoding.h"
#include "engine/internal/spreadsheet_rows.h"
#include "engine/roulette/detail/list/list.h"

#include <set>

namespace alea::roulette {
namespace {

Result<std::vector<ListRow>> filledLines(std::string_view text) {
    // Far more than a wheel takes. They keep a wrong file cheap to refuse.
    constexpr int kMostLines = 5000;
    constexpr int kMostCells = 50'000;
    static const Pattern kSource(
        R"(\A\s*+(?:(\{\s*+"|\[\s*+(?:["{]|\d+\s*+,))|(?i:<\?xml|<!doctype|<(?:html|table|ul|ol)\b)|)"
        R"(\{\\rtf|%PDF|#!/|#include)|(?m:^[}\]][;,)]?$))");
    if (const auto source = kSource.find(text); source || text.contains('\0')) {
        return refuse(!source                 ? msg::kListNotText
                      : source->at(1).empty() ? msg::kListIsSource
                                              : msg::kListIsJson);
    }
    const auto isSeparator = [](char c) { return std::string_view("\t,;|").contains(c); };
    std::vector<ListRow> lines;
    for (int number = 1, cells = 0; !text.empty(); ++number) {
        const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
        text.remove_prefix(line.size());
        text.remove_prefix(text.starts_with("\r\n") ? 2 : text.substr(0, 1).size());
        const bool isFence =
            line.starts_with("```") && !line.contains(' '); // Around a chat's table.
        if (line.find_first_not_of(" \t,;") != std::string_view::npos && !isFence) {
            lines.push_back({number, std::string(line), {}, line.contains('"')});
            cells += static_cast<int>(std::ranges::count_if(line, isSeparator));
        }
        if (lines.size() > kMostLines || cells > kMostCells) {
            return refuse(msg::kListTooLarge, {kWheelSizes.max, kMostLines, kMostCells});
        }
    }
    return lines;
}

/// Bullets and emphasis go. Gives the headings, and the lines that introduce the bullets.
std::vector<ListRow> takeMarkup(std::vector<ListRow>& lines) {
    static const Pattern kEmphasis(R"(^[^"]*?(?:\*\*|~~|\]\(|`.+`)|^\s*+(?:[-*+]|\d+\.) .*[*_]$)");
    static const Pattern kHeading(R"(^(?:#{1,6} [^\t,;]*+|([-=*_])\1{2,}+\s*+)$)");
    static const Pattern kBullet(
        R"(^\s*+(?:[•◦▪▫‣⁃·●○■□➢➤►✓✔☐\uF0A7\uF0B7]\s*+|o\t|\d{1,4}[.)](?=\p{L})|)"
        R"((?:[-*+–—]|\d{1,4}[.)]|\(\d{1,4}\)|[a-z][.)])\s++(?:\[[ xX]\] )?(?=\S)))");
    // Under "2d6" or beside "3-5.", "2." is a face.
    static const Pattern kFaces(
        R"(^\s*+\d+ ?\p{Pd} ?\d+[.)]\s|^(?!\d+[.)]|\W\s).*\b\d*[dDwW][\d%])");
    const auto having = [&](const Pattern& pattern) {
        return [&](const ListRow& line) {
            return pattern.find(line.whole.substr(0, kLongestLine)).has_value();
        };
    };
    const bool hasFaces = std::ranges::any_of(lines, having(kFaces));
    std::vector<ListRow> titles;
    std::ranges::copy_if(lines, std::back_inserter(titles), having(kHeading));
    std::erase_if(lines, having(kHeading));
    const auto first = std::ranges::find_if(lines, having(kBullet));
    const auto bullets = std::ranges::count_if(lines, having(kBullet));
    // "1. FC Köln" among other clubs has no bullet.
    static const Pattern kSigned(R"(^\+ \d)"); // Beside "+ 10 points", "- 5 points" has none.
    // In "1. Preis" and "2. Preis", the numbers are the names.
    const auto bare = [](const ListRow& line) { return kBullet.replaceAll(line.whole, ""); };
    const bool leavesOneName =
        bullets > 1 && first->whole != lines.back().whole &&
        std::all_of(first, lines.end(),
                    [&, name = bare(*first)](auto& line) { return bare(line) == name; });
    const bool opensWithFace =
        hasFaces && bullets > 0 && first->whole.find_first_of("0123456789") == 0;
    const bool isBulleted = 2 * bullets > std::ssize(lines) && !leavesOneName &&
                            std::ranges::none_of(lines, having(kSigned)) && !opensWithFace;
    if (isBulleted && lines.end() - first == bullets) {
        titles.insert(titles.end(), lines.begin(), first);
        lines.erase(lines.begin(), first);
    }
    for (ListRow& line : lines) {
        line.whole = having(kEmphasis)(line) ? withoutMarkup(line.whole) : line.whole;
        line.whole = isBulleted ? bare(line) : line.whole;
    }
    return titles;
}

/// The rarer a separator is within names, the sooner it is believed. Excel's "sep=;" settles it.
char takeSeparator(std::vector<ListRow>& lines) {
    static const Pattern kQuoted(R"("[^"]*+")");
    if (static const Pattern kHint("sep=[\t,;|]"); !lines.empty() && kHint(lines.front().whole)) {
        const char named = lines.front().whole.back();
        lines.erase(lines.begin());
        return named;
    }
    return std::ranges::max({'\t', ';', '|', ','}, {}, [&](char separator) {
        const auto holders = std::ranges::count_if(lines, [=](const ListRow& line) {
            return line.whole.contains(separator) &&
                   (!line.hasQuotes || kQuoted.replaceAll(line.whole, "").contains(separator));
        });
        return holders == 0 && separator != ',' ? -1 : std::min(holders, std::ssize(lines) / 2 + 1);
    });
}

ListTable cutLines(std::vector<ListRow> lines) {
    ListTable table{takeMarkup(lines), {}, takeSeparator(lines)};
    std::string text;
    for (const ListRow& line : lines) {
        text += line.whole + '\n';
    }
    // libcsv takes the quote of `"Big" Jim` to open a cell, unless a zero-width space comes first.
    const std::string end = std::string("[\n") + table.separator + ']';
    const Pattern start("(?:^|(?<=" + end + R"()) *+(?:(")((?:[^"]++|"")*+"(?= *+)" + end + ")))?");
    text = start.replaceAll(text, "$1\u200B$2");
    lines.emplace_back(); // For the space after the last line.
    internal::forEachRow(text, table.separator, [&](const internal::SpreadsheetRow& row) {
        table.rows.emplace_back(lines[static_cast<std::size_t>(row.line - 1)]).cells = row.cells;
        return true;
    });
    return table;
}

/// Each run of white space becomes one space, and empty rows and columns go.
void tidy(ListTable& table) {
    static const Pattern kBlank(R"((?! [^\s\x0B\u200B\uFEFF])[\s\x0B\u200B\uFEFF]+)");
    const auto tidied = [](auto& text) {
        return std::string(trimmed(kBlank.replaceAll(text, " ")));
    };
    std::set<std::size_t> used;
    for (ListRow& row : table.rows) {
        for (std::size_t column = 0; column < row.cells.size(); ++column) {
            row.cells[column] = tidied(row.cells[column]);
            if (!row.cells[column].empty()) {
                used.insert(column);
            }
        }
    }
    for (ListRow& row : table.rows) {
        std::string joined;
        std::size_t filled = 0;
        for (std::size_t column = 0; const std::string& cell : std::exchange(row.cells, {})) {
            row.cells.insert(row.cells.end(), used.count(column++), cell);
            joined += (joined.empty() || cell.empty() ? "" : ", ") + cell;
            filled = cell.empty() ? filled : row.cells.size();
        }
        row.cells.resize(filled);
        row.whole = filled > 1 && !row.hasQuotes && !row.whole.empty() ? tidied(row.whole) : joined;
    }
    std::erase_if(table.rows, [](const ListRow& row) { return row.cells.empty(); });
}

} // namespace

Result<ListTable> cutList(std::string_view bytes) {
    const auto text = bytes.size() > std::size_t{kMaxListMegabytes} << 20U
                          ? refuse(msg::kListTooHeavy, {kMaxListMegabytes})
                          : internal::decodeText(bytes);
    const auto lines = text ? filledLines(*text) : std::unexpected(text.error());
    if (!lines) {
        return std::unexpected(lines.error());
    }
    const auto markdown = cutMarkdownTable(*lines);
    ListTable table = markdown ? *markdown : cutLines(*lines);
    tidy(table);
    if (table.rows.empty()) {
        return refuse(msg::kListLength, {kWheelSizes.min, kWheelSizes.max, 0});
    }
    if (table.rows.size() == 1) {
        // One line of several cells is a column.
        for (const auto line = std::exchange(table.rows, {});
             const std::string& cell : line[0].cells) {
            table.rows.insert(table.rows.end(), cell.empty() ? 0 : 1, {line[0].line, cell, {cell}});
        }
    }
    splitOffNumbers(table);
    return table;
}

} // namespace alea::roulette
