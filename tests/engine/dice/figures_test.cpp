#include "engine/dice/formulas.h"
#include "engine/probability/csv.h"
#include "engine/probability/repetition.h"
#include "engine/probability/statistics.h"

#include <gtest/gtest.h>

#include <cmath>

namespace alea::dice {
namespace {

TEST(Distributions, AnswerAnyTarget) {
    const Distribution odds = oddsOf("d{-5, 0:2, 1000000000000}");
    EXPECT_EQ(odds.chance(Comparison::Exactly, 0), Probability(1, 2));
    EXPECT_EQ(odds.chance(Comparison::Exactly, 1), Probability(0, 1));
    EXPECT_EQ(odds.chance(Comparison::AtLeast, 0), Probability(3, 4));
    EXPECT_EQ(odds.chance(Comparison::AtMost, -1), Probability(1, 4));
    EXPECT_TRUE(odds.chance(Comparison::AtMost, -6).isImpossible());
    EXPECT_TRUE(odds.chance(Comparison::AtLeast, -6).isCertain());
}

TEST(Distributions, SumAcrossCheckpoints) {
    const Distribution odds = oddsOf("d400");
    for (int target = 1; target <= 400; ++target) {
        EXPECT_EQ(odds.chance(Comparison::AtMost, target), Probability(target, 400));
    }
    for (int percent = 0; percent <= 100; ++percent) {
        EXPECT_EQ(odds.percentile(percent), std::max(1, 4 * percent));
    }
}

TEST(Distributions, PlotTailsThatADoubleCannotHold) {
    const Distribution odds = oddsOf("1000d10");
    EXPECT_EQ(odds.plot(Comparison::Exactly).front(), 0);
    EXPECT_NEAR(odds.plotLog10(Comparison::AtLeast).back(), -1000, 1e-9);
    EXPECT_NEAR(odds.plotLog10(Comparison::AtMost)[1], std::log10(1001) - 1000, 1e-9);
    EXPECT_NEAR(odds.plot(Comparison::AtMost)[4400],
                odds.chance(Comparison::AtMost, 5400).toDouble(), 1e-12);
}

TEST(Statistics, GiveMedianModeAndDeviation) {
    const Statistics threeDice = statisticsOf(oddsOf("3d6"));
    EXPECT_EQ(threeDice.median, 10);
    EXPECT_EQ(threeDice.mode, 10);
    EXPECT_EQ(threeDice.modeCount, 2U);
    EXPECT_EQ(toDecimal(threeDice.deviation(4), 4), "2.9580");
    EXPECT_EQ(statisticsOf(oddsOf("d2")).deviation(0), 1) << "a half goes up";
}

TEST(Repetition, RoundsAsTheExactValueDoes) {
    const Distribution odds = oddsOf("60d6");
    for (Outcome target = 55; target <= 365; target += 5) {
        const Probability single = odds.chance(Comparison::AtLeast, target);
        for (const int rolls : {1, 7, 100}) {
            EXPECT_EQ(atLeastOncePercent(single, rolls), toPercent(atLeastOnce(single, rolls)));
        }
    }
    EXPECT_NEAR(atLeastOnceCurve({1, 6}, 2).at(1), 11.0 / 36, 1e-15);
}

TEST(Repetition, FindsTheFewestRolls) {
    for (int ways = 1; ways <= 20; ++ways) {
        for (const int percent : {19, 50, 75, 90, 99}) {
            const Probability single(ways, 20);
            const auto rolls = static_cast<int>(rollsNeeded(single, percent).value().get_si());
            EXPECT_GE(atLeastOnce(single, rolls), Probability(percent, 100));
            EXPECT_LT(atLeastOnce(single, rolls - 1), Probability(percent, 100));
        }
    }
    EXPECT_FALSE(rollsNeeded({0, 6}, 50));
}

TEST(Repetition, CountsRollsForAFarTail) {
    const Probability tail = oddsOf("1000d10").chance(Comparison::Exactly, 1000);
    const std::string rolls = rollsNeeded(tail, 50).value().get_str();
    EXPECT_EQ(rolls.size(), 1000U);
    EXPECT_TRUE(rolls.starts_with("69314718055994530941723212145817656807")) << "log 2";
}

TEST(Csv, HasRoundedDecimals) {
    EXPECT_EQ(toCsv(oddsOf("d{-1, 2:2}")), "value,exactly,at_least,at_most\n"
                                           "-1,0.333333333333333,1,0.333333333333333\n"
                                           "2,0.666666666666667,0.666666666666667,1\n");
    EXPECT_EQ(csvDecimal({0, 5}), "0");
    EXPECT_EQ(csvDecimal({1, 200}), "0.005");
    EXPECT_EQ(csvDecimal({3, mpz_class("2" + std::string(2000, '0'))}), "1.5e-2000");
}

} // namespace
} // namespace alea::dice
