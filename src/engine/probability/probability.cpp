#include "engine/probability/probability.h"

#include "engine/internal/big_integer.h"

#include <cassert>
#include <cmath>
#include <utility>

namespace alea {
namespace {

internal::Magnitude scaledRatio(const mpz_class& numerator, const mpz_class& denominator) {
    const auto upper = internal::magnitudeOf(numerator);
    const auto lower = internal::magnitudeOf(denominator);
    return {upper.mantissa / lower.mantissa, upper.exponent - lower.exponent};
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
    return internal::reducedRatio(ways_, total_);
}

double Probability::toDouble() const {
    const auto [mantissa, exponent] = scaledRatio(ways_, total_);
    return std::scalbn(mantissa, exponent);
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
