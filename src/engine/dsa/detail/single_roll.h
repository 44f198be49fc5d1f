#pragma once

#include "engine/dsa/odds.h"

namespace alea::dsa::detail {

/// The odds of one roll with no re-roll, without visiting each of the 8,000.
[[nodiscard]] CheckOdds singleRollOdds(const Check& check);

} // namespace alea::dsa::detail
