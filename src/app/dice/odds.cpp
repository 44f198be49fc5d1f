#include "app/dice/odds.h"

#include "engine/internal/footprint.h"

#include <algorithm>

namespace alea::app {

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

dice::Control diceControl(const LatestJob::Control& job) {
    return {.stop = job.stopToken(),
            .progress = [job](double share) { job.setProgress(share); },
            .reserve = [job](double bytes) { return job.reserve(bytes); }};
}

Result<std::shared_ptr<const Odds>> workOutOdds(const dice::Formula& formula,
                                                const LatestJob::Control& job) {
    constexpr double kPlottedBytesPerOutcome = 80;
    const auto evaluation = formula.evaluate(diceControl(job));
    if (!evaluation) {
        return std::unexpected(evaluation.error());
    }
    const Distribution& distribution = evaluation->distribution;
    const Statistics statistics = statisticsOf(distribution);
    const double bytes = internal::footprint(distribution) +
                         kPlottedBytesPerOutcome * static_cast<double>(distribution.size());
    return std::make_shared<const Odds>(
        Odds{.memory = job.keep(bytes),
             .bytes = bytes,
             .formula = formula,
             .distribution = distribution,
             .cutOff = evaluation->cutOff,
             .statistics = statistics,
             .deviation = statistics.deviation(2),
             .middleHalf = {distribution.percentile(25), distribution.percentile(75)},
             .middleNinety = {distribution.percentile(5), distribution.percentile(95)},
             .bulk = bulkOf(distribution)});
}

} // namespace alea::app
