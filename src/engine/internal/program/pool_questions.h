#pragma once

#include "engine/internal/kernel/walk.h"
#include "engine/internal/program/value.h"

/// What programs ask of pools, answered without a list of their rolls. No pool may be empty.
namespace alea::program {

/// A die if one of the values is a pool, and a number if all are sequences or numbers.
[[nodiscard]] Value asked(const kernel::PoolQuestion& question, std::span<const Value> values,
                          Budget& budget);

[[nodiscard]] kernel::PoolQuestion largestSet();
[[nodiscard]] kernel::PoolQuestion setsOf(Outcome size);
[[nodiscard]] kernel::PoolQuestion longestStraight();
/// These three set a first pool against a second.
[[nodiscard]] kernel::PoolQuestion pairedWins();
[[nodiscard]] kernel::PoolQuestion diceAbove();
[[nodiscard]] kernel::PoolQuestion bestUncancelled();

/// The sum of what each die or card scores.
[[nodiscard]] Histogram sumOfScores(const Pool& pool, const std::function<Outcome(Outcome)>& score,
                                    Budget& budget);

/// The sum of some dice of all the values, sorted together. Positions count from 1, and may repeat
/// or lie out of range.
[[nodiscard]] Histogram sumAtPositions(std::span<const Value> values,
                                       std::span<const Outcome> positions, bool highestFirst,
                                       Budget& budget);

/// The dice of a pool, the items of a sequence, or 1 for a number.
[[nodiscard]] Outcome sizeOf(const Value& value);

/// For each number of dice from 0 to `size`, how many of the positions lie among so many.
[[nodiscard]] Items positionsAmong(std::span<const Outcome> positions, Outcome size);

} // namespace alea::program
