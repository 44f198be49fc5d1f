#pragma once

#include "engine/probability/percent.h"
#include "engine/probability/probability.h"

#include <optional>
#include <vector>

namespace alea {

/// 1 - (1 - single)^rolls, exactly. Its total is `rolls` times as long as that of `single`.
[[nodiscard]] Probability atLeastOnce(const Probability& single, int rolls);

/// toPercent(atLeastOnce(single, rolls)) without the huge powers.
[[nodiscard]] Percent atLeastOncePercent(const Probability& single, int rolls);

/// The chance in 1, 2, ..., `rolls` rolls, for plotting only.
[[nodiscard]] std::vector<double> atLeastOnceCurve(const Probability& single, int rolls);

/// The fewest rolls that succeed at least once with a chance of `percent` (1 to 99) or more;
/// nothing for an impossible roll. For a far tail the count has thousands of digits.
[[nodiscard]] std::optional<mpz_class> rollsNeeded(const Probability& single, int percent);

} // namespace alea
