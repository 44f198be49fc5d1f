#include "app/check/check_table.h"
#include "app/check/check_text.h"
#include "app/check/log_model.h"
#include "app/check/log_text.h"
#include "app/check/outlook_text.h"
#include "app/check/play_text.h"

#include <QAbstractItemModelTester>
#include <QSignalSpy>

#include <gmock/gmock.h>

namespace alea::app {
namespace {

using dsa::Rules;
using test::CheckTable;
using test::refusalOf;
using testing::HasSubstr;

void setMode(CheckController& checks, CheckMode mode) {
    checks.edit([&](CheckInputs& inputs) { inputs.mode = mode; });
}

void setModifier(CheckController& checks, int modifier) {
    checks.edit([&](CheckInputs& inputs) { inputs.situation.modifier = modifier; });
}

const dsa::Cumulative& trackerOf(const CheckController& checks) {
    return checks.outlook().value().tracker.value().state;
}

TEST(CheckController, TheOddsTheTableAndTheRollShareTheirValues) {
    CheckTable table(Rules::Dsa5);
    const QSignalSpy situations(&table.checks, &CheckController::situationChanged);
    table.change([](hero::Hero& hero) { hero.life = {21, 29}; });
    table.checks.edit([](CheckInputs& inputs) {
        inputs.situation.modifier = 1;
        inputs.situation.shifts = {0, -2, 1};
    });
    EXPECT_EQ(situations.count(), 1);
    EXPECT_EQ(table.checks.outlook()->odds.success(), Probability(1467, 2000));
    EXPECT_EQ(hero::quickChance(table.hero(), *table.checks.talent(), table.checks.situation()),
              Probability(1467, 2000));
    EXPECT_EQ(derivationText(*table.checks.outlook()),
              "Against 12/11/15 with 7 points: modifier +1 (easier), −1 from Pain\u00A0I, "
              "shifts 0/−2/+1");
    ASSERT_TRUE(table.checks.roll("12 12 15"));
    EXPECT_EQ(table.hero().log.back().targets, (std::vector{12, 11, 15}));
}

TEST(CheckController, AnotherTalentResetsTheSituationAndAnEditKeepsIt) {
    CheckTable table(Rules::Dsa41);
    setModifier(table.checks, 3);
    ASSERT_TRUE(table.checks.roll());
    table.change([](hero::Hero& hero) { hero.life = {5, 30}; });
    EXPECT_EQ(table.checks.situation().modifier, 3);
    EXPECT_NE(table.checks.play(), nullptr);
    table.checks.selectTalent(table.hero().talents.back().id);
    EXPECT_EQ(table.checks.situation().modifier, 0);
    EXPECT_EQ(table.checks.play(), nullptr);
}

TEST(CheckController, SurvivesTheLossOfItsTalentAndOfItsRules) {
    CheckTable table(Rules::Dsa5);
    setMode(table.checks, CheckMode::Cumulative);
    ASSERT_TRUE(table.checks.roll("2 2 2"));
    table.change([](hero::Hero& hero) { hero.rules = Rules::Basic; });
    EXPECT_EQ(table.checks.outlook().value().odds.success(), Probability(803, 1000));
    table.change([](hero::Hero& hero) { hero.talents.clear(); });
    EXPECT_EQ(table.checks.subject(), Subject(FreeCheck()));
    EXPECT_TRUE(table.checks.roll());
}

TEST(CheckController, ARefusedStepNamesItsCauseAndChangesNothing) {
    CheckTable table(Rules::Dsa5);
    table.change([](hero::Hero& hero) { hero.fate.current = 1; });
    ASSERT_TRUE(table.checks.roll("18 17 2"));
    hero::Hero before = table.hero();
    EXPECT_THAT(refusalOf(table.checks.roll("3 21 4")), HasSubstr("from 1 to 20"));
    EXPECT_THAT(refusalOf(table.checks.advance(0, "0 3")), HasSubstr("from 1 to 20"));
    EXPECT_THAT(refusalOf(table.checks.setTrait(&dsa::Traits::fixedMatrix, true)),
                HasSubstr("Only DSA 4.1"));
    EXPECT_THAT(refusalOf(table.checks.takeRoutine()), HasSubstr("no routine"));
    EXPECT_EQ(table.hero(), before);

    table.change([](hero::Hero& hero) { hero.fate.current = 0; });
    before = table.hero();
    EXPECT_EQ(refusalOf(table.checks.advance()), "There is no fate point left.");
    EXPECT_EQ(headlineText(*table.checks.play()), "Failed by 3");
    setModifier(table.checks, -12);
    EXPECT_THAT(refusalOf(table.checks.roll()), HasSubstr("cannot be tried"));
    EXPECT_EQ(table.hero(), before);
}

TEST(CheckController, AFatePointCanBeUndoneOrTakenBackWithItsCheck) {
    CheckTable table(Rules::Dsa5);
    ASSERT_TRUE(table.checks.roll("18 17 2"));
    ASSERT_TRUE(table.checks.advance(0, "3 4"));
    EXPECT_EQ(table.hero().fate.current, 2);
    ASSERT_EQ(table.hero().log.size(), 1);
    EXPECT_THAT(
        logText(table.hero().log[0]).toStdString(),
        testing::EndsWith("Climbing: Passed, QS 3 · with a fate point · 3 4 2 against 12/13/14"));

    table.undo();
    EXPECT_EQ(headlineText(*table.checks.play()), "Failed by 3");
    ASSERT_TRUE(table.checks.advance(1));
    table.checks.takeBack(0);
    EXPECT_EQ(table.hero().fate.current, 3);
    EXPECT_TRUE(table.hero().log.empty());
    EXPECT_EQ(table.checks.play(), nullptr);
}

TEST(CheckController, AptitudeIsFreeAndAmendsTheLog) {
    CheckTable table(Rules::Dsa5);
    ASSERT_TRUE(table.checks.setTrait(&dsa::Traits::aptitude, true));
    EXPECT_THAT(refusalOf(table.checks.setTrait(&dsa::Traits::incompetent, true)),
                HasSubstr("both"));
    ASSERT_TRUE(table.checks.roll("18 17 2"));
    ASSERT_TRUE(table.checks.advance(0, "5"));
    EXPECT_EQ(table.hero().log.size(), 1);
    EXPECT_EQ(table.hero().log.at(0).faces, (std::vector{5, 17, 2}));
    EXPECT_EQ(table.hero().fate.current, 3);
}

TEST(KnownFaults, ATryThatAFatePointRescuedLeavesNoPenalty) {
    CheckTable table(Rules::Dsa5);
    setMode(table.checks, CheckMode::Cumulative);
    ASSERT_TRUE(table.checks.roll("18 17 2"));
    EXPECT_EQ(trackerOf(table.checks).failurePenalty(), 1);
    ASSERT_TRUE(table.checks.advance(0, "3 4"));
    EXPECT_EQ(trackerOf(table.checks).failurePenalty(), 0);
    EXPECT_EQ(trackerText(trackerOf(table.checks)), "Try 2 of 7 is next: 3 of 10 QS");
}

TEST(CheckController, TheTrackerOutlastsOtherChecksAndRewindsWithTheLog) {
    CheckTable table(Rules::Dsa5);
    const std::string climbing = table.checks.talent()->id;
    ASSERT_TRUE(table.checks.roll("2 2 2"));
    setMode(table.checks, CheckMode::Cumulative);
    ASSERT_TRUE(table.checks.roll("1 1 2"));
    table.checks.selectAttribute(dsa::Attribute::Courage);
    ASSERT_TRUE(table.checks.roll("5"));
    table.checks.takeBack(0);
    table.checks.selectTalent(climbing);
    EXPECT_EQ(trackerOf(table.checks).total(), 6);

    ASSERT_TRUE(table.checks.roll("2 2 2"));
    ASSERT_TRUE(table.checks.advance());
    EXPECT_EQ(trackerText(trackerOf(table.checks)), "Success in 2 tries: 10 of 10 QS");
    EXPECT_THAT(refusalOf(table.checks.roll()), HasSubstr("is over"));
    table.checks.takeBack(table.hero().log.size() - 1);
    EXPECT_EQ(trackerOf(table.checks).total(), 6);
    table.change([](hero::Hero& hero) { hero.conditions.fear = 4; });
    EXPECT_EQ(trackerOf(table.checks).status(), dsa::Cumulative::Status::Partial);
    table.checks.restartTracker();
    EXPECT_EQ(trackerOf(table.checks).total(), 0);
}

TEST(CheckController, TheLogKeepsItsLatestEntriesAndTheTrackerItsTries) {
    CheckTable table(Rules::Dsa41);
    table.change([](hero::Hero& hero) { hero.log.resize(499); });
    setMode(table.checks, CheckMode::Cumulative);
    for (int round = 0; round < 3; ++round) {
        ASSERT_TRUE(table.checks.roll("14 2 2"));
    }
    EXPECT_EQ(table.hero().log.size(), 500);
    EXPECT_EQ(trackerOf(table.checks).total(), 15);
    table.undo();
    EXPECT_EQ(trackerOf(table.checks).total(), 10);
}

TEST(CheckController, OpposesTypedValuesOrAnotherHero) {
    CheckTable table(Rules::Dsa5);
    table.checks.edit([](CheckInputs& inputs) {
        inputs.mode = CheckMode::Opposed;
        inputs.opposition.typed = {{13, 13, 13}, 5};
    });
    EXPECT_EQ(table.checks.outlook()->contest->odds.win, Probability(4201071, 8000000));
    EXPECT_THAT(refusalOf(table.checks.roll("2 2 2", "2 2")), HasSubstr("The opponent's dice"));
    ASSERT_TRUE(table.checks.roll("14 2 2", "2 2 2"));
    EXPECT_EQ(table.checks.play()->standing(), dsa::Standing::Draw);
    ASSERT_TRUE(table.checks.advance());
    EXPECT_TRUE(table.hero().log.back().won);

    hero::Hero twin = table.hero();
    table.checks.setOpponents({std::make_shared<hero::Hero>(hero::exampleHero("Basic")),
                               std::make_shared<hero::Hero>(twin)});
    ASSERT_EQ(table.checks.opponents().size(), 1);
    table.checks.edit(
        [&](CheckInputs& inputs) { inputs.opposition.hero = table.checks.opponents()[0]; });
    EXPECT_EQ(table.checks.outlook()->contest->odds.win,
              table.checks.outlook()->contest->odds.lose);
    twin.conditions.fear = 4;
    table.checks.setOpponents({std::make_shared<hero::Hero>(twin)});
    ASSERT_TRUE(table.checks.roll("2 2 2"));
    EXPECT_THAT(reasonText(*table.checks.play()).toStdString(), HasSubstr("opponent cannot try"));
}

TEST(CheckController, AnAttributeCheckIsConfirmedAndTakesAFatePoint) {
    CheckTable table(Rules::Dsa5);
    table.checks.selectAttribute(dsa::Attribute::Courage);
    EXPECT_THAT(refusalOf(table.checks.roll("20")), HasSubstr("second die"));
    ASSERT_TRUE(table.checks.roll("20 13"));
    EXPECT_EQ(headlineText(*table.checks.play()), "Botch");
    EXPECT_FALSE(table.checks.advance());
    ASSERT_TRUE(table.checks.roll("13"));
    ASSERT_TRUE(table.checks.advance(0, "12"));
    EXPECT_EQ(headlineText(*table.checks.play()), "Passed");
    EXPECT_EQ(table.hero().fate.current, 2);
    EXPECT_FALSE(table.checks.advance());
}

TEST(CheckController, AFreeCheckOwesNothingToTheHero) {
    CheckTable table(Rules::Dsa5);
    table.change([](hero::Hero& hero) { hero.conditions.fear = 4; });
    table.checks.selectFreeCheck();
    table.checks.edit([](CheckInputs& inputs) {
        inputs.freeValues = {{12, 13, 14}, 7};
        inputs.situation.shifts = {0, -2, 1};
    });
    EXPECT_EQ(table.checks.outlook()->odds.success(), Probability(1467, 2000));
    EXPECT_EQ(table.checks.situation(), hero::Situation());
    ASSERT_TRUE(table.checks.roll("18 17 2"));
    ASSERT_TRUE(table.checks.advance());
    EXPECT_EQ(table.hero().fate.current, 3);
}

TEST(CheckController, TypedValuesComeBackUnlessTheSettingsAreBad) {
    CheckTable table(Rules::Dsa41);
    table.checks.edit([](CheckInputs& inputs) {
        inputs.freeValues = {{9, 10, 11}, -3};
        inputs.tries = 12;
    });
    table.home.context().settings().setValue("check/goal", 0);
    CheckController next(table.home.context());
    next.setHero("alrik", std::make_shared<hero::Hero>(table.hero()));
    EXPECT_EQ(next.inputs().freeValues, (TypedValues{{9, 10, 11}, -3}));
    EXPECT_EQ(next.inputs().tries, 12);
    EXPECT_EQ(next.inputs().goal, CheckInputs().goal);
}

TEST(LogModel, ListsTheLatestCheckFirst) {
    CheckTable table(Rules::Dsa41);
    ASSERT_TRUE(table.checks.roll("20 20 2"));
    setModifier(table.checks, 3);
    ASSERT_TRUE(table.checks.roll("2 2 2"));
    LogModel model;
    const QAbstractItemModelTester tester(&model,
                                          QAbstractItemModelTester::FailureReportingMode::Fatal);
    model.setLog(table.hero().log);
    ASSERT_EQ(model.rowCount(), 2);
    EXPECT_THAT(model.index(0).data().toString().toStdString(),
                HasSubstr("Climbing +3 (harder): Passed, 4 TaP*"));
    EXPECT_THAT(model.index(1).data().toString().toStdString(), HasSubstr("Botch"));
}

TEST(CheckController, EachHeroAndTalentKeepsItsOwnCumulativeCheck) {
    CheckTable table(Rules::Dsa5);
    setMode(table.checks, CheckMode::Cumulative);
    ASSERT_TRUE(table.checks.roll("2 2 2"));
    table.checks.selectTalent("TAL_7");
    setMode(table.checks, CheckMode::Cumulative);
    ASSERT_TRUE(table.checks.roll("2 2 2"));
    EXPECT_EQ(trackerOf(table.checks).total(), 2);

    CheckController later(table.home.context());
    later.setHero("alrik", std::make_shared<hero::Hero>(table.hero()));
    later.selectTalent("TAL_3");
    EXPECT_EQ(trackerOf(later).total(), 3);
}

TEST(CheckController, ARollWithAptitudeIsLoggedEvenIfThePlayerMovesOn) {
    CheckTable table(Rules::Dsa5);
    ASSERT_TRUE(table.checks.setTrait(&dsa::Traits::aptitude, true));
    ASSERT_TRUE(table.checks.roll("2 2 2"));
    table.checks.selectTalent("TAL_7");
    ASSERT_EQ(table.hero().log.size(), 1);
    EXPECT_EQ(table.hero().log[0].result, 3);
}

TEST(CheckController, AgainstAnOpponentAdviceGivesTheChanceToWin) {
    CheckTable table(Rules::Dsa5);
    table.checks.edit([](CheckInputs& inputs) {
        inputs.mode = CheckMode::Opposed;
        inputs.opposition.typed = {{13, 13, 13}, 5};
    });
    ASSERT_TRUE(table.checks.roll("2 19 18", "2 2 2"));
    // Only QS 3 beats the opponent's 2, so neither new die may cost anything.
    const dsa::Reroll& best = table.checks.play()->rerolls().front();
    EXPECT_THAT(best.dice, testing::ElementsAre(1, 2));
    EXPECT_EQ(best.success, Probability(13 * 14, 400));
}

TEST(CheckController, MoreTriesOnAnotherTalentReviveNoEndedCheck) {
    CheckTable table(Rules::Dsa5);
    setMode(table.checks, CheckMode::Cumulative);
    table.checks.edit([](CheckInputs& inputs) { inputs.tries = 1; });
    ASSERT_TRUE(table.checks.roll("2 2 2"));
    table.checks.selectTalent("TAL_7");
    table.checks.edit([](CheckInputs& inputs) { inputs.tries = 7; });
    table.checks.selectTalent("TAL_3");
    EXPECT_EQ(table.checks.inputs().mode, CheckMode::Single);
}

} // namespace
} // namespace alea::app
