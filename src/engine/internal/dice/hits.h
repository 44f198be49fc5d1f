#pragma once

#include "engine/probability/distribution.h"

#include <optional>

// How often a target is met in several rolls.
namespace alea::dice {

/// The chance of 0, 1, 2, ... hits. Nothing where its numbers would pass some 300,000 digits.
[[nodiscard]] std::optional<Distribution> hitCounts(const Probability& single, int rolls);

/// At least one hit in any number of rolls, for plotting only.
[[nodiscard]] double chanceOfAHit(double single, double rolls);

/// A round number of rolls, at least `chosen`, by which the chance of a hit has passed 99%. For a
/// target too rare to get there in a billion rolls, it only includes those chosen.
[[nodiscard]] int curveReach(const Probability& single, int chosen);

} // namespace alea::dice
