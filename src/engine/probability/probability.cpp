#include "engine/probability/probability.h"

#include <cassert>
#include <cmath>
#include <utility>

namespace alea {
namespace {

/// mantissa * 2^exponent, which outlasts a double's range.
struct ScaledRatio {
    double mantissa = 0;
    long exponent = 0;
};

ScaledRatio scaledRatio(const mpz_class& numerator, const mpz_class& denominator) {
    long upper = 0;
    long lower = 0;
    const double mantissa = mpz_get_d_2exp(&upper, numerator.get_mpz_t()) /
                            mpz_get_d_2exp(&lower, denominator.get_mpz_t());
    return {mantissa, upper - lower};
}

} // namespace

Probability::Probability(mpz_class ways, mpz_class total)
    : ways_(std::move(ways)), total_(std::move(total)) {
    assert(total_ > 0 && ways_ >= 0 && ways_ <= total_);
}

Probability::Probability(const mpq_class& fraction)
    : Probability(fraction.get_num(), fraction.get_den()) {}

Probability Probability::complement() const {
    return {total_ - ways_, total_};
}

mpq_class Probability::reduced() const {
    mpq_class fraction(ways_, total_);
    fraction.canonicalize();
    return fraction;
}

double Probability::toDouble() const {
    const auto [mantissa, exponent] = scaledRatio(ways_, total_);
    return std::scalbln(mantissa, exponent);
}

double Probability::log10() const {
    const auto [mantissa, exponent] = scaledRatio(ways_, total_);
    return std::log10(mantissa) + static_cast<double>(exponent) * std::log10(2.0);
}

bool operator==(const Probability& a, const Probability& b) {
    return (a <=> b) == 0;
}

std::strong_ordering operator<=>(const Probability& a, const Probability& b) {
    if (a.total_ == b.total_) {
        return cmp(a.ways_, b.ways_) <=> 0;
    }
    return cmp(a.ways_ * b.total_, b.ways_ * a.total_) <=> 0;
}

} // namespace alea
