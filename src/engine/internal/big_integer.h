#pragma once

#include <gmpxx.h>

#include <concepts>
#include <cstdint>
#include <utility>

// The one way between GMP and our own integers. GMP speaks in `long`, which has 32 bits on Windows.
namespace alea::internal {

[[nodiscard]] mpz_class toBig(bool negative, std::uint64_t magnitude);

template <std::integral Integer>
[[nodiscard]] mpz_class toBig(Integer value) {
    if (std::in_range<int>(value)) {
        return static_cast<int>(value);
    }
    const bool negative = std::cmp_less(value, 0);
    const auto bits = static_cast<std::uint64_t>(value);
    return toBig(negative, negative ? -bits : bits);
}

/// Needs a value that fits.
[[nodiscard]] std::int64_t toInt64(const mpz_class& value);

[[nodiscard]] mpz_class raised(const mpz_class& base, std::int64_t exponent);
[[nodiscard]] mpq_class reducedRatio(const mpz_class& numerator, const mpz_class& denominator);

/// mantissa * 2^exponent, which outlasts a double's range.
struct Magnitude {
    double mantissa = 0;
    int exponent = 0;
};

/// Its mantissa is 0, or from 0.5 to below 1.
[[nodiscard]] Magnitude magnitudeOf(const mpz_class& value);

} // namespace alea::internal
