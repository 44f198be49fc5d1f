#pragma once

#include "engine/probability/distribution.h"

#include <string>

namespace alea {

/// A plain decimal with a point, correctly rounded to 15 significant digits. A chance below 1e-15
/// has an exponent, as in "1.5e-2000".
[[nodiscard]] std::string csvDecimal(const Probability& chance);

/// The header "value,exactly,at_least,at_most" and a line for each outcome.
[[nodiscard]] std::string toCsv(const Distribution& distribution);

} // namespace alea
