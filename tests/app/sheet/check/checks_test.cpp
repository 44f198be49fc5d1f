#include "app/sheet/check/check_roll_text.h"
#include "app/sheet/check/check_table.h"
#include "app/sheet/check/check_text.h"
#include "app/sheet/check/prepared_check_text.h"
#include "app/sheet/log/log_model.h"
#include "app/sheet/log/log_text.h"
#include "support/model_tester.h"

#include <QAbstractItemModelTester>
#include <QSignalSpy>

#include <gmock/gmock.h>

namespace alea::app {
namespace {

using dsa::Rules;
using test::CheckTable;
using test::refusalOf;
using testing::HasSubstr;

void setMode(Checks& checks, CheckMode mode) {
    checks.form.edit([&](CheckInputs& inputs) { inputs.mode = mode; });
}

const dsa::Cumulative& trackerOf(const Checks& checks) {
    return checks.form.prepared().value().tracker.value().state;
}

TEST(Checks, TheOddsTheTableAndTheRollShareTheirValues) {
    CheckTable table(Rules::Dsa5);
    const QSignalSpy situations(&table.checks.form, &CheckForm::situationChanged);
    table.change([](hero::Hero& hero) { hero.life = {21, 29}; });
    table.checks.form.edit([](CheckInputs& inputs) {
        inputs.situation.modifier = 1;
        inputs.situation.shifts = {0, -2, 1};
    });
    EXPECT_EQ(situations.count(), 1);
    EXPECT_EQ(table.checks.form.prepared()->odds.success(), Probability(1467, 2000));
    EXPECT_EQ(
        hero::quickChance(table.hero(), *table.checks.form.talent(), table.checks.form.situation()),
        Probability(1467, 2000));
    EXPECT_EQ(derivationText(*table.checks.form.prepared()),
              "Against 12/11/15 with 7 FP: modifier +1, −1 from Pain\u00A0I, "
              "shifts 0/−2/+1");
    ASSERT_TRUE(table.checks.roller.roll("12 12 15"));
    EXPECT_EQ(table.hero().log.back().targets, (std::vector{12, 11, 15}));
}

TEST(Checks, AnotherTalentResetsTheSituationAndAnEditKeepsIt) {
    CheckTable table(Rules::Dsa41);
    table.checks.form.setModifier(3);
    ASSERT_TRUE(table.checks.roller.roll());
    table.change([](hero::Hero& hero) { hero.life = {5, 30}; });
    EXPECT_EQ(table.checks.form.situation().modifier, 3);
    EXPECT_NE(table.checks.roller.current(), nullptr);
    table.checks.form.select(table.hero().talents.back().id);
    EXPECT_EQ(table.checks.form.situation().modifier, 0);
    EXPECT_EQ(table.checks.roller.current(), nullptr);
}

TEST(Checks, SurvivesTheLossOfItsTalentAndOfItsRules) {
    CheckTable table(Rules::Dsa5);
    setMode(table.checks, CheckMode::Cumulative);
    ASSERT_TRUE(table.checks.roller.roll("2 2 2"));
    table.change([](hero::Hero& hero) { hero.rules = Rules::Basic; });
    EXPECT_EQ(table.checks.form.prepared().value().odds.success(), Probability(803, 1000));
    table.change([](hero::Hero& hero) { hero.talents.clear(); });
    EXPECT_EQ(table.checks.form.subject(), Subject(FreeCheck()));
    EXPECT_TRUE(table.checks.roller.roll());
}

TEST(Checks, ARefusedStepNamesItsCauseAndChangesNothing) {
    CheckTable table(Rules::Dsa5);
    table.change([](hero::Hero& hero) { hero.fate.current = 1; });
    ASSERT_TRUE(table.checks.roller.roll("18 17 2"));
    hero::Hero before = table.hero();
    EXPECT_THAT(refusalOf(table.checks.roller.roll("3 21 4")), HasSubstr("from 1 to 20"));
    EXPECT_THAT(refusalOf(table.checks.roller.advance(0, "0 3")), HasSubstr("from 1 to 20"));
    EXPECT_THAT(refusalOf(table.checks.form.setTrait(&dsa::Traits::fixedMatrix, true)),
                HasSubstr("Only DSA 4.1"));
    EXPECT_THAT(refusalOf(table.checks.roller.takeRoutine()), HasSubstr("no routine"));
    EXPECT_EQ(table.hero(), before);

    table.change([](hero::Hero& hero) { hero.fate.current = 0; });
    before = table.hero();
    EXPECT_EQ(refusalOf(table.checks.roller.advance()), "There is no fate point left.");
    EXPECT_EQ(headlineText(*table.checks.roller.current()), "Failed, 3 FP short");
    table.checks.form.setModifier(-12);
    EXPECT_THAT(refusalOf(table.checks.roller.roll()), HasSubstr("cannot be tried"));
    EXPECT_EQ(table.hero(), before);
}

TEST(Checks, ARerollNamesItsDiceByPlaceOnlyWhereTheirFacesWouldNotTell) {
    CheckTable table(Rules::Dsa5);
    ASSERT_TRUE(table.checks.roller.roll("18 18 2"));
    const CheckRoll& rolled = *table.checks.roller.current();
    QStringList choices;
    for (const dsa::Reroll& reroll : rolled.rerolls()) {
        choices << rerollText(rolled, reroll).section(": ", 1);
    }
    EXPECT_THAT(choices, testing::UnorderedElementsAre("re-roll 18, 18", "re-roll all", "re-roll 2",
                                                       "die 1", "die 2", "dice 1+3", "dice 2+3"));
}

TEST(Checks, AFatePointCanBeUndoneOrTakenBackWithItsCheck) {
    CheckTable table(Rules::Dsa5);
    ASSERT_TRUE(table.checks.roller.roll("18 17 2"));
    ASSERT_TRUE(table.checks.roller.advance(0, "3 4"));
    EXPECT_EQ(table.hero().fate.current, 2);
    ASSERT_EQ(table.hero().log.size(), 1);
    EXPECT_THAT(
        logLine(table.hero(), table.hero().log[0]).whole.toStdString(),
        testing::EndsWith("Climbing: Passed, QS 3 · with a fate point · 3 4 2 against 12/13/14"));
    EXPECT_EQ(logLine(table.hero(), table.hero().log[0]).result, "QS 3 · Fate");

    table.undo();
    EXPECT_EQ(headlineText(*table.checks.roller.current()), "Failed, 3 FP short");
    ASSERT_TRUE(table.checks.roller.advance(1));
    table.checks.play.takeBack({table.library.currentId(), false, 0});
    EXPECT_EQ(table.hero().fate.current, 3);
    EXPECT_TRUE(table.hero().log.empty());
    EXPECT_EQ(table.checks.roller.current(), nullptr);
}

TEST(Checks, AptitudeIsFreeAndAmendsTheLog) {
    CheckTable table(Rules::Dsa5);
    ASSERT_TRUE(table.checks.form.setTrait(&dsa::Traits::aptitude, true));
    EXPECT_THAT(refusalOf(table.checks.form.setTrait(&dsa::Traits::incompetent, true)),
                HasSubstr("both"));
    ASSERT_TRUE(table.checks.roller.roll("18 17 2"));
    ASSERT_TRUE(table.checks.roller.advance(0, "5"));
    EXPECT_EQ(table.hero().log.size(), 1);
    EXPECT_EQ(table.hero().log.at(0).faces, (std::vector{5, 17, 2}));
    EXPECT_EQ(table.hero().fate.current, 3);
}

TEST(Checks, ATryThatAFatePointRescuedLeavesNoPenalty) {
    CheckTable table(Rules::Dsa5);
    setMode(table.checks, CheckMode::Cumulative);
    ASSERT_TRUE(table.checks.roller.roll("18 17 2"));
    EXPECT_EQ(trackerOf(table.checks).failurePenalty(), 1);
    ASSERT_TRUE(table.checks.roller.advance(0, "3 4"));
    EXPECT_EQ(trackerOf(table.checks).failurePenalty(), 0);
    EXPECT_EQ(trackerText({Rules::Dsa5}, trackerOf(table.checks)),
              "Try 2 of 7 is next: 3 of 10 QS");
}

TEST(Checks, TheTrackerOutlastsOtherChecksAndRewindsWithTheLog) {
    CheckTable table(Rules::Dsa5);
    const std::string climbing = table.checks.form.talent()->id;
    ASSERT_TRUE(table.checks.roller.roll("2 2 2"));
    setMode(table.checks, CheckMode::Cumulative);
    ASSERT_TRUE(table.checks.roller.roll("1 1 2"));
    table.checks.form.select(dsa::Attribute::Courage);
    ASSERT_TRUE(table.checks.roller.roll("5"));
    table.checks.play.takeBack({table.library.currentId(), false, 0});
    table.checks.form.select(climbing);
    EXPECT_EQ(trackerOf(table.checks).total(), 6);

    ASSERT_TRUE(table.checks.roller.roll("2 2 2"));
    ASSERT_TRUE(table.checks.roller.advance());
    EXPECT_EQ(trackerText({Rules::Dsa5}, trackerOf(table.checks)),
              "Success in 2 tries: 10 of 10 QS");
    EXPECT_THAT(refusalOf(table.checks.roller.roll()), HasSubstr("is over"));
    table.checks.play.takeBack({table.library.currentId(), false, table.hero().log.size() - 1});
    EXPECT_EQ(trackerOf(table.checks).total(), 6);
    table.change([](hero::Hero& hero) { hero.conditions.fear = 4; });
    EXPECT_EQ(trackerOf(table.checks).status(), dsa::Cumulative::Status::Partial);
    table.checks.form.restartTracker();
    EXPECT_EQ(trackerOf(table.checks).total(), 0);
}

TEST(Checks, TheLogKeepsItsLatestEntriesAndTheTrackerItsTries) {
    CheckTable table(Rules::Dsa41);
    table.change([](hero::Hero& hero) { hero.log.resize(499); });
    setMode(table.checks, CheckMode::Cumulative);
    for (int round = 0; round < 3; ++round) {
        ASSERT_TRUE(table.checks.roller.roll("14 2 2"));
    }
    EXPECT_EQ(table.hero().log.size(), 500);
    EXPECT_EQ(trackerOf(table.checks).total(), 15);
    table.undo();
    EXPECT_EQ(trackerOf(table.checks).total(), 10);
}

TEST(Checks, OpposesTypedValuesOrAnotherHero) {
    CheckTable table(Rules::Dsa5);
    table.checks.form.edit([](CheckInputs& inputs) {
        inputs.mode = CheckMode::Opposed;
        inputs.opposition.typed = {{13, 13, 13}, 5};
    });
    EXPECT_EQ(table.checks.form.prepared()->contest->odds.win, Probability(4201071, 8000000));
    EXPECT_THAT(refusalOf(table.checks.roller.roll("2 2 2", "2 2")),
                HasSubstr("The opponent's dice"));
    ASSERT_TRUE(table.checks.roller.roll("14 2 2", "2 2 2"));
    EXPECT_EQ(table.checks.roller.current()->standing(), dsa::Standing::Draw);
    ASSERT_TRUE(table.checks.roller.advance());
    EXPECT_TRUE(table.hero().log.back().won);

    hero::Hero twin = table.hero();
    table.put("basic.alea", hero::exampleHero("Basic"));
    table.put("twin.alea", twin);
    ASSERT_EQ(table.checks.form.opponents().size(), 1);
    table.checks.form.edit(
        [&](CheckInputs& inputs) { inputs.opposition.heroId = table.checks.form.opponents()[0]; });
    EXPECT_EQ(table.checks.form.prepared()->contest->odds.win,
              table.checks.form.prepared()->contest->odds.lose);
    twin.conditions.fear = 4;
    table.put("twin.alea", twin);
    ASSERT_TRUE(table.checks.roller.roll("2 2 2"));
    EXPECT_THAT(reasonText(*table.checks.roller.current()).toStdString(),
                HasSubstr("opponent cannot try"));
}

TEST(Checks, AnOpponentIsKnownByIdThroughARenameAndBesideANamesake) {
    CheckTable table(Rules::Dsa5);
    hero::Hero other = table.hero();
    table.put("first.alea", other);
    table.put("second.alea", other);
    table.checks.form.edit([](CheckInputs& inputs) {
        inputs.mode = CheckMode::Opposed;
        inputs.opposition.heroId = "second.alea";
    });
    other.name = "Bosper";
    other.talents.front().value = 3;
    table.put("second.alea", other);
    EXPECT_EQ(table.checks.form.prepared()->contest->opponent.value, 3);
    table.library.change({{"second.alea", nullptr}}, {});
    EXPECT_EQ(table.checks.form.inputs().opposition.heroId, "");
}

TEST(Checks, AnAttributeCheckIsConfirmedAndTakesAFatePoint) {
    CheckTable table(Rules::Dsa5);
    table.checks.form.select(dsa::Attribute::Courage);
    EXPECT_THAT(refusalOf(table.checks.roller.roll("20")), HasSubstr("second die"));
    ASSERT_TRUE(table.checks.roller.roll("20 13"));
    EXPECT_EQ(headlineText(*table.checks.roller.current()), "Botch");
    EXPECT_FALSE(table.checks.roller.advance());
    ASSERT_TRUE(table.checks.roller.roll("13"));
    ASSERT_TRUE(table.checks.roller.advance(0, "12"));
    EXPECT_EQ(headlineText(*table.checks.roller.current()), "Passed");
    EXPECT_EQ(table.hero().fate.current, 2);
    EXPECT_FALSE(table.checks.roller.advance());
}

TEST(Checks, AFreeCheckOwesNothingToTheHero) {
    CheckTable table(Rules::Dsa5);
    table.change([](hero::Hero& hero) { hero.conditions.fear = 4; });
    table.checks.form.select(FreeCheck());
    table.checks.form.edit([](CheckInputs& inputs) {
        inputs.freeValues = {{12, 13, 14}, 7};
        inputs.situation.shifts = {0, -2, 1};
    });
    EXPECT_EQ(table.checks.form.prepared()->odds.success(), Probability(1467, 2000));
    EXPECT_EQ(table.checks.form.situation(), hero::Situation());
    ASSERT_TRUE(table.checks.roller.roll("18 17 2"));
    ASSERT_TRUE(table.checks.roller.advance());
    EXPECT_EQ(table.hero().fate.current, 3);
}

TEST(Checks, TypedValuesComeBackUnlessTheSettingsAreBad) {
    CheckTable table(Rules::Dsa41);
    table.checks.form.edit([](CheckInputs& inputs) {
        inputs.freeValues = {{9, 10, 11}, -3};
        inputs.tries = 12;
    });
    table.home.context().settings().setValue("check/goal", 0);
    const CheckForm next(table.home.context().settings(), table.library);
    EXPECT_EQ(next.inputs().freeValues, (TypedValues{{9, 10, 11}, -3}));
    EXPECT_EQ(next.inputs().tries, 12);
    EXPECT_EQ(next.inputs().goal, CheckInputs().goal);
}

TEST(LogModel, ListsTheLatestCheckFirst) {
    CheckTable table(Rules::Dsa41);
    ASSERT_TRUE(table.checks.roller.roll("20 20 2"));
    table.checks.form.setModifier(3);
    ASSERT_TRUE(table.checks.roller.roll("2 2 2"));
    LogModel model;
    const QAbstractItemModelTester tester(&model,
                                          QAbstractItemModelTester::FailureReportingMode::Fatal);
    model.setHeroes(table.library, table.library.ids());
    EXPECT_THAT(test::columnOf(model, LogModel::What),
                testing::ElementsAre("Climbing +3", "Climbing"));
    EXPECT_THAT(test::columnOf(model, LogModel::Outcome), testing::ElementsAre("4 TaP*", "Botch"));
}

TEST(Checks, EachHeroAndTalentKeepsItsOwnCumulativeCheck) {
    CheckTable table(Rules::Dsa5);
    setMode(table.checks, CheckMode::Cumulative);
    ASSERT_TRUE(table.checks.roller.roll("2 2 2"));
    table.checks.form.select("TAL_7");
    setMode(table.checks, CheckMode::Cumulative);
    ASSERT_TRUE(table.checks.roller.roll("2 2 2"));
    EXPECT_EQ(trackerOf(table.checks).total(), 2);

    Checks later(table.home.context(), table.library);
    later.form.select("TAL_3");
    EXPECT_EQ(trackerOf(later).total(), 3);
}

TEST(Checks, ARollWithAptitudeIsLoggedEvenIfThePlayerMovesOn) {
    CheckTable table(Rules::Dsa5);
    ASSERT_TRUE(table.checks.form.setTrait(&dsa::Traits::aptitude, true));
    ASSERT_TRUE(table.checks.roller.roll("2 2 2"));
    table.checks.form.select("TAL_7");
    ASSERT_EQ(table.hero().log.size(), 1);
    EXPECT_EQ(table.hero().log[0].result, 3);
}

TEST(Checks, AgainstAnOpponentAdviceGivesTheChanceToWin) {
    CheckTable table(Rules::Dsa5);
    table.checks.form.edit([](CheckInputs& inputs) {
        inputs.mode = CheckMode::Opposed;
        inputs.opposition.typed = {{13, 13, 13}, 5};
    });
    ASSERT_TRUE(table.checks.roller.roll("2 19 18", "2 2 2"));
    // Only QS 3 beats the opponent's 2, so neither new die may cost anything.
    const dsa::Reroll& best = table.checks.roller.current()->rerolls().front();
    EXPECT_THAT(best.dice, testing::ElementsAre(1, 2));
    EXPECT_EQ(best.success, Probability(13 * 14, 400));
}

TEST(Checks, MoreTriesOnAnotherTalentReviveNoEndedCheck) {
    CheckTable table(Rules::Dsa5);
    setMode(table.checks, CheckMode::Cumulative);
    table.checks.form.edit([](CheckInputs& inputs) { inputs.tries = 1; });
    ASSERT_TRUE(table.checks.roller.roll("2 2 2"));
    table.checks.form.select("TAL_7");
    table.checks.form.edit([](CheckInputs& inputs) { inputs.tries = 7; });
    table.checks.form.select("TAL_3");
    EXPECT_EQ(table.checks.form.inputs().mode, CheckMode::Single);
}

} // namespace
} // namespace alea::app
