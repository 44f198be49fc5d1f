#pragma once

#include "engine/internal/combat/arms.h"

// The formulas behind armsOf(), one file an edition.
namespace alea::combat {

/// These fill in an arm that has its place, name and weapon. `shield` is null if there is none.
void valueArm5(const hero::Hero& hero, Arm& arm, const hero::Weapon* shield);
void valueArm41(const hero::Hero& hero, Arm& arm, const hero::Weapon* shield);

/// What the PA of the weapon in the other hand adds to a shield's.
[[nodiscard]] int shieldBonus41(int weaponParry);

/// Nothing for a talent that the hero lacks, or that is not split.
[[nodiscard]] std::optional<TalentSplit> splitOf41(const hero::Hero& hero, std::string_view talent);

/// The steps by which the best attribute exceeds its threshold, cut towards zero.
[[nodiscard]] int stepsOverThreshold(const hero::Hero& hero, const hero::Weapon& weapon);

} // namespace alea::combat
