#include "engine/roulette/detail/list/list.h"

#include <md4c.h>

#include <map>

namespace alea::roulette {
namespace {

/// The plain text of each cell, after a first row for any text that is in no table.
std::vector<ListRow> parseMarkdown(const std::string& text) {
    static const std::map<std::string_view, std::string_view> kEntities{
        {"&amp;", "&"},  {"&lt;", "<"},    {"&gt;", ">"},   {"&quot;", "\""},
        {"&nbsp;", " "}, {"&ndash;", "–"}, {"&mdash;", "—"}};
    MD_PARSER parser{};
    parser.flags = MD_FLAG_TABLES | MD_FLAG_STRIKETHROUGH | MD_FLAG_NOHTMLBLOCKS;
    parser.enter_block = [](MD_BLOCKTYPE type, void*, void* data) {
        auto& rows = *static_cast<std::vector<ListRow>*>(data);
        if (type == MD_BLOCK_TR) {
            rows.emplace_back();
        } else if (type == MD_BLOCK_TH || type == MD_BLOCK_TD) {
            rows.back().cells.emplace_back();
        }
        return 0;
    };
    parser.leave_block = [](MD_BLOCKTYPE, void*, void*) { return 0; };
    parser.enter_span = parser.leave_span = [](MD_SPANTYPE, void*, void*) { return 0; };
    parser.text = [](MD_TEXTTYPE type, const MD_CHAR* start, MD_SIZE size, void* data) {
        const auto part = type == MD_TEXT_HTML ? " " : std::string_view(start, size);
        std::string& cell = static_cast<std::vector<ListRow>*>(data)->back().cells.back();
        cell += kEntities.contains(part) ? kEntities.at(part) : part;
        return 0;
    };
    std::vector<ListRow> rows{{.cells = {""}}};
    md_parse(text.data(), static_cast<MD_SIZE>(text.size()), &parser, &rows);
    return rows;
}

} // namespace

std::string withoutMarkup(const std::string& line) {
    const std::string opensNoBlock = "\u00A0"; // Or "1." and "#" would.
    return parseMarkdown(opensNoBlock + line)[0].cells[0].substr(opensNoBlock.size());
}

std::optional<ListTable> cutMarkdownTable(Rows lines) {
    static const Pattern kRule(R"((?=.*\|)(?=.*-)[-|: \t]++)");
    const auto rule = std::ranges::find_if(lines, std::cref(kRule), &ListRow::whole);
    if (rule == lines.end() || rule == lines.begin()) {
        return std::nullopt;
    }
    // md4c 0.4 wants three dashes a column, and people write one.
    static const Pattern kDashes("-+");
    std::string text = rule[-1].whole + '\n' + kDashes.replaceAll(rule->whole, "---");
    auto end = rule + 1;
    for (; end != lines.end() && end->line == end[-1].line + 1 && end->whole.contains('|'); ++end) {
        text += '\n' + end->whole;
    }
    ListTable table{{lines.begin(), rule - 1}, parseMarkdown(text), '|'};
    table.rows.erase(table.rows.begin());
    for (int line = rule->line; ListRow & row : table.rows) {
        row.line = line++ - (&row == table.rows.data() ? 1 : 0);
    }
    table.hasHeader = rule[-1].whole.find_first_not_of("| ") != std::string::npos;
    if (end != lines.end()) {
        table.notes.push_back({msg::kOnlyFirstTable, {end[-1].line}});
    }
    return table;
}

} // namespace alea::roulette
