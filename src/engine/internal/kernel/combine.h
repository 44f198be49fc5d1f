#pragma once

#include "engine/internal/kernel/histogram.h"

/// The odds of independent rolls taken together. Totals multiply, and nothing is reduced.
namespace alea::kernel {

[[nodiscard]] Histogram sumOf(const Histogram& a, const Histogram& b, Budget& budget);

/// The sum of so many rolls.
[[nodiscard]] Histogram repeated(const Histogram& one, std::int64_t times, Budget& budget);
/// The same for a rolled count, which cannot be negative.
[[nodiscard]] Histogram repeated(const Histogram& one, const Histogram& times, Budget& budget);

/// A divisor cannot be 0.
[[nodiscard]] Histogram combined(Operator op, Histogram left, Histogram right, Budget& budget);

} // namespace alea::kernel
