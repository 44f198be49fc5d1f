#include "engine/dsa/attribute_check.h"
#include "engine/dsa/contest.h"
#include "engine/dsa/cumulative.h"
#include "support/support.h"

#include <gmock/gmock.h>

namespace alea::dsa {
namespace {

using test::refusalOf;
using testing::HasSubstr;
using enum CheckOutcome::Kind;

Check climbing(Rules rules, int value = 7, int modifier = 0) {
    return {.rules = rules, .attributes = {12, 13, 14}, .value = value, .modifier = modifier};
}

CheckOutcome rolled(const Check& check, const Faces& faces) {
    return judge(check, faces).value().outcome;
}

TEST(Basic, ExplainsEachDie) {
    const Verdict verdict = *judge(climbing(Rules::Basic), {3, 17, 14});
    EXPECT_EQ(verdict.outcome, (CheckOutcome{Pass, 3}));
    EXPECT_EQ(verdict.costs, (std::array{0, 4, 0}));
    EXPECT_EQ(rolled(climbing(Rules::Basic, 0), {1, 1, 20}), (CheckOutcome{Failure}));
}

TEST(Editions, NameThreeOfAKind) {
    for (const Rules rules : {Rules::Dsa41, Rules::Dsa5}) {
        EXPECT_TRUE(judge(climbing(rules), {1, 1, 1})->triple);
        EXPECT_TRUE(judge(climbing(rules), {20, 20, 20})->triple);
        EXPECT_FALSE(judge(climbing(rules), {1, 1, 2})->triple);
    }
}

TEST(CheckRules, AModifierOfDsa5LeavesTheTalentValueAlone) {
    EXPECT_EQ(effective(climbing(Rules::Dsa5, 7, -2)), (Effective{{10, 11, 12}, 7, 7}));
    EXPECT_EQ(rolled(climbing(Rules::Dsa5, 7, -2), {10, 11, 12}), (CheckOutcome{Pass, 3}));
}

TEST(CheckRules, ASpecialisationDoesNotEaseTheDice) {
    for (const Rules rules : {Rules::Dsa41, Rules::Dsa5}) {
        Check check = climbing(rules);
        check.specialised = true;
        EXPECT_EQ(effective(check), (Effective{{12, 13, 14}, 9, 9}));
    }
}

TEST(CheckRules, ABotchHasNoQuality) {
    EXPECT_EQ(rolled(climbing(Rules::Dsa5, 25), {20, 20, 1}), (CheckOutcome{Botch, 0}));
}

TEST(CheckRules, RoutineNeedsThirteenInEveryAttribute) {
    Check check = climbing(Rules::Dsa5, 13);
    EXPECT_FALSE(routine(check));
    check.modifier = 3;
    EXPECT_FALSE(routine(check));
    check.attributes[0] = 13;
    EXPECT_EQ(routine(check), (CheckOutcome{Pass, 3}));
}

TEST(Routine, NeedsMoreSkillTheHarderTheCheckIs) {
    for (const auto& [modifier, needed] : {std::pair{4, 1}, {3, 1}, {1, 7}, {0, 10}, {-3, 19}}) {
        Check check{.rules = Rules::Dsa5,
                    .attributes = {13, 13, 13},
                    .value = needed,
                    .modifier = modifier};
        EXPECT_TRUE(routine(check)) << modifier;
        --check.value;
        EXPECT_FALSE(routine(check)) << modifier;
    }
    EXPECT_FALSE(
        routine({.rules = Rules::Dsa5, .attributes = {13, 13, 13}, .value = 10, .penalty = 1}));
    EXPECT_FALSE(routine({.rules = Rules::Dsa41, .attributes = {13, 13, 13}, .value = 20}));
}

TEST(CheckRules, TheOddsUseTheShiftThatTheRollUses) {
    Check check = climbing(Rules::Dsa5, 0);
    check.shifts = {0, -2, 1};
    EXPECT_EQ(judge(check, {12, 12, 15})->costs, (std::array{0, 1, 0}));
    EXPECT_EQ(odds(check).cases(), odds(Check{Rules::Dsa5, {12, 11, 15}}).cases());
}

TEST(CheckRules, ANegativeTalentValueCanPass) {
    EXPECT_EQ(rolled(climbing(Rules::Dsa41, -2), {10, 11, 12}), (CheckOutcome{Pass, 1}));
    EXPECT_EQ(rolled(climbing(Rules::Dsa41, -2), {11, 2, 2}), (CheckOutcome{Failure}));
}

TEST(CheckRules, AnEasingGivesNoMorePointsThanTheTalentValue) {
    EXPECT_EQ(rolled(climbing(Rules::Dsa41, 4, -5), {3, 4, 5}), (CheckOutcome{Pass, 4}));
    EXPECT_TRUE(odds(climbing(Rules::Dsa41, 4, -5)).atLeast(5).isImpossible());
}

TEST(CheckRules, TenQualityLevelsAreASuccess) {
    const Cumulative six = Cumulative::begin(climbing(Rules::Dsa5, 18), 2)->after({Pass, 6});
    EXPECT_EQ(six.after({Pass, 4}).status(), Cumulative::Status::Success);
    EXPECT_EQ(six.after({Pass, 3}).status(), Cumulative::Status::Partial);
    EXPECT_EQ(six.after({Botch}).total(), 0);
}

TEST(CheckRules, AptitudeCostsNoFatePoint) {
    Check check = climbing(Rules::Dsa5);
    check.traits.aptitude = true;
    const Attempt first = *Attempt::begin(check, {18, 17, 2});
    ASSERT_EQ(first.next(), Attempt::Next::Aptitude);
    const Attempt second = *first.reroll(first.rerolls().front(), std::array{19});
    EXPECT_EQ(second.verdict().faces, (Faces{18, 17, 2}));
    EXPECT_FALSE(second.spentFatePoint());
    EXPECT_EQ(second.next(), Attempt::Next::FateReroll);
    EXPECT_EQ(Attempt::begin(check, {20, 20, 2})->next(), Attempt::Next::Nothing);
}

TEST(Attempts, IncompetenceTakesTheBestDieAndCannotBeWaived) {
    Check check = climbing(Rules::Dsa5);
    check.traits.incompetent = true;
    const Attempt first = *Attempt::begin(check, {5, 6, 9});
    EXPECT_FALSE(first.waiveAptitude());
    EXPECT_FALSE(first.reroll({{1}, {}}, std::array{19}));
    EXPECT_EQ(first.reroll({{0}, {}}, std::array{19})->verdict().faces, (Faces{19, 6, 9}));
}

TEST(Attempts, AFatePointWorksOnce) {
    const Attempt failed = *Attempt::begin(climbing(Rules::Dsa5), {18, 17, 2});
    EXPECT_FALSE(failed.raiseQuality());
    EXPECT_THAT(refusalOf(failed.reroll({{0, 1}, {}}, std::array{3})), HasSubstr("2 faces"));
    const Attempt again = *failed.reroll({{0, 1}, {}}, std::array{19, 19});
    EXPECT_EQ(again.verdict().faces, (Faces{19, 19, 2}));
    EXPECT_EQ(again.next(), Attempt::Next::Nothing);

    const Attempt raised = *Attempt::begin(climbing(Rules::Dsa5), {2, 2, 2})->raiseQuality();
    EXPECT_EQ(raised.verdict().outcome.result, 4);
    EXPECT_FALSE(raised.raiseQuality());
    EXPECT_FALSE(Attempt::begin(climbing(Rules::Dsa5, 16), {2, 2, 2})->raiseQuality());
}

TEST(Faces, AreReadWithAnySeparatorAndRefusedWithTheCause) {
    EXPECT_EQ(*parseFaces(" 3,17 / 14;", {3, 3}), (std::vector{3, 17, 14}));
    EXPECT_EQ(refusalOf(parseFaces("3 21 14", {3, 3})),
              "A die's face must be from 1 to 20, not 21.");
    EXPECT_EQ(refusalOf(parseFaces("3 17", {3, 3})), "This takes 3 faces, not 2.");
    EXPECT_THAT(refusalOf(parseFaces("3 x 4", {3, 3})), HasSubstr("whole number"));
    EXPECT_THAT(refusalOf(judge(climbing(Rules::Dsa5), {0, 1, 1})), HasSubstr("from 1 to 20"));
}

TEST(AttributeChecks, AskForAConfirmationInDsa5Only) {
    const AttributeCheck five{.rules = Rules::Dsa5, .attribute = 12};
    EXPECT_THAT(refusalOf(judge(five, 1, std::nullopt)), HasSubstr("second die"));
    EXPECT_EQ(judge(five, 1, 12), (CheckOutcome{Critical}));
    EXPECT_EQ(judge(five, 20, 12), (CheckOutcome{Failure}));
    EXPECT_FALSE(judge(five, 5, 12));
    EXPECT_EQ(judge({.rules = Rules::Dsa41, .attribute = 25}, 20, std::nullopt),
              (CheckOutcome{Failure}));
}

TEST(GroupChecks, OneBotchFailsAll) {
    EXPECT_EQ(groupTotal(std::array{CheckOutcome{Pass, 2}, CheckOutcome{Failure},
                                    CheckOutcome{Critical, 3}}),
              5);
    EXPECT_FALSE(groupTotal(std::array{CheckOutcome{Pass, 2}, CheckOutcome{Botch}}));
}

} // namespace
} // namespace alea::dsa
