#pragma once

#include "engine/hero/hero.h"

#include <array>
#include <optional>

// Pools and encumbrance are not worked out when they are shown: the Hero holds them.
namespace alea::hero::detail {

inline constexpr std::array kDerivedPools{Derived::Life, Derived::Stamina, Derived::Astral,
                                          Derived::Karma};

/// Nothing for a value that the Hero has no place for.
[[nodiscard]] std::optional<int> heldValue(const Hero& hero, Derived which);
/// Sets a pool's maximum or the encumbrance, to the nearest that is allowed.
void hold(Hero& hero, Derived which, int value);

/// Moves the pool or the encumbrance of `after` as its sum has moved since `before`.
void followSum(const Hero& before, Hero& after, Derived which);

/// An override of a value whose species was unknown stood for the species' share. It gives that
/// share up when the species becomes known, and takes it over in the reverse case.
void rebaseAdjustments(const Hero& before, Hero& after);

[[nodiscard]] bool hasDerived(dsa::Rules rules, Derived which);

} // namespace alea::hero::detail
