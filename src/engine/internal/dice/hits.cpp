#include "engine/internal/dice/hits.h"

#include "engine/internal/big_integer.h"

#include <cmath>

namespace alea::dice {

std::optional<Distribution> hitCounts(const Probability& single, int rolls) {
    constexpr std::size_t kMostBits = 1'000'000;
    if (single.isImpossible() || single.isCertain()) {
        return Distribution({single.isCertain() ? rolls : 0}, {1}, 1);
    }
    if (mpz_sizeinbase(single.total().get_mpz_t(), 2) * static_cast<std::size_t>(rolls) >
        kMostBits) {
        return std::nullopt;
    }
    const mpq_class hit = single.reduced();
    const mpz_class misses = hit.get_den() - hit.get_num();
    std::vector<Outcome> counts{0};
    std::vector<mpz_class> weights{internal::raised(misses, rolls)};
    for (int count = 1; count <= rolls; ++count) {
        mpz_class weight = weights.back() * (hit.get_num() * (rolls - count + 1));
        const mpz_class divisor = misses * count;
        mpz_divexact(weight.get_mpz_t(), weight.get_mpz_t(), divisor.get_mpz_t());
        counts.push_back(count);
        weights.push_back(std::move(weight));
    }
    return Distribution(std::move(counts), std::move(weights),
                        internal::raised(hit.get_den(), rolls));
}

double chanceOfAHit(double single, double rolls) {
    return rolls > 0 ? -std::expm1(rolls * std::log1p(-single)) : 0;
}

int curveReach(const Probability& single, int chosen) {
    constexpr int kFarthest = 1'000'000'000;
    constexpr double kRisen = 0.99;
    const double chance = single.toDouble();
    const bool rises = chanceOfAHit(chance, kFarthest) >= kRisen;
    for (int power = 1;; power *= 10) {
        for (const int leading : {10, 15, 20, 25, 30, 40, 50, 60, 80}) {
            const int reach = leading * power;
            if (reach >= chosen && (!rises || chanceOfAHit(chance, reach) >= kRisen)) {
                return reach;
            }
        }
    }
}

} // namespace alea::dice
