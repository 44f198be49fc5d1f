#pragma once

#include "engine/dice/detail/odds.h"

/// The odds of independent rolls taken together. Totals multiply, and nothing is reduced.
namespace alea::dice::detail {

[[nodiscard]] Odds sumOf(const Odds& a, const Odds& b, Budget& budget);

/// The sum of so many rolls.
[[nodiscard]] Odds repeated(const Odds& one, std::int64_t times, Budget& budget);
/// The same for a rolled count, which cannot be negative.
[[nodiscard]] Odds repeated(const Odds& one, const Odds& times, Budget& budget);

/// A divisor cannot be 0.
[[nodiscard]] Odds combined(Operator op, Odds left, Odds right, Budget& budget);

} // namespace alea::dice::detail
