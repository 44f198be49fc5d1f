#pragma once

#include "engine/probability/distribution.h"

#include <algorithm>

namespace alea::dice {

/// The outcomes from `low` to `high`, both included.
struct OutcomeRange {
    Outcome low = 0;
    Outcome high = 0;

    [[nodiscard]] double length() const {
        return static_cast<double>(high) - static_cast<double>(low);
    }
    [[nodiscard]] OutcomeRange joined(OutcomeRange other) const {
        return {std::min(low, other.low), std::max(high, other.high)};
    }
    friend bool operator==(const OutcomeRange&, const OutcomeRange&) = default;
};

/// The outcomes without long thin tails, which would squash a picture.
[[nodiscard]] OutcomeRange bulkOf(const Distribution& distribution);

} // namespace alea::dice
