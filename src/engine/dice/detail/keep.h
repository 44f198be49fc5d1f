#pragma once

#include "engine/dice/detail/odds.h"

#include <span>

/// The odds of pools that are sorted, so that some dice can be dropped.
namespace alea::dice::detail {

/// Turns the odds of a die that stays into the odds of what it adds to the term. It multiplies
/// every total by the same factor, so it may be applied to a die's faces one by one.
using Worth = std::function<Odds(Odds)>;

/// The sum of the dice in the window. The total is the die's to the power of `dice`, times the
/// factor of `worth` for each die that stays.
[[nodiscard]] Odds keptSum(const Odds& die, int dice, Window window, const Worth& worth,
                           Budget& budget);

struct EqualDice {
    Odds die;
    int count = 0;
};

/// The same for dice of several kinds. It is slower, and needs a window that is not empty.
[[nodiscard]] Odds rankedSum(std::span<const EqualDice> kinds, Window window, const Worth& worth,
                             Budget& budget);

/// The sum of what the keeps leave of plain dice, and of those that their explosion adds.
[[nodiscard]] Odds explodingKeptSum(const Odds& die, int dice, const PoolRules& rules, int depth,
                                    const Worth& worth, Budget& budget);

} // namespace alea::dice::detail
