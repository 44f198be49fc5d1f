#pragma once

#include "engine/roulette/wheel.h"

#include <string>
#include <string_view>

/// The wheels that the game is played on: one digit of weight for each number.
namespace alea::roulette {

inline constexpr Range kGameSizes{2, 100};
inline constexpr Range kGameWeights{0, 9};

/// Refuses weights that the game does not allow.
[[nodiscard]] Result<Wheel> gameWheel(std::vector<int> weights);

/// Uniform weights. They are independent of whatever Generator(seed) goes on to draw, so one seed
/// serves for a wheel and for the game on it.
[[nodiscard]] Result<Wheel> randomWheel(int size, std::uint64_t seed);

/// A game's wheel as one decimal integer, whose last digit is the weight of number 0.
[[nodiscard]] std::string distOf(const Wheel& wheel);
[[nodiscard]] Result<Wheel> wheelFromDist(int size, std::string_view dist);

} // namespace alea::roulette
