#pragma once

#include "engine/internal/kernel/histogram.h"

#include <array>
#include <span>

// The general way to the odds of any question about pools. Sums and keeps are its fast paths.
namespace alea::kernel {

struct Pool {
    /// The weights of a die's faces, or how many cards of each face a deck holds.
    Histogram faces;
    /// The dice that are rolled, or the cards that are drawn.
    int size = 0;
    bool isDeck = false;
};

/// A question is asked of one face after the other, and remembers a few numbers in between.
struct PoolQuestion {
    using State = std::array<Outcome, 4>;

    /// `counts` has, for each pool, how many of its dice or cards show `face`, which may be none.
    std::function<State(State state, Outcome face, std::span<const int> counts)> next;
    std::function<Outcome(const State&)> answer = [](const State& state) { return state[0]; };
    bool highestFirst = false;
    State start = {};
    /// Optional: whether no later face can change the answer, so that the walk may stop there.
    std::function<bool(const State&)> isSettled = {};
};

/// The total is that of all rolls, times that of all hands. It is 0 if a deck is too small.
[[nodiscard]] Histogram walk(std::span<const Pool> pools, const PoolQuestion& question,
                             Budget& budget);

} // namespace alea::kernel
