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

/// The least distance between two of some ascending outcomes; 1 for a single one.
[[nodiscard]] double spacingOf(std::span<const Outcome> outcomes);

/// The first index of the outcomes that meet a target, and the one after the last.
[[nodiscard]] std::pair<std::size_t, std::size_t>
placesMeeting(const Distribution& distribution, Comparison comparison, Outcome target);

} // namespace alea::dice
