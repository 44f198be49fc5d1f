#include "app/dice/calculator_fixture.h"
#include "app/dice/dice_text.h"
#include "app/dice/odds/distribution_text.h"
#include "app/dice/odds/repetition_text.h"
#include "app/dice/odds/worked_sum.h"
#include "engine/random/generator.h"

namespace alea::app {
namespace {

TEST_F(Calculator, ReducesFractionsThatCountNoDice) {
    dice.setRolls(2);
    EXPECT_EQ(RepetitionText::curveHeadline(report()).tiles.front().detail,
              "1 − (5/6)² = 11/36 · half the time within 4 rolls");
    EXPECT_EQ(DistributionText::headline(report()).tiles.front().detail, "6 of 36 · 1 in 6");
    dice.setEntry(0, {"d6!"});
    dice.setComparison(Comparison::AtLeast);
    dice.setTarget(8);
    EXPECT_EQ(DistributionText::headline(report()).tiles.front().detail, "5/36 · about 1 in 7.2");
}

TEST_F(Calculator, HasTheWaysBesideThePercentages) {
    EXPECT_EQ(DistributionText::headers(report()).join('|'),
              "Total|Ways of 36|exactly|at least|at most");
    EXPECT_EQ(DistributionText::row(report(), 6).join('|'), "6|5|13.89%|72.22%|41.67%");
    dice.setEntry(0, {"3d6cs>=4"});
    dice.setTarget(1);
    EXPECT_EQ(DistributionText::row(report(), 1).at(1), "81");
    EXPECT_EQ(answer().ways.value().count, 81);
}

TEST_F(Calculator, ExpectsHits) {
    dice.setRolls(10);
    dice.showCard(SecondCard::Hits);
    const Headline::Tile tile = RepetitionText::hitsHeadline(report()).tiles.front();
    EXPECT_EQ(tile.figure, "1.67");
    EXPECT_EQ(tile.detail, "10 × 1/6 · no hit at all: 16.15%");
    EXPECT_EQ(RepetitionText::hitsChance(answer(), Comparison::Exactly, 2), "29.07%");
}

TEST_F(Calculator, TheCommonMistakeShowsNoSumThatRoundingMakesWrong) {
    EXPECT_TRUE(RepetitionText::mistake(answer(), 20).contains("20 × 1/6 = 333.33%"));
    dice.setDice(8);
    EXPECT_FALSE(RepetitionText::mistake(answer(), 10).contains("×"));
}

TEST_F(Calculator, ATipAtTheFarEndOfARareCurveIsExact) {
    dice.setDice(8);
    EXPECT_TRUE(RepetitionText::curveTip(report(), report().reach).endsWith("99.15%"));
}

TEST_F(Calculator, ARollIsShownAsItsWholeSum) {
    const std::vector<std::pair<const char*, const char*>> cases{
        {"1W{4}+2", "4 + 2 = 6"},
        {"2d{3}-1", "3 + 3 − 1 = 5"},
        {"10-2d{3}", "10 − (3 + 3) = 4"},
        {"2d{3}*2", "(3 + 3) × 2 = 12"},
        {"2d{-1}+5", "−1 − 1 + 5 = 3"},
        {"3d{5}kh2", "5 + 5 = 10"},
        {"3d{5}cs>=5", "3✓ = 3"},
        {"2d{1}cs>=1f1+1", "0✓ + 1 = 1"},
        {"d{7}", "7"},
        {"/r 2d{4} # ärger", "4 + 4 = 8"},
        {"d{9}+7 >= 15", "9 + 7 >= 15: yes"},
        {"repeat(2, d{4})", "repeat(2, d{4}) = 8"},
        {"40d{2}+1", "80 + 1 = 81"}};
    Generator generator(1);
    for (const auto& [formula, sum] : cases) {
        dice.setEntry(0, {formula});
        const SolvedFormula& odds = *answer().odds;
        EXPECT_EQ(workedSum(odds, odds.formula.roll(generator).value()), sum) << formula;
    }
}

} // namespace
} // namespace alea::app
