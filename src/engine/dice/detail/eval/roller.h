#pragma once

#include "engine/dice/detail/syntax/syntax.h"

namespace alea::dice::detail {

/// Both throw a Refusal.
[[nodiscard]] Roll rollWithRecord(const Syntax& syntax, Generator& generator);
[[nodiscard]] std::vector<Outcome> rollForTotals(const Syntax& syntax, Generator& generator,
                                                 int count);

} // namespace alea::dice::detail
