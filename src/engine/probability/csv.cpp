#include "engine/probability/csv.h"

#include "engine/internal/table_writer.h"
#include "engine/probability/detail/real.h"

#include <array>

namespace alea {
namespace {

constexpr std::size_t kSignificantDigits = 15;
constexpr int kMostLeadingZeros = 14;

/// 0.digits * 10^exponent.
struct Scientific {
    std::string digits;
    mpfr_exp_t exponent = 0;

    friend bool operator==(const Scientific&, const Scientific&) = default;
};

Scientific roundedBound(const Probability& chance, mpfr_prec_t precision, mpfr_rnd_t direction) {
    detail::Real bound(chance, precision, direction);
    std::array<char, kSignificantDigits + 2> digits{};
    mpfr_exp_t exponent = 0;
    mpfr_get_str(digits.data(), &exponent, 10, kSignificantDigits, bound, MPFR_RNDN);
    return {digits.data(), exponent};
}

Scientific scientific(const Probability& chance) {
    // Bounds that still differ at this precision enclose an exact half, which goes up.
    const mpfr_prec_t enough = detail::bitsOf(chance.total()) + detail::kFirstPrecision;
    for (mpfr_prec_t precision = detail::kFirstPrecision;; precision *= 2) {
        Scientific upper = roundedBound(chance, precision, MPFR_RNDU);
        if (precision >= enough || upper == roundedBound(chance, precision, MPFR_RNDD)) {
            return upper;
        }
    }
}

} // namespace

std::string csvDecimal(const Probability& chance) {
    if (chance.isImpossible()) {
        return "0";
    }
    auto [digits, exponent] = scientific(chance);
    digits.erase(digits.find_last_not_of('0') + 1);
    if (exponent > 0) {
        return "1";
    }
    if (-exponent <= kMostLeadingZeros) {
        return "0." + std::string(static_cast<std::size_t>(-exponent), '0') + digits;
    }
    if (digits.size() > 1) {
        digits.insert(1, 1, '.');
    }
    return digits + "e" + std::to_string(exponent - 1);
}

std::string toCsv(const Distribution& distribution) {
    internal::TableWriter table;
    table.text("value").text("exactly").text("at_least").text("at_most").endRow();
    internal::forEachChance(distribution, [&](Outcome outcome, const auto&... chances) {
        table.whole(outcome);
        (table.chance(chances), ...);
        table.endRow();
    });
    return table.take();
}

} // namespace alea
