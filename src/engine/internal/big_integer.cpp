#include "engine/internal/big_integer.h"

#include <cassert>

namespace alea::internal {

mpz_class toBig(bool negative, std::uint64_t magnitude) {
    mpz_class value;
    mpz_import(value.get_mpz_t(), 1, 1, sizeof(magnitude), 0, 0, &magnitude);
    return negative ? -value : value;
}

std::int64_t toInt64(const mpz_class& value) {
    assert(mpz_sizeinbase(value.get_mpz_t(), 2) <= 64);
    std::uint64_t magnitude = 0;
    mpz_export(&magnitude, nullptr, 1, sizeof(magnitude), 0, 0, value.get_mpz_t());
    return static_cast<std::int64_t>(value < 0 ? -magnitude : magnitude);
}

mpz_class raised(const mpz_class& base, std::int64_t exponent) {
    mpz_class power;
    mpz_pow_ui(power.get_mpz_t(), base.get_mpz_t(), static_cast<unsigned>(exponent));
    return power;
}

mpq_class reducedRatio(const mpz_class& numerator, const mpz_class& denominator) {
    mpq_class ratio(numerator, denominator);
    ratio.canonicalize();
    return ratio;
}

Magnitude magnitudeOf(const mpz_class& value) {
    long exponent = 0; // NOLINT(google-runtime-int): GMP's own type.
    const double mantissa = mpz_get_d_2exp(&exponent, value.get_mpz_t());
    return {mantissa, static_cast<int>(exponent)};
}

} // namespace alea::internal
