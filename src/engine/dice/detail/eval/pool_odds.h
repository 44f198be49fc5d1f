#pragma once

#include "engine/dice/detail/syntax/syntax.h"
#include "engine/internal/kernel/histogram.h"

/// The odds of dice terms and groups under their modifiers.
namespace alea::dice::detail {

/// `counts` gives the number of dice, which must be within the limit.
[[nodiscard]] Histogram termOdds(const Die& die, const PoolRules& rules, const Histogram& counts,
                                 int depth, Budget& budget);

/// The expected number of a term's dice that explode as often as the depth allows.
[[nodiscard]] mpq_class termCutOff(const DiceTerm& term, const Histogram& counts, int depth,
                                   Budget& budget);

/// Whether the term counts successes, by numbers that were typed, and no die can be one.
[[nodiscard]] bool neverSucceeds(const DiceTerm& term, int depth, Budget& budget);
/// The same for the totals of a group.
[[nodiscard]] bool neverSucceeds(const Group& group, const std::vector<Histogram>& members);

[[nodiscard]] Histogram groupOdds(const PoolRules& rules, std::vector<Histogram> members,
                                  Budget& budget);

} // namespace alea::dice::detail
