#pragma once

#include "engine/roulette/wheel.h"

#include <functional>
#include <stop_token>
#include <vector>

/// Many draws from a wheel, to set its frequencies beside its probabilities.
namespace alea::roulette {

inline constexpr Range kTrialDraws{1, 1'000'000'000};

/// How often each entry came up.
struct Tally {
    int draws = 0;
    std::vector<int> counts;

    friend bool operator==(const Tally&, const Tally&) = default;
};

/// The running tally after 1, 2, 3 ... draws in steps of about a fifth, and last after all of them.
/// A stop leaves the last ones out. `progress` gets the draws so far.
[[nodiscard]] std::vector<Tally> runTrial(const Wheel& wheel, int draws, Generator generator,
                                          const std::stop_token& stop = {},
                                          const std::function<void(int)>& progress = {});

/// The share of trials in which an entry's count stays within its band, at the least.
inline constexpr int kBandPercent = 99;

/// The counts that chance allows an entry: the binomial distribution without its two thin tails.
[[nodiscard]] Range chanceBand(const Probability& chance, int draws);

} // namespace alea::roulette
