#pragma once

#include "engine/dice/formula.h"

namespace alea::dice {

inline constexpr Range kSweepRange{-10'000, 10'000};
inline constexpr int kMaxSweepValues = 100;
inline constexpr int kMaxSweepTargets = 60;

struct SweepInputs {
    std::string formula = "(n)d10cs>=8";
    Dialect dialect = Dialect::Standard;
    Outcome from = 1;
    Outcome to = 12;
    Comparison comparison = Comparison::AtLeast;

    friend bool operator==(const SweepInputs&, const SweepInputs&) = default;
};

/// The chance of each target at each value of a formula's one unknown name.
struct Sweep {
    struct Row {
        Outcome value = 0;
        mpq_class mean;
        /// One for each target.
        std::vector<Probability> chances;
    };

    std::string formula;
    std::string parameter;
    Comparison comparison = Comparison::AtLeast;
    /// Every outcome, or evenly spread ones where there are more than kMaxSweepTargets.
    std::vector<Outcome> targets;
    std::vector<Row> rows;
};

/// All values together may take as much work as one formula.
[[nodiscard]] Result<Sweep> workOutSweep(const SweepInputs& inputs, int depth,
                                         const Control& control);

} // namespace alea::dice
