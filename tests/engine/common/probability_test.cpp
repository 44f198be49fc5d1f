#include "engine/probability/percent.h"
#include "support/support.h"

#include <gtest/gtest.h>

namespace alea {
namespace {

std::string shown(const mpz_class& ways, const mpz_class& total) {
    return englishPercent(toPercent({ways, total}));
}

mpz_class powerOfTen(unsigned exponent) {
    return mpz_class('1' + std::string(exponent, '0'));
}

TEST(Percent, RoundsHalfUpFromTheExactValue) {
    EXPECT_EQ(shown(1, 6), "16.67%");
    EXPECT_EQ(shown(1, 32), "3.13%");
    EXPECT_EQ(shown(3125 * powerOfTen(40) - 1, powerOfTen(45)), "3.12%");
}

TEST(Percent, OnlyCertaintyAndImpossibilityAreRound) {
    EXPECT_EQ(shown(0, 7), "0.00%");
    EXPECT_EQ(shown(7, 7), "100.00%");
    EXPECT_EQ(shown(1, powerOfTen(2000)), "< 0.01%");
    EXPECT_EQ(shown(powerOfTen(2000) - 1, powerOfTen(2000)), "> 99.99%");
    EXPECT_EQ(shown(1, 10'000), "0.01%");
    EXPECT_EQ(shown(9'999, 10'000), "99.99%");
}

TEST(Probability, StaysUnreducedAndComparesByValue) {
    const Probability seven(6, 36);
    EXPECT_EQ(seven.ways(), 6);
    EXPECT_EQ(seven, Probability(1, 6));
    EXPECT_LT(seven, Probability(1, 5));
    EXPECT_EQ(seven.complement().reduced(), mpq_class(5, 6));
}

TEST(Probability, HasALogarithmWhereADoubleIsZero) {
    const Probability tiny(1, powerOfTen(2000));
    EXPECT_EQ(tiny.toDouble(), 0);
    EXPECT_NEAR(tiny.log10(), -2000, 1e-9);
}

TEST(Decimal, RoundsHalvesAwayFromZero) {
    EXPECT_EQ(toDecimal(mpq_class(1, 8), 2), "0.13");
    EXPECT_EQ(toDecimal(mpq_class(-1, 8), 2), "-0.13");
    EXPECT_EQ(toDecimal(mpq_class(7), 3), "7.000");
}

} // namespace
} // namespace alea
