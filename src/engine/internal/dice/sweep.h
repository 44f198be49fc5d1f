#pragma once

#include "engine/internal/dice/outcome_range.h"
#include "engine/internal/dice/scenario.h"

namespace alea::dice {

inline constexpr int kMaxSweepValues = 100;
inline constexpr int kMaxSweepTargets = 60;

/// The odds of a scenario's formulas at each value of its variable.
struct Sweep {
    struct Point {
        Distribution distribution;
        mpq_class mean;
    };

    struct Curve {
        /// One for each value. A refusal names its value.
        std::vector<Result<Point>> points;
    };

    std::string name;
    /// Ascending.
    std::vector<Outcome> values;
    /// One for each entry.
    std::vector<Curve> curves;
    /// Every formula gives yes or no.
    bool isCondition = true;
    /// From the lowest outcome at any value to the highest.
    OutcomeRange range;
    /// Every outcome, or evenly spread ones where there are more than kMaxSweepTargets.
    std::vector<Outcome> targets;
    /// An estimate of the memory that it holds.
    double bytes = 0;
};

/// It is refused only for its range, or if no formula has odds at any value. All values of one
/// formula together may take as much work as that formula alone.
[[nodiscard]] Result<Sweep> workOutSweep(const Scenario& scenario, const Control& control);

} // namespace alea::dice
