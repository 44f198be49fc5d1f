#include "engine/internal/dice/outcome_range.h"

namespace alea::dice {

OutcomeRange bulkOf(const Distribution& distribution) {
    constexpr double kThinTail = 0.0004;
    // Tails that leave this much of the width to the rest do no harm.
    constexpr double kRoomEnough = 0.65;

    const auto outcomes = distribution.outcomes();
    const std::vector<double> atMost = distribution.plot(Comparison::AtMost);
    const auto firstReaching = [&](double share) {
        const auto index = std::ranges::lower_bound(atMost, share) - atMost.begin();
        return outcomes[std::min(static_cast<std::size_t>(index), outcomes.size() - 1)];
    };
    const OutcomeRange whole{distribution.min(), distribution.max()};
    const OutcomeRange bulk{firstReaching(kThinTail), firstReaching(1 - kThinTail)};
    return bulk.length() > 0 && bulk.length() < kRoomEnough * whole.length() ? bulk : whole;
}

} // namespace alea::dice
