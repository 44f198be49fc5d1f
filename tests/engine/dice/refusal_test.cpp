#include "engine/dice/detail/messages.h"
#include "engine/dice/formulas.h"
#include "engine/random/generator.h"

#include <gtest/gtest.h>

#include <algorithm>

namespace alea::dice {
namespace {

using namespace msg::dice;

struct Refused {
    std::string text;
    Template cause;
    /// From 1; 0 where any place will do.
    std::size_t column = 0;
};

void expectRefused(const std::vector<Refused>& cases, const ParseOptions& options = {}) {
    for (const auto& [text, cause, column] : cases) {
        SCOPED_TRACE(text.substr(0, 80));
        const auto formula = Formula::parse(text, options);
        const auto result = formula ? formula->evaluate() : std::unexpected(formula.error());
        ASSERT_FALSE(result);
        EXPECT_TRUE(hasCause(result.error(), cause)) << result.error().english();
        ASSERT_TRUE(result.error().span());
        if (column != 0) {
            EXPECT_EQ(result.error().span()->start + 1, column);
        }
    }
}

std::string copies(const std::string& text, int count) {
    std::string all;
    for (int i = 0; i < count; ++i) {
        all += text;
    }
    return all;
}

TEST(Refusals, PointAtBadSyntax) {
    expectRefused({{"  ", kEmpty, 3},
                   {"2d6+", kEndsEarly, 5},
                   {"2d6 × × 2", kValueExpected, 7},
                   {"(2d6", kMissing, 5},
                   {"2d6)", kUnexpected, 4},
                   {"3 d6", kOperatorExpected, 3},
                   {"1 2", kOperatorExpected, 3},
                   {"d6*1.5", kNotWhole, 5},
                   {"d6+str", kUnknownName, 4},
                   {"d6 [fire", kOpenLabel, 4},
                   {"d6\xff", kNotText, 3},
                   {"1<2<3", kChainedComparison, 4},
                   {"let d = 1 in d", kReservedName, 5},
                   {"if(1, 2)", kArgumentCount, 1},
                   {"max(2d20)", kTwoOrMore, 1},
                   {"ceil(d6/2+1)", kInnerDivision, 8},
                   {"round((d6/2)/2)", kInnerDivision, 10}});
}

TEST(Refusals, PointAtBadDiceAndModifiers) {
    expectRefused({{"2d0", kNoSides, 2},
                   {"d{3..1}", kBackwardRange, 3},
                   {"1d20 d4", kLooseDrop, 6},
                   {"2d6 x 10", kLooseExplosion, 5},
                   {"d6rr<7", kEndlessReroll, 3},
                   {"d1!", kAlwaysExplodes, 3},
                   {"2d6x10", kNeverExplodes, 4},
                   {"3d6cs>=10", kNeverCounts, 4},
                   {"{d4, d6}cs7", kNeverCounts, 9},
                   {"3d6cs", kConditionExpected, 4},
                   {"3d6f1", kFailuresAlone, 4},
                   {"2d6ro <=2", kLooseCondition, 7},
                   {"{4d6}kh3", kGroupOfOne, 1},
                   {"{d4, d6}!", kGroupModifier, 9},
                   {"d6!p", kUnknownModifier, 3},
                   {"1d6!<>1", kUnequalExplosion, 5},
                   {"d6x==6", kUnequalExplosion, 4},
                   {"d6!xo", kSecondExplosion, 4},
                   {"4d6r1!kh3", kWithExplodingKeep, 4},
                   {"4d6kh3r1kh2", kBetweenKeeps, 7}});
    expectRefused({{"3d6>=10", kNeverCounts, 4}, {"d2r1r2", kEndlessReroll, 3}}, kRoll20);
    EXPECT_EQ(oddsOf("3d6!!cs>=10").max(), 3);
}

TEST(Refusals, PointAtWhatTheDiceMayDo) {
    expectRefused({{"(d4-2)d6", kNegativeCount, 1},
                   {"repeat(dF, d6)", kNegativeCount, 8},
                   {"6/(d6-1)", kDivisionByZero, 3},
                   {"9223372036854775808", kOverflow, 1},
                   {"d6*2000000000000000000", kOverflow, 1},
                   {"2d{1, 9223372036854775807}", kOverflow, 1},
                   {"(-9223372036854775807-1)/-1", kOverflow, 1}});
}

TEST(Limits, AreNamed) {
    expectRefused({{copies("1+", 1000) + "1", kTooLong, 2001},
                   {copies("(", 65) + "1" + copies(")", 65), kTooNested, 65},
                   {"10001d6", kTooManyDice, 1},
                   {"d1000001", kTooManyOutcomes, 1},
                   {"10000d1000", kTooManyOutcomes, 1},
                   {"10000d100", kTooMuchMemory, 1},
                   {"repeat(1000000000000, d6)", kTooManyOutcomes, 1},
                   {"5000d20kh2500", kTooMuchWork, 1},
                   {"let a = d1000 in let b = d1000 in let c = d1000 in a*b+b*c+a*c", kTooMuchWork},
                   {"200d20r50<5kh100", kTooMuchWork, 1}});
    EXPECT_EQ(test::refusalOf(Formula::parse("d6", {.depth = 101})),
              "The limit on explosions must be from 0 to 100, not 101.");
}

TEST(Limits, CanBeReached) {
    EXPECT_EQ(oddsOf(copies("1+", 999) + "10").max(), 1009);
    EXPECT_EQ(oddsOf(copies("(", 64) + "1" + copies(")", 64)).max(), 1);
    EXPECT_EQ(oddsOf("10000d2").size(), 10'001U);
    EXPECT_EQ(oddsOf("d1000000").size(), 1'000'000U);
    EXPECT_EQ(oddsOf("d{-9223372036854775807, 9223372036854775806} + d{0, 1}").size(), 4U);
}

TEST(Limits, ShrinkWithTheAllowance) {
    EXPECT_TRUE(parsed("30d20kh15").evaluate());
    EXPECT_FALSE(parsed("30d20kh15").evaluate({.allowance = 1e-5}));
}

TEST(Evaluation, ReportsRisingProgress) {
    std::vector<double> reports;
    const auto record = [&](double share) { reports.push_back(share); };
    ASSERT_TRUE(parsed("100d20kh50").evaluate({.progress = record}));
    EXPECT_TRUE(std::ranges::is_sorted(reports));
    EXPECT_LT(reports.at(0), 0.1);
    EXPECT_GT(reports.back(), 0.5);
    EXPECT_LE(reports.back(), 1);
}

TEST(Evaluation, StopsAtTheNextCheck) {
    std::stop_source source;
    int reports = 0;
    const auto stopAtThird = [&](double) { return ++reports == 3 && source.request_stop(); };
    const auto result =
        parsed("300d20kh150").evaluate({.stop = source.get_token(), .progress = stopAtThird});
    ASSERT_FALSE(result);
    EXPECT_TRUE(result.error().is(kStopped));
    EXPECT_EQ(reports, 3);
}

TEST(Limits, TooManyRollsAreRefusedAfterASampleOfThem) {
    Generator generator(1);
    EXPECT_THAT(test::refusalOf(Formula::parse("1000d6")->rollTotals(generator, 1'000'000)),
                testing::HasSubstr("limit"));
}

TEST(Evaluation, AsksBeforeItTakesMemory) {
    double most = 0;
    const auto grant = [&](double bytes) { return (most = std::max(most, bytes)) < 5e6; };
    EXPECT_TRUE(parsed("3d6").evaluate({.reserve = grant}));
    EXPECT_EQ(most, 0);
    EXPECT_TRUE(parsed("150d100").evaluate({.reserve = grant}));
    EXPECT_GT(most, 2e6);
    const auto refused = parsed("3000d100").evaluate({.reserve = grant});
    ASSERT_FALSE(refused);
    EXPECT_TRUE(refused.error().is(kMemoryInUse));
}

TEST(Refusals, PointAtAByteThatIsNoText) {
    expectRefused({{"d6 [ö\xF6]", kNotText, 6}, {"d6\xE2\x88", kNotText, 3}});
    EXPECT_EQ(oddsOf("d6 [a🎲\uFFFD]").max(), 6);
}

} // namespace
} // namespace alea::dice
