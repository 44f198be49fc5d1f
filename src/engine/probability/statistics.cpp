#include "engine/probability/statistics.h"

#include "engine/internal/big_integer.h"

#include <cstdint>

namespace alea {

using internal::reducedRatio;

mpq_class Statistics::deviation(unsigned places) const {
    const mpz_class scale = internal::raised(10, places);
    // The whole part of twice the scaled root decides the rounding, and integers give it exactly.
    const mpz_class twice = sqrt(4 * scale * scale * variance.get_num() / variance.get_den());
    return reducedRatio((twice + 1) / 2, scale);
}

Statistics statisticsOf(const Distribution& distribution) {
    Statistics statistics;
    const auto outcomes = distribution.outcomes();
    // Moments about the lowest outcome, which keeps the factors short.
    mpz_class first;
    mpz_class second;
    mpz_class heaviest;
    for (std::size_t i = 0; i < outcomes.size(); ++i) {
        mpz_class weight = distribution.weight(i);
        if (const int order = cmp(weight, heaviest); order > 0) {
            heaviest = weight;
            statistics.mode = outcomes[i];
            statistics.modeCount = 1;
        } else if (order == 0) {
            ++statistics.modeCount;
        }
        const mpz_class distance = internal::toBig(static_cast<std::uint64_t>(outcomes[i]) -
                                                   static_cast<std::uint64_t>(outcomes[0]));
        weight *= distance;
        first += weight;
        mpz_addmul(second.get_mpz_t(), weight.get_mpz_t(), distance.get_mpz_t());
    }
    const mpq_class offset = reducedRatio(first, distribution.total());
    statistics.mean = offset + internal::toBig(outcomes[0]);
    statistics.variance = reducedRatio(second, distribution.total()) - offset * offset;
    statistics.median = distribution.percentile(50);
    return statistics;
}

Contest contest(const Distribution& first, const Distribution& second) {
    const auto ours = first.outcomes();
    const auto theirs = second.outcomes();
    mpz_class win;
    mpz_class tie;
    mpz_class beaten;
    std::size_t j = 0;
    for (std::size_t i = 0; i < ours.size();) {
        for (; j < theirs.size() && theirs[j] < ours[i]; ++j) {
            beaten += second.weight(j);
        }
        // All of ours up to their next outcome beat the same ones, and share one product.
        mpz_class run;
        for (; i < ours.size() && (j == theirs.size() || ours[i] <= theirs[j]); ++i) {
            const mpz_class weight = first.weight(i);
            run += weight;
            if (j < theirs.size() && ours[i] == theirs[j]) {
                tie += weight * second.weight(j);
            }
        }
        win += run * beaten;
    }
    const mpz_class total = first.total() * second.total();
    return {{win, total}, {tie, total}, {total - win - tie, total}};
}

} // namespace alea
