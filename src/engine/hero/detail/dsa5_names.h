#pragma once

#include "engine/hero/detail/tsv_table.h"
#include "engine/internal/hero/profile.h"

#include <optional>
#include <string_view>

// What Optolith's ids and numbered choices stand for.
namespace alea::hero::detail {

/// Where a combat technique starts.
inline constexpr int kFirstTechniqueValue = 6;

[[nodiscard]] const TsvTable& namesTable5();
[[nodiscard]] const TsvTable& optionsTable5();
[[nodiscard]] const TsvTable& speciesTable5();
[[nodiscard]] const TsvTable& techniquesTable5();

/// From the columns "german" and "english".
[[nodiscard]] Wording wordingIn(const TsvTable::Row& row);

/// Of a trait, talent, spell, technique, species, culture or profession.
[[nodiscard]] std::optional<Wording> nameOfId5(std::string_view id, bool female = false);
/// Of choice `option` of a trait, or of that application of a talent.
[[nodiscard]] std::optional<Wording> nameOfOption5(std::string_view id, std::string_view option);

/// Those that every hero has, at their first value.
[[nodiscard]] std::vector<Trait> coreTechniques5();

} // namespace alea::hero::detail
