#include "engine/hero/detail/talent_tables.h"

#include "engine/hero/detail/notation.h"
#include "engine/hero/detail/tsv_table.h"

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

std::optional<TalentGroup> groupInTable(std::string_view cell) {
    // In the order of TalentGroup.
    constexpr auto kWords = std::to_array<std::string_view>(
        {"physical", "social", "nature", "knowledge", "craft", "language", "gift", "other",
         "combat", "spell", "ritual", "liturgy", "ceremony"});
    const auto index = std::ranges::find(kWords, cell) - kWords.begin();
    return index == std::ssize(kWords) ? std::nullopt
                                       : std::optional(static_cast<TalentGroup>(index));
}

TableEntry entryOf(const TsvTable::Row& row) {
    TableEntry entry;
    Talent& talent = entry.talent;
    talent.id = row["id"];
    talent.name = row["german"];
    talent.kind = talent.id.starts_with("SPELL_")     ? TalentKind::Spell
                  : talent.id.starts_with("LITURGY_") ? TalentKind::Liturgy
                                                      : TalentKind::Talent;
    talent.attributes = parseCheck(row["check"]);
    talent.combat = row["check"] == "combat";
    talent.encumbrance = encumbranceInTable(row["encumbrance"]);
    talent.cost = row.number("cost");
    if (const std::string_view resisted = row["resisted_by"]; !resisted.empty()) {
        talent.details.resistedBy = resisted == "SK" ? Resistance::Spirit : Resistance::Toughness;
    }
    entry.english = row["english"];
    entry.portuguese = row["portuguese"];
    entry.basic = talent.kind == TalentKind::Talent && row["basic"] != "no";
    entry.counterpart = row["counterpart"];
    entry.group = groupInTable(row["group"]);
    return entry;
}

struct TalentTable {
    explicit TalentTable(std::string_view name) {
        const TsvTable table(name);
        entries.reserve(table.rows().size());
        for (const TsvTable::Row& row : table.rows()) {
            byId.emplace(row["id"], &entries.emplace_back(entryOf(row)));
        }
    }

    std::vector<TableEntry> entries;
    std::unordered_map<std::string_view, const TableEntry*> byId;
};

const TalentTable& talentTable41() {
    static const TalentTable table("dsa41-talents");
    return table;
}

const TalentTable& talentTable5() {
    static const TalentTable table("dsa5-talents");
    return table;
}

const TalentTable& spellTable5() {
    static const TalentTable table("dsa5-spells");
    return table;
}

} // namespace

std::span<const TableEntry> tableOf(dsa::Rules rules) {
    return (rules == dsa::Rules::Dsa41 ? talentTable41() : talentTable5()).entries;
}

std::span<const TableEntry> spellsAndLiturgies5() {
    return spellTable5().entries;
}

bool isSpellOrLiturgy5(std::string_view id) {
    return id.starts_with("SPELL_") || id.starts_with("LITURGY_");
}

const TableEntry* findEntry(std::string_view id) {
    const TalentTable& table = isSpellOrLiturgy5(id)       ? spellTable5()
                               : id.starts_with("talent:") ? talentTable41()
                                                           : talentTable5();
    const auto found = table.byId.find(id);
    return found == table.byId.end() ? nullptr : found->second;
}

std::optional<TalentGroup> groupOfTalent41(std::string_view name) {
    static const TsvTable table("dsa41-groups");
    if (const auto row = table.find(name)) {
        return groupInTable(row["group"]);
    }
    for (const TsvTable::Row& row : table.rows()) {
        const std::string_view pattern = row["name"];
        if (pattern.ends_with('*') && name.starts_with(pattern.substr(0, pattern.size() - 1))) {
            return groupInTable(row["group"]);
        }
    }
    return std::nullopt;
}

Resistance resistanceToSpell41(std::string_view name) {
    static const TsvTable table("dsa41-resisted-spells");
    return table.find(name) ? Resistance::MagicResistance : Resistance::None;
}

} // namespace alea::hero::detail
