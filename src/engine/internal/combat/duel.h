#pragma once

#include "engine/internal/combat/fighter.h"
#include "engine/probability/probability.h"

#include <array>
#include <optional>
#include <stop_token>
#include <vector>

// Two fighters strike in turn until one is down. Each keeps one weapon, defence and manoeuvre.
// The fractions would have thousands of digits, so these are doubles. Nothing is subtracted, and
// the relative error of the chances to win stays below 1e-12.
namespace alea::combat {

inline constexpr int kMostDuelLife = 500;
/// A state is both fighters' life points and wounds.
inline constexpr std::int64_t kMostDuelStates = 8'000'000;
inline constexpr std::size_t kMostDuelRounds = 1000;

struct Duel {
    Fighter a;
    Fighter b;
    /// Nothing while the initiative is still to be rolled.
    std::optional<bool> aIsFirst{};

    friend bool operator==(const Duel&, const Duel&) = default;
};

struct DuelOdds {
    Probability aFirst;
    double aWins = 0;
    double bWins = 0;
    /// That it comes to where neither can harm the other.
    double never = 0;
    /// Nothing if it may never end.
    std::optional<double> meanRounds{};
};

/// Refuses what canAttack() does, manoeuvres in 4.1, and a duel beyond the limits.
[[nodiscard]] Result<DuelOdds> duelOdds(const Duel& duel, const std::stop_token& stop = {});

/// For each round from the first, the chances that A and that B wins in it. There are at least
/// five, and they go on until under 1e-9 is undecided, or for kMostDuelRounds.
using DuelEnds = std::vector<std::array<double, 2>>;

[[nodiscard]] Result<DuelEnds> duelEnds(const Duel& duel, const std::stop_token& stop = {});

/// For each of those rounds, the chance that the duel lasts longer.
[[nodiscard]] std::vector<double> chancesOfLonger(const DuelEnds& ends);

} // namespace alea::combat
