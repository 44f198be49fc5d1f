#include "engine/hero/detail/talent_tables.h"

#include "engine/hero/detail/notation.h"
#include "talent_table_texts.h"

#include <algorithm>
#include <unordered_map>
#include <vector>

namespace alea::hero::detail {
namespace {

EncumbranceRule encumbranceInTable(std::string_view cell) {
    using enum EncumbranceRule::Applies;
    if (cell == "yes" || cell == "maybe") {
        return {.applies = cell == "yes" ? Always : Optional};
    }
    return parseEncumbrance(cell).value_or(EncumbranceRule{});
}

TableEntry entryOf(const std::vector<std::string_view>& columns,
                   const std::vector<std::string_view>& cells) {
    const auto cell = [&](std::string_view column) {
        const auto index =
            static_cast<std::size_t>(std::ranges::find(columns, column) - columns.begin());
        return index < cells.size() ? cells[index] : std::string_view();
    };
    TableEntry entry;
    Talent& talent = entry.talent;
    talent.id = cell("id");
    talent.name = cell("german");
    talent.kind = talent.id.starts_with("SPELL_")     ? TalentKind::Spell
                  : talent.id.starts_with("LITURGY_") ? TalentKind::Liturgy
                                                      : TalentKind::Talent;
    talent.attributes = parseCheck(cell("check"));
    talent.combat = cell("check") == "combat";
    talent.encumbrance = encumbranceInTable(cell("encumbrance"));
    entry.english = cell("english");
    entry.portuguese = cell("portuguese");
    entry.basic = talent.kind == TalentKind::Talent && cell("basic") != "no";
    entry.counterpart = cell("counterpart");
    return entry;
}

std::vector<TableEntry> readTables(std::initializer_list<std::string_view> texts) {
    std::vector<TableEntry> entries;
    for (const std::string_view text : texts) {
        std::vector<std::string_view> columns;
        for (const std::string_view line : split(text, '\n')) {
            if (line.empty() || line.starts_with('#')) {
                continue;
            }
            if (columns.empty()) {
                columns = split(line, '\t');
            } else {
                entries.push_back(entryOf(columns, split(line, '\t')));
            }
        }
    }
    return entries;
}

} // namespace

std::span<const TableEntry> tableOf(dsa::Rules rules) {
    static const auto dsa41 = readTables({kDsa41Talents});
    static const auto dsa5 = readTables({kDsa5Talents, kDsa5Spells});
    if (rules == dsa::Rules::Basic) {
        return {dsa5.begin(), std::ranges::find(dsa5, false, &TableEntry::basic)};
    }
    return rules == dsa::Rules::Dsa41 ? dsa41 : dsa5;
}

const TableEntry* findEntry(std::string_view id) {
    static const auto byId = [] {
        std::unordered_map<std::string_view, const TableEntry*> index;
        for (const auto rules : {dsa::Rules::Dsa41, dsa::Rules::Dsa5}) {
            for (const TableEntry& entry : tableOf(rules)) {
                index.emplace(entry.talent.id, &entry);
            }
        }
        return index;
    }();
    const auto found = byId.find(id);
    return found == byId.end() ? nullptr : found->second;
}

} // namespace alea::hero::detail
