#pragma once

#include "engine/hero/hero_check.h"

#include <array>
#include <span>
#include <string_view>
#include <vector>

// What weighs on a hero: the conditions of DSA 5, and the bad traits of 4.1.
namespace alea::hero {

/// Selbstbeherrschung, the one check that pain IV allows.
inline constexpr std::string_view kSelfControlId = "TAL_8";

/// The life points at or below which each level of pain sets in: 3/4, 1/2 and 1/4 of them, and 5.
[[nodiscard]] std::array<int, 4> painThresholds(int maximum);

/// From the life points or the override, and then eased or worsened by traits.
[[nodiscard]] int painLevel(const Hero& hero);

/// A level of I to III as Zäher Hund (-1) or Zerbrechlich (+1) lets it count.
[[nodiscard]] int shiftedPain(int level, int shift);

/// What each wound of 4.1 takes from AT, FK, every defence, INI and GE.
inline constexpr int kWoundPenalty = 2;
/// 0 under other rules than 4.1.
[[nodiscard]] int woundsOf(const Hero& hero);

/// Ends Conditions::enduresPain if the pain is below IV, and says whether it did. Call it after an
/// edit of the override or of traits; the functions that change points do so themselves.
bool settlePain(Hero& hero);

[[nodiscard]] bool incapacitates(std::span<const ConditionLevel> conditions, bool enduresPain);

/// The conditions behind the penalty of attributeCheck().
[[nodiscard]] std::vector<ConditionLevel> attributeConditions(const Hero& hero);

/// A pass means that the trait takes over, which a positive modifier makes likelier.
[[nodiscard]] dsa::AttributeCheck badTraitCheck(const Hero& hero, const Trait& trait, int modifier);

} // namespace alea::hero
