#pragma once

#include "engine/internal/kernel/histogram.h"

namespace alea::kernel {

/// The sum of so many cards, drawn without putting any back. `deck` tells how many cards of each
/// face there are, and must have enough.
[[nodiscard]] Histogram sumOfHand(const Histogram& deck, int cards, Budget& budget);

} // namespace alea::kernel
