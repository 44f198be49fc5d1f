#pragma once

#include "engine/dice/detail/syntax/syntax.h"
#include "engine/internal/kernel/cost.h"

namespace alea::dice::detail {

/// A rough guess at the whole work and the peak memory of an evaluation, made at once from the
/// tree. It lets a long row of affordable steps be refused early, and it scales the progress.
[[nodiscard]] Cost forecastCost(const Syntax& syntax);

} // namespace alea::dice::detail
