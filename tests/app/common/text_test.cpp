#include "app/common/languages.h"
#include "app/common/text.h"
#include "support/qt.h"

#include <gtest/gtest.h>

namespace alea::app {
namespace {

TEST(Text, CountsAreGroupedAndHugeOnesRounded) {
    EXPECT_EQ(countText(1'679'616), "1,679,616");
    EXPECT_EQ(countText(-12), "−12");
    EXPECT_EQ(countText(mpz_class("1234999999999999999")), "1.23\u00a0×\u00a010¹⁸");
    EXPECT_EQ(countText(mpz_class("9995000000000000000")), "1.00\u00a0×\u00a010¹⁹");
}

TEST(Text, DecimalsDropTheirTrailingZeros) {
    EXPECT_EQ(decimalText(mpq_class(700)), "700");
    EXPECT_EQ(decimalText(mpq_class(-21, 2)), "−10.5");
    EXPECT_EQ(decimalText(mpq_class(2, 3)), "0.67");
    EXPECT_EQ(decimalText(mpq_class(-1, 1000)), "0");
}

TEST(Text, OneInSaysWhenItIsRounded) {
    EXPECT_EQ(oneInText({6, 36}), "1 in 6");
    EXPECT_EQ(oneInText({11, 36}), "about 1 in 3.3");
    EXPECT_EQ(oneInText({0, 36}), "");
}

TEST(Text, PluralsWorkForAnyCount) {
    const Message rolls(Template{"test", "%n rolls", "%n roll"});
    EXPECT_EQ(toText(rolls.withCount(1)), "1 roll");
    EXPECT_EQ(toText(rolls.withCount(2)), "2 rolls");
    EXPECT_EQ(toText(rolls.withCount(5'000'000'000)), "5000000000 rolls");
}

TEST(Text, NumbersFollowTheLanguage) {
    EXPECT_EQ(percentText(Probability(1, 6)), "16.67%");
    const test::InLanguage german("de");
    EXPECT_EQ(percentText(Probability(1, 6)), "16,67\u00a0%");
    EXPECT_EQ(countText(1'679'616), "1.679.616");
}

TEST(Languages, AnyPortugueseLocaleGetsPortuguese) {
    EXPECT_EQ(bestLanguageFor({"pt-PT"}), "pt_BR");
    EXPECT_EQ(bestLanguageFor({"pt-AO", "de-DE"}), "pt_BR");
    EXPECT_EQ(bestLanguageFor({"fr-CH", "de-CH"}), "de");
    EXPECT_EQ(bestLanguageFor({"ja-JP"}), "en");
}

} // namespace
} // namespace alea::app
