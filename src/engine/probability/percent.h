#pragma once

#include "engine/probability/probability.h"

#include <string>

namespace alea {

/// A chance as it is shown: two decimals, rounded half up from the exact value.
/// Only certainty is 100% and only impossibility 0%.
struct Percent {
    enum class Bound { Rounded, Below, Above };

    /// 1667 is 16.67%. With Below it is 1, and with Above 9999.
    int hundredths = 0;
    Bound bound = Bound::Rounded;

    friend bool operator==(const Percent&, const Percent&) = default;
};

[[nodiscard]] Percent toPercent(const Probability& chance);

/// "16.67%", "< 0.01%" or "> 99.99%".
[[nodiscard]] std::string englishPercent(Percent percent);

/// The fraction with a point and exactly `places` decimals, halves rounded away from zero.
[[nodiscard]] std::string toDecimal(const mpq_class& value, unsigned places);

} // namespace alea
