#pragma once

#include "app/common/latest_job.h"
#include "engine/dice/formula.h"
#include "engine/internal/dice/outcome_range.h"
#include "engine/internal/dice/outline.h"
#include "engine/probability/statistics.h"

#include <memory>

namespace alea::app {

using dice::OutcomeRange;

/// What is known of a formula, whatever the target.
struct SolvedFormula {
    /// Has `bytes` counted in the MemoryAllowance. It stands first, and so goes last.
    std::shared_ptr<void> memory;
    /// With its charts.
    double bytes = 0;
    dice::Formula formula;
    dice::Outline outline;
    Distribution distribution;
    /// Its chances count the falls of the dice, as "6 of 36" does, and are not to be reduced.
    bool countsWays = false;
    Probability cutOff;
    Statistics statistics;
    mpq_class deviation;
    /// From the 25th to the 75th percentile, and from the 5th to the 95th.
    OutcomeRange middleHalf;
    OutcomeRange middleNinety;
    OutcomeRange bulk;
};

/// Lets a job stop the engine, hear of its progress and grant its memory.
[[nodiscard]] dice::Control diceControl(const LatestJob::Control& job);

/// May take seconds.
[[nodiscard]] Result<std::shared_ptr<const SolvedFormula>>
solveFormula(const dice::Formula& formula, const LatestJob::Control& job);

} // namespace alea::app
