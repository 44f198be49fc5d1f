#pragma once

#include "engine/dice/detail/syntax/syntax.h"
#include "engine/internal/kernel/histogram.h"

namespace alea::dice::detail {

/// The exact distribution of a tree. Throws a Refusal.
[[nodiscard]] Evaluation evaluateSyntax(const Syntax& syntax, const Control& control);
/// The same as one step of a larger calculation.
[[nodiscard]] kernel::Histogram oddsOfSyntax(const Syntax& syntax, kernel::Budget& budget);

/// A rough guess at the whole work and the peak memory of an evaluation, made at once from the
/// tree. It lets a long row of affordable steps be refused early, and it scales the progress.
[[nodiscard]] Cost forecastCost(const Node& root, int depth);

/// Both throw a Refusal.
[[nodiscard]] Roll rollWithRecord(const Syntax& syntax, Generator& generator);
[[nodiscard]] std::vector<Outcome> rollForTotals(const Syntax& syntax, Generator& generator,
                                                 int count);

} // namespace alea::dice::detail
