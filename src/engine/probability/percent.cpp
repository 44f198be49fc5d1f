#include "engine/probability/percent.h"

#include "engine/internal/big_integer.h"

namespace alea {
namespace {

constexpr int kHundredthsInWhole = 10'000;

mpz_class roundHalfUp(const mpz_class& numerator, const mpz_class& denominator) {
    return (2 * numerator + denominator) / (2 * denominator);
}

} // namespace

Percent toPercent(const Probability& chance) {
    const auto hundredths = static_cast<int>(
        internal::toInt64(roundHalfUp(chance.ways() * kHundredthsInWhole, chance.total())));
    if (hundredths == 0 && !chance.isImpossible()) {
        return {1, Percent::Bound::Below};
    }
    if (hundredths == kHundredthsInWhole && !chance.isCertain()) {
        return {kHundredthsInWhole - 1, Percent::Bound::Above};
    }
    return {hundredths, Percent::Bound::Rounded};
}

std::string englishPercent(Percent percent) {
    const char* const prefix = percent.bound == Percent::Bound::Below   ? "< "
                               : percent.bound == Percent::Bound::Above ? "> "
                                                                        : "";
    return prefix + toDecimal(mpq_class(percent.hundredths, 100), 2) + "%";
}

std::string toDecimal(const mpq_class& value, unsigned places) {
    const mpz_class scale = internal::raised(10, places);
    const mpz_class scaled = roundHalfUp(abs(value.get_num()) * scale, value.get_den());

    std::string digits = scaled.get_str();
    if (digits.size() <= places) {
        digits.insert(0, places + 1 - digits.size(), '0');
    }
    if (places > 0) {
        digits.insert(digits.size() - places, 1, '.');
    }
    return sgn(value) < 0 && scaled != 0 ? "-" + digits : digits;
}

} // namespace alea
