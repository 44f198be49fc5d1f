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

double spacingOf(std::span<const Outcome> outcomes) {
    double least = OutcomeRange{outcomes.front(), outcomes.back()}.length();
    for (std::size_t index = 1; index < outcomes.size(); ++index) {
        least = std::min(least, OutcomeRange{outcomes[index - 1], outcomes[index]}.length());
    }
    return std::max(least, 1.0);
}

std::pair<std::size_t, std::size_t> placesMeeting(const Distribution& distribution,
                                                  Comparison comparison, Outcome target) {
    const auto outcomes = distribution.outcomes();
    const auto equal = std::ranges::equal_range(outcomes, target);
    return {comparison == Comparison::AtMost ? 0 : equal.begin() - outcomes.begin(),
            comparison == Comparison::AtLeast ? std::ssize(outcomes)
                                              : equal.end() - outcomes.begin()};
}

} // namespace alea::dice
