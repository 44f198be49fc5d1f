#pragma once

#include "engine/hero/talent.h"

#include <optional>
#include <span>
#include <string_view>

// The tables of resources/talents, each read at its first use.
namespace alea::hero::detail {

struct TableEntry {
    /// As a hero first gets it.
    Talent talent;
    /// Empty where it is not known.
    std::string_view english;
    /// Empty for spells and liturgies.
    std::string_view portuguese;
    /// Whether every hero has it.
    bool basic = false;
    /// For a talent of 4.1, the id of the one that took its place in DSA 5.
    std::string_view counterpart;
    std::optional<TalentGroup> group;
};

/// Talents alone. Basic borrows those of DSA 5.
[[nodiscard]] std::span<const TableEntry> tableOf(dsa::Rules rules);
[[nodiscard]] std::span<const TableEntry> spellsAndLiturgies5();
[[nodiscard]] bool isSpellOrLiturgy5(std::string_view id);

/// Looks in the tables of all rules; null for an id that none has.
[[nodiscard]] const TableEntry* findEntry(std::string_view id);

/// Both go by Helden-Software's name.
[[nodiscard]] std::optional<TalentGroup> groupOfTalent41(std::string_view name);
[[nodiscard]] Resistance resistanceToSpell41(std::string_view name);

} // namespace alea::hero::detail
