#pragma once

#include "app/common/latest_job.h"
#include "engine/dice/formula.h"
#include "engine/probability/statistics.h"

#include <memory>

namespace alea::app {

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

/// What is known of a formula, whatever the target.
struct Odds {
    /// Has `bytes` counted in the MemoryAllowance. It stands first, and so goes last.
    std::shared_ptr<void> memory;
    /// With its charts.
    double bytes = 0;
    dice::Formula formula;
    Distribution distribution;
    Probability cutOff;
    Statistics statistics;
    mpq_class deviation;
    /// From the 25th to the 75th percentile, and from the 5th to the 95th.
    OutcomeRange middleHalf;
    OutcomeRange middleNinety;
    OutcomeRange bulk;
};

/// The outcomes without long thin tails, which would squash a picture.
[[nodiscard]] OutcomeRange bulkOf(const Distribution& distribution);

/// Lets a job stop the engine, hear of its progress and grant its memory.
[[nodiscard]] dice::Control diceControl(const LatestJob::Control& job);

/// May take seconds.
[[nodiscard]] Result<std::shared_ptr<const Odds>> workOutOdds(const dice::Formula& formula,
                                                              const LatestJob::Control& job);

} // namespace alea::app
