#pragma once

#include "engine/hero/talent.h"

#include <span>
#include <string_view>

// The tables of resources/talents, which are compiled in and read at first use.
namespace alea::hero::detail {

struct TableEntry {
    /// As a hero first gets it.
    Talent talent;
    /// Empty for spells and liturgies.
    std::string_view english;
    std::string_view portuguese;
    /// Whether every hero has it.
    bool basic = false;
    /// For a talent of 4.1, the id of the one that took its place in DSA 5.
    std::string_view counterpart;
};

[[nodiscard]] std::span<const TableEntry> tableOf(dsa::Rules rules);

/// Looks in the tables of all rules; null for an id that none has.
[[nodiscard]] const TableEntry* findEntry(std::string_view id);

} // namespace alea::hero::detail
