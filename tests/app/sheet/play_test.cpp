#include "app/sheet/log/log_model.h"
#include "app/sheet/sheet.h"
#include "support/hero_files.h"
#include "support/model_tester.h"
#include "support/qt.h"

#include <gmock/gmock.h>

namespace alea::app {
namespace {

using hero::Pool;
using testing::ElementsAre;
using testing::HasSubstr;

/// A mage of DSA 5 with 32 life and 37 astral points, about to cast Bannbaladin for 8.
class Evening : public testing::Test {
protected:
    Evening() {
        test::watchModel(log);
        sheet.importer().importFiles({fromPath(test::heroFixturePath("optolith_sheet.json"))});
        mage = sheet.library().currentId();
        form.select("SPELL_6");
    }

    QStringList logged(int column) {
        log.setHeroes(sheet.library(), sheet.library().ids());
        return test::columnOf(log, column).replaceInStrings(QString(QChar::Nbsp), " ");
    }

    test::Home home;
    Sheet sheet{home.context()};
    CheckForm& form = sheet.checks().form;
    CheckRoller& roller = sheet.checks().roller;
    PlayController& play = sheet.play();
    HeroId mage;
    LogModel log;
};

TEST_F(Evening, ASpellIsPaidOnceAndAFailureByHalf) {
    ASSERT_TRUE(roller.roll("2 2 2"));
    ASSERT_TRUE(roller.pay());
    EXPECT_FALSE(roller.pay());
    EXPECT_EQ(sheet.hero().astral.current, 29);

    ASSERT_TRUE(roller.roll("19 19 18"));
    EXPECT_EQ(roller.next(), CheckRoll::Next::FateReroll);
    ASSERT_TRUE(roller.pay());
    EXPECT_EQ(roller.next(), CheckRoll::Next::Nothing);
    EXPECT_THAT(logged(LogModel::Outcome), ElementsAre("Failed · 4 AsP", "QS 3 · 8 AsP"));

    play.takeBack(log.placeAt(1));
    EXPECT_EQ(sheet.hero().astral.current, 33);
}

TEST_F(Evening, AnUnpaidCastingOutlastsOtherChecksButNotTheProgram) {
    ASSERT_TRUE(roller.roll("2 2 2"));
    form.select("TAL_3");
    ASSERT_TRUE(roller.roll("2 2 2"));
    EXPECT_EQ(roller.price(), std::nullopt);
    form.select("SPELL_6");

    Checks later(home.context(), sheet.library());
    later.form.select("SPELL_6");
    EXPECT_EQ(later.roller.price(), std::nullopt);
    ASSERT_TRUE(roller.pay());
    EXPECT_EQ(sheet.hero().astral.current, 29);
}

TEST_F(Evening, AnotherCostCountsForOneCasting) {
    form.setCost(16);
    ASSERT_TRUE(roller.roll("2 2 2"));
    EXPECT_EQ(roller.price()->points, 16);
    form.select("TAL_3");
    form.select("SPELL_6");
    EXPECT_EQ(form.cost(), 8);
}

TEST_F(Evening, ACriticalSpellAddsItsD6) {
    ASSERT_TRUE(roller.roll("1 1 2"));
    ASSERT_EQ(roller.next(), CheckRoll::Next::ExtraPoints);
    EXPECT_FALSE(roller.advance(0, "7"));
    ASSERT_TRUE(roller.advance(0, "5"));
    EXPECT_EQ(sheet.hero().log.back().result, 5);
    EXPECT_EQ(sheet.hero().fate.current, 3);
}

TEST_F(Evening, DamageAndRestEnterTheLogAndAreTakenBack) {
    ASSERT_TRUE(play.changePoints(mage, Pool::Life, "-9"));
    EXPECT_THAT(test::refusalOf(play.rest({{mage, "7"}}, {})), HasSubstr("6"));
    ASSERT_TRUE(play.rest({{mage, "4"}}, {}));
    EXPECT_THAT(logged(LogModel::What), ElementsAre("Rested", "Took damage"));
    EXPECT_THAT(logged(LogModel::Outcome), ElementsAre("Life 23 → 27", "Life 32 → 23"));
    play.takeBack(log.placeAt(0));
    EXPECT_EQ(sheet.hero().life.current, 23);
}

TEST_F(Evening, OneSleepersBadDiceLetNobodyRest) {
    ASSERT_TRUE(play.changePoints(mage, Pool::Life, "-9"));
    sheet.editor().duplicate();
    EXPECT_THAT(test::refusalOf(play.rest({{mage, "4"}, {sheet.library().currentId(), "x"}}, {})),
                HasSubstr("Yasmina saba Rafim 2: "));
    EXPECT_EQ(sheet.library().find(mage)->life.current, 23);
}

TEST_F(Evening, ClicksOnOnePoolAreOneStep) {
    for (const Pool pool : {Pool::Life, Pool::Astral, Pool::Astral}) {
        ASSERT_TRUE(play.stepPoints(mage, pool, -1));
    }
    sheet.library().undoStack().undo();
    EXPECT_EQ(sheet.hero().astral.current, 37);
    EXPECT_EQ(sheet.hero().life.current, 31);
}

TEST_F(Evening, ACheckFromBeforeTheRefillReturnsNoFatePoint) {
    form.select("TAL_3");
    ASSERT_TRUE(roller.roll("19 19 18") && roller.advance());
    play.refillFate({mage});
    ASSERT_TRUE(play.stepPoints(mage, Pool::Fate, -1));
    play.takeBack({mage, false, 0});
    EXPECT_EQ(sheet.hero().fate.current, 2);
}

TEST_F(Evening, AResumedCumulativeCheckHasItsModifier) {
    form.select("TAL_3");
    form.edit([](CheckInputs& inputs) { inputs.mode = CheckMode::Cumulative; });
    form.setModifier(-2);
    ASSERT_TRUE(roller.roll("2 2 2"));
    form.select("TAL_4");
    form.select("TAL_3");
    EXPECT_EQ(form.situation().modifier, -2);
}

} // namespace
} // namespace alea::app
