#include "engine/dice/formulas.h"
#include "engine/probability/percent.h"
#include "engine/probability/statistics.h"

#include <gmock/gmock.h>

#include <sstream>

namespace alea::dice {
namespace {

TEST(DiceReference, EveryCaseHasItsRangeMeanAndVariance) {
    std::istringstream table(test::contentOf(test::sourcePath("tests/fixtures/dice/cases.tsv")));
    std::string text;
    std::getline(table, text);
    int cases = 0;
    for (; std::getline(table >> std::ws, text, '\t'); ++cases) {
        SCOPED_TRACE(text);
        std::string dialect;
        Outcome min = 0;
        Outcome max = 0;
        mpq_class mean;
        mpq_class variance;
        table >> dialect >> min >> max >> mean >> variance;
        const Distribution odds = oddsOf(text, dialect == "roll20" ? kRoll20 : ParseOptions{});
        EXPECT_EQ(odds.min(), min);
        EXPECT_EQ(odds.max(), max);
        EXPECT_EQ(statisticsOf(odds).mean, mean);
        EXPECT_EQ(statisticsOf(odds).variance, variance);
    }
    EXPECT_EQ(cases, 60);
}

TEST(SliderCalculator, GivesTheReferenceFigures) {
    const auto figures = [](int dice, int target, int rolls) {
        const SumOdds odds = sumOdds({.dice = dice}, target, rolls).value();
        return odds.single.ways().get_str() + "/" + odds.single.total().get_str() + " " +
               englishPercent(toPercent(odds.single)) + " " +
               englishPercent(toPercent(odds.atLeastOnce));
    };
    EXPECT_EQ(figures(2, 7, 1), "6/36 16.67% 16.67%");
    EXPECT_EQ(figures(2, 7, 2), "6/36 16.67% 30.56%");
    EXPECT_EQ(figures(2, 7, 20), "6/36 16.67% 97.39%");
    EXPECT_EQ(figures(2, 7, 100), "6/36 16.67% > 99.99%");
    EXPECT_EQ(figures(3, 10, 10), "27/216 12.50% 73.69%");
    EXPECT_EQ(figures(3, 9, 1), "25/216 11.57% 11.57%");
    EXPECT_EQ(figures(8, 7, 1), "1/1679616 < 0.01% < 0.01%");
    EXPECT_EQ(sumOdds({}, 7, 2)->atLeastOnce, Probability(11, 36));
}

TEST(SliderCalculator, MovesAnImpossibleTargetAndSaysSo) {
    const Target raised = sumOdds({.dice = 8}, 7, 1)->target;
    EXPECT_EQ(raised.value, 8);
    EXPECT_THAT(raised.moved.value().english(), testing::HasSubstr("lowest possible, 8"));
    EXPECT_EQ(sumOdds({.dice = 1, .sides = 20, .bonus = -3}, 99, 1)->target.value, 17);
    EXPECT_FALSE(sumOdds({}, 12, 1)->target.moved);
}

TEST(SliderCalculator, NamesTheRangeThatItRefuses) {
    EXPECT_EQ(test::refusalOf(sumOdds({.dice = 9}, 7, 1)),
              "The number of dice must be from 1 to 8, not 9.");
    EXPECT_EQ(test::refusalOf(sumOdds({}, 7, 101)),
              "The number of rolls must be from 1 to 100, not 101.");
}

TEST(SliderCalculator, GoesToAFormulaAndBack) {
    for (int sides = kSidesRange.min; sides <= kSidesRange.max; ++sides) {
        const PlainSum sum{.dice = 1 + sides % 8, .sides = sides, .bonus = sides % 5 - 2};
        EXPECT_EQ(parsed(formulaText(sum)).plainSum(), sum) << formulaText(sum);
    }
    EXPECT_EQ(formulaText({3, 8, -2}, 'W'), "3W8-2");
    for (const char* text : {"9d6", "2d6!", "d66", "2d6*2", "2d6+100", "2d6+d4", "4dF", "7"}) {
        EXPECT_FALSE(parsed(text).plainSum()) << text;
    }
}

} // namespace
} // namespace alea::dice
