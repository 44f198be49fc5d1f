#pragma once

#include "engine/probability/distribution.h"

namespace alea {

struct Statistics {
    mpq_class mean;
    mpq_class variance;
    Outcome median = 0;
    /// The lowest of the likeliest outcomes, and how many are as likely as it.
    Outcome mode = 0;
    std::size_t modeCount = 1;

    /// The standard deviation, correctly rounded to `places` decimals. Show it with toDecimal().
    [[nodiscard]] mpq_class deviation(unsigned places) const;
};

/// Passes over all weights, so keep the result.
[[nodiscard]] Statistics statisticsOf(const Distribution& distribution);

/// How one roll fares against an independent other.
struct Contest {
    Probability win;
    Probability tie;
    Probability lose;
};

/// Takes two big products for each outcome that the two share: keep it off the GUI thread.
[[nodiscard]] Contest contest(const Distribution& first, const Distribution& second);

} // namespace alea
