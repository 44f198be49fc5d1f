#include "engine/probability/repetition.h"

#include "engine/internal/big_integer.h"
#include "engine/probability/detail/real.h"

#include <cassert>
#include <cmath>

namespace alea {
namespace {

using detail::bitsOf;
using detail::kFirstPrecision;
using detail::Real;
using internal::raised;

constexpr int kHundredthsInCertainty = 10'000;

/// A bound on the chance of at least one success, in hundredths of a percent rounded half up.
int hundredthsBound(const Probability& miss, int rolls, mpfr_prec_t precision,
                    mpfr_rnd_t direction) {
    Real value(miss, precision, Real::opposite(direction));
    mpfr_pow_ui(value, value, static_cast<unsigned>(rolls), Real::opposite(direction));
    mpfr_ui_sub(value, 1, value, direction);
    mpfr_mul_ui(value, value, kHundredthsInCertainty, direction);
    mpfr_add_d(value, value, 0.5, direction);
    return static_cast<int>(mpfr_get_si(value, MPFR_RNDD));
}

/// A bound on -log(1 - chance), which is positive.
void boundHazard(Real& result, const Probability& chance, mpfr_prec_t precision,
                 mpfr_rnd_t direction) {
    Real value(chance, precision, direction);
    mpfr_neg(value, value, direction);
    mpfr_log1p(result, value, Real::opposite(direction));
    mpfr_neg(result, result, direction);
}

mpz_class rollsBound(const Probability& single, const Probability& goal, mpfr_prec_t precision,
                     mpfr_rnd_t direction) {
    Real needed(precision);
    Real each(precision);
    boundHazard(needed, goal, precision, direction);
    boundHazard(each, single, precision, Real::opposite(direction));
    mpfr_div(needed, needed, each, direction);
    mpz_class rolls;
    mpfr_get_z(rolls.get_mpz_t(), needed, MPFR_RNDU);
    return rolls;
}

} // namespace

Probability atLeastOnce(const Probability& single, int rolls) {
    assert(rolls >= 0);
    const mpz_class total = raised(single.total(), rolls);
    return {total - raised(single.total() - single.ways(), rolls), total};
}

Percent atLeastOncePercent(const Probability& single, int rolls) {
    if (rolls > 0 && (single.isImpossible() || single.isCertain())) {
        return toPercent(single);
    }
    const Probability miss = single.complement();
    const mpfr_prec_t exactBits = bitsOf(single.total()) * rolls;
    for (mpfr_prec_t precision = kFirstPrecision; precision < exactBits; precision *= 2) {
        const int hundredths = hundredthsBound(miss, rolls, precision, MPFR_RNDD);
        if (hundredths != hundredthsBound(miss, rolls, precision, MPFR_RNDU)) {
            continue;
        }
        // Any uncertain chance that rounds to the same figure reads the same.
        const int nudge = hundredths == 0 ? 1 : -1;
        return toPercent({4 * hundredths + nudge, 4 * kHundredthsInCertainty});
    }
    return toPercent(atLeastOnce(single, rolls));
}

std::vector<double> atLeastOnceCurve(const Probability& single, int rolls) {
    const double logOfMiss = std::log1p(-single.toDouble());
    std::vector<double> curve;
    for (int count = 1; count <= rolls; ++count) {
        curve.push_back(-std::expm1(count * logOfMiss));
    }
    return curve;
}

std::optional<mpz_class> rollsNeeded(const Probability& single, int percent) {
    assert(percent >= 1 && percent <= 99);
    if (single.isImpossible()) {
        return std::nullopt;
    }
    // Bounds never settle a goal that is met exactly. Only a first or a second power can have a
    // denominator that divides 100.
    const Probability goal(percent, 100);
    for (const int rolls : {1, 2}) {
        if (atLeastOnce(single, rolls) >= goal) {
            return mpz_class(rolls);
        }
    }
    for (mpfr_prec_t precision = kFirstPrecision + bitsOf(single.total()) - bitsOf(single.ways());;
         precision *= 2) {
        mpz_class rolls = rollsBound(single, goal, precision, MPFR_RNDD);
        if (rolls == rollsBound(single, goal, precision, MPFR_RNDU)) {
            mpfr_free_cache2(MPFR_FREE_LOCAL_CACHE); // A thread that ends would leak it.
            return rolls;
        }
    }
}

} // namespace alea
