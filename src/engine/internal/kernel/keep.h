#pragma once

#include "engine/internal/kernel/histogram.h"

#include <span>

/// The odds of pools that are sorted, so that some dice can be dropped.
namespace alea::kernel {

/// Turns the odds of a die that stays into the odds of what it adds to the term. It multiplies
/// every total by the same factor, so it may be applied to a die's faces one by one.
using Worth = std::function<Histogram(Histogram)>;

/// The sum of the dice in the window. The total is the die's to the power of `dice`, times the
/// factor of `worth` for each die that stays.
[[nodiscard]] Histogram keptSum(const Histogram& die, int dice, Window window, const Worth& worth,
                                Budget& budget);

struct EqualDice {
    Histogram die;
    int count = 0;
};

/// The same for dice of several kinds. It is slower, and needs a window that is not empty.
[[nodiscard]] Histogram rankedSum(std::span<const EqualDice> kinds, Window window,
                                  const Worth& worth, Budget& budget);

struct GrowingPool {
    /// Which faces bring in another die. They must be adjacent.
    std::function<bool(Outcome)> explodes;
    /// How often one die may do so.
    int times = 0;
    /// What stays of so many dice.
    std::function<Window(int)> window;
};

/// The sum of what stays of the dice, and of those that their explosions add.
[[nodiscard]] Histogram explodingKeptSum(const Histogram& die, int dice, const GrowingPool& pool,
                                         const Worth& worth, Budget& budget);

} // namespace alea::kernel
