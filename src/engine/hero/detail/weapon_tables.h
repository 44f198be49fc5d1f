#pragma once

#include "engine/hero/detail/tsv_table.h"
#include "engine/internal/hero/profile.h"

#include <optional>
#include <string_view>
#include <vector>

// The weapons and shields that the rules list.
namespace alea::hero::detail {

[[nodiscard]] const TsvTable& combatTalentsTable41();

/// Each has one weapon. They are by Helden-Software's names, and nothing if the table lacks it.
/// Without a talent, a melee weapon takes the first that the table gives it.
[[nodiscard]] std::optional<Item> meleeWeapon41(std::string_view name, std::string_view talent);
[[nodiscard]] std::optional<Item> rangedWeapon41(std::string_view name);
[[nodiscard]] std::optional<Item> shield41(std::string_view name);

/// By Optolith's template, or else by name.
[[nodiscard]] std::optional<Weapon> weapon5(std::string_view templateId, std::string_view name);
/// Empty for a technique that is not known.
[[nodiscard]] std::vector<dsa::Attribute> primaryAttributes5(std::string_view technique);

/// A melee weapon of 4.1 is there once for each of its talents.
[[nodiscard]] std::vector<Item> tabledWeapons(dsa::Rules rules);

} // namespace alea::hero::detail
