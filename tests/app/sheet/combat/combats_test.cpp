#include "app/sheet/combat/combat_text.h"
#include "app/sheet/combat/strike_advice.h"
#include "app/sheet/combat/strike_text.h"
#include "app/sheet/sheet.h"
#include "support/hero_files.h"
#include "support/qt.h"

#include <gmock/gmock.h>

namespace alea::app {
namespace {

using test::refusalOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

/// A knight of DSA 5 with AT 14, PA 8, 1d6+4, RS 1 and 31 life points.
class Skirmish : public testing::Test {
protected:
    Skirmish() { load("optolith_fighter.json"); }

    void load(const char* fixture) {
        sheet->importer().importFiles({fromPath(test::heroFixturePath(fixture))});
    }

    void restart() {
        sheet.reset();
        home.restart();
        sheet = std::make_unique<Sheet>(home.context());
    }

    FightController& fight() { return sheet->combats().fight; }
    StrikeForm& form() { return sheet->combats().form; }
    StrikeRoller& roller() { return sheet->combats().roller; }
    std::string heroId() { return sheet->library().currentId().toStdString(); }
    int foeLife(std::size_t place = 0) { return fight().fight().foes.at(place).life.current; }
    StrikeVerdict verdict() { return verdictOf(*roller().current()); }
    void undo() { sheet->library().undoStack().undo(); }

    void addBandits(int times = 1) {
        ASSERT_TRUE(fight().addFoes({.name = "Bandit", .protection = 2}, times, false));
    }

    void enter(const QString& text) { ASSERT_EQ(refusalOf(roller().enter(text)), "accepted"); }

    void takeUp(const std::string& weapon) {
        const std::vector<combat::Arm> arms = combat::armsOf(sheet->hero());
        form().choose(std::ranges::find(arms, weapon, &combat::Arm::name)->place,
                      StrikeKind::Attack);
    }

    void setKind(StrikeKind kind) {
        form().edit([kind](StrikeInputs& inputs) { inputs.kind = kind; });
    }

    test::Home home;
    std::unique_ptr<Sheet> sheet = std::make_unique<Sheet>(home.context());
};

TEST_F(Skirmish, AdviceNamesTheBestManoeuvreAgainstAFoeOrTypedNumbers) {
    form().edit([](StrikeInputs& inputs) { inputs.typedProtection = 2; });
    const AdviceTable typed = adviceTable(form());
    EXPECT_THAT(typed.rows.at(0).cells, ElementsAre("No manoeuvre", "46%", "2.75"));
    EXPECT_THAT(typed.rows.at(static_cast<std::size_t>(typed.best)).cells,
                ElementsAre("Forceful Blow II", "33%", "3.39"));
    form().edit([](StrikeInputs& inputs) { inputs.typedDefence = 15; });
    addBandits();
    EXPECT_EQ(adviceTable(form()).rows.at(0).cells, typed.rows.at(0).cells);
}

TEST_F(Skirmish, DamageCountsOnceItIsAppliedAndCanBeUndone) {
    addBandits();
    enter("6 15 6");
    EXPECT_EQ(verdict().headline, "A hit: 8 damage");
    EXPECT_EQ(verdict().sum, "[6] + 4 − 2 RS = 8");
    EXPECT_EQ(verdict().consequences, "Bandit: 30 → 22, Pain\u00a0I");
    EXPECT_THAT(refusalOf(roller().enter("3")), HasSubstr("not applied yet"));
    EXPECT_EQ(foeLife(), 30);
    enter("");
    roller().apply();
    EXPECT_EQ(foeLife(), 22);
    EXPECT_TRUE(verdict().consequences.startsWith("✓ Bandit"));
    undo();
    EXPECT_EQ(foeLife(), 30);
    EXPECT_EQ(roller().current(), nullptr);
}

TEST_F(Skirmish, ABadFaceChangesNothing) {
    addBandits();
    enter("6");
    EXPECT_THAT(refusalOf(roller().enter("15 7")), HasSubstr("1 to 6"));
    EXPECT_EQ(roller().current()->exchange.dice().size(), 1U);
}

TEST_F(Skirmish, APlayerWhoIsOnlyToldStillAttacksParriesAndTakesHits) {
    enter("1 3 2");
    EXPECT_EQ(verdict().headline, "Critical: 12 TP");
    EXPECT_EQ(verdict().consequences, "Their defence is halved.");
    setKind(StrikeKind::Defence);
    enter("8");
    EXPECT_EQ(verdict().headline, "Parried");
    enter("8");
    EXPECT_EQ(verdict().headline, "The defence fails");
    setKind(StrikeKind::TakeHit);
    EXPECT_THAT(refusalOf(roller().enter("ouch")), HasSubstr("no formula"));
    enter("9");
    enter("");
    EXPECT_EQ(sheet->hero().life.current, 23);
    fight().nextTurn();
    EXPECT_EQ(form().defenceWith(*form().guard())->defence, 7);
}

TEST_F(Skirmish, AShotWithoutATargetTellsWhatItDoesToTheDefence) {
    takeUp("Kurzbogen");
    enter("5 3");
    EXPECT_EQ(verdict().consequences, "Unless they defend. It is 4 harder.");
}

TEST_F(Skirmish, ABotchExplainsItsDie) {
    enter("20 19 3");
    EXPECT_EQ(verdict().consequences, "The botch costs [3] + 2 life points.\nRondriane: 31 → 26");
}

TEST_F(Skirmish, AFoesNumbersAreAsTheyCountNow) {
    addBandits();
    ASSERT_TRUE(fight().changeLife("foe 1", "-8"));
    EXPECT_THAT(numberTexts(fight().member("foe 1")->combatant),
                ElementsAre("AT 11", "PA 6", "AW 4", "1d6+4", "RS 2"));
    ASSERT_TRUE(fight().changeLife("foe 1", "-22"));
    form().pick("foe 1");
    EXPECT_EQ(adviceTable(form()).summary, "AT 14, no defence, RS 2");
}

TEST_F(Skirmish, AFatePointIsPaidAndBuysAnotherTry) {
    addBandits();
    enter("17");
    ASSERT_EQ(roller().offers().size(), 1U);
    ASSERT_TRUE(roller().accept(roller().offers().front()));
    EXPECT_EQ(sheet->hero().fate.current, 2);
    enter("2 3");
    EXPECT_EQ(verdict().headline, "Parried");
    EXPECT_THAT(roller().offers(), IsEmpty());
}

TEST_F(Skirmish, FurtherDefencesFallUntilTheNextRound) {
    addBandits();
    ASSERT_TRUE(fight().setInitiative(heroId(), "40"));
    enter("5 3");
    EXPECT_EQ(form().pairing().target.defence, 4);
    fight().nextTurn();
    fight().nextTurn();
    EXPECT_EQ(fight().fight().round, 2);
    EXPECT_EQ(form().pairing().target.defence, 7);
}

TEST_F(Skirmish, WhatAFatePointBuysLastsOneRoundWheneverItIsBought) {
    setKind(StrikeKind::Defence);
    enter("1");
    ASSERT_TRUE(fight().spendFatePoint(heroId(), combat::RoundState{.braced = true}));
    enter("19");
    EXPECT_EQ(fight().fight().entrant(heroId()).round,
              (combat::RoundState{.defences = 1, .braced = true}));
    setKind(StrikeKind::Attack);
    enter("19");
    EXPECT_EQ(fight().fight().entrant(heroId()).round, combat::RoundState());
}

TEST_F(Skirmish, In41AnAttackThatIsMadeLeavesOneDefence) {
    load("helden_fighter.xml");
    addBandits();
    ASSERT_TRUE(fight().setInitiative(heroId(), "40"));
    enter("19");
    setKind(StrikeKind::Defence);
    enter("19");
    EXPECT_THAT(refusalOf(roller().enter("19")), HasSubstr("no more in this round"));
}

TEST_F(Skirmish, AFoeWhoFallsMakesWayForTheNext) {
    addBandits(2);
    ASSERT_TRUE(fight().changeLife("foe 1", "-23"));
    form().pick("foe 1");
    enter("5 19 4");
    enter("");
    EXPECT_EQ(form().target()->id, "foe 2");
    form().setAtTable(true);
    form().pick("foe 1");
    EXPECT_EQ(refusalOf(roller().enter("5")), "Bandit 1 is down.");
}

TEST_F(Skirmish, AtTheTableAFoeWoundsAHeroOf41) {
    load("helden_fighter.xml");
    addBandits();
    form().setAtTable(true);
    ASSERT_TRUE(fight().setInitiative("foe 1", "40"));
    enter("5 18 6");
    EXPECT_EQ(verdict().consequences, "Hagen: 32 → 22, 1 wound");
    enter("");
    EXPECT_EQ(sheet->hero().profile.combat.wounds, 1);
    EXPECT_EQ(sheet->hero().events.size(), 1U);
    undo();
    EXPECT_EQ(sheet->hero().profile.combat.wounds, 0);
}

TEST_F(Skirmish, EachEditionHasItsOwnFightAndBothSurviveARestart) {
    const HeroId knight = sheet->library().currentId();
    ASSERT_TRUE(fight().addFoes({.name = "Wolf"}, 3, true));
    fight().rollInitiative();
    fight().nextTurn();
    const combat::Fight running = fight().fight();
    EXPECT_EQ(sheet->library().ids().size(), 2U);
    load("helden_fighter.xml");
    EXPECT_THAT(fight().fight().foes, IsEmpty());
    addBandits();

    restart();
    EXPECT_EQ(foeLife(), 30);
    sheet->library().select(knight);
    EXPECT_EQ(fight().fight(), running);
    fight().endFight();
    EXPECT_EQ(fight().fight().kept.size(), 1U);
    undo();
    EXPECT_EQ(fight().fight(), running);
}

TEST_F(Skirmish, TheDuelFollowsTheLifePoints) {
    DuelJob& job = sheet->combats().duel;
    const auto chance = [&] {
        job.request(form().duel());
        EXPECT_TRUE(job.areOddsStale());
        EXPECT_TRUE(test::waitUntil([&] { return !job.areEndsStale(); }));
        return job.odds()->value().aWins;
    };
    addBandits();
    const double atFirst = chance();
    EXPECT_GT(job.ends().size(), 5U);
    ASSERT_TRUE(fight().changeLife("foe 1", "-10"));
    EXPECT_GT(chance(), atFirst + 0.1);
}

TEST_F(Skirmish, TheGridHasEachHeroAgainstEachFoe) {
    GridJob& job = sheet->combats().grid;
    load("optolith_sheet.json");
    addBandits();
    ASSERT_TRUE(fight().addFoes({.name = "Dragon", .life = {600, 600}}, 1, false));
    job.request(fight().members());
    ASSERT_TRUE(test::waitUntil([&] { return !job.isStale(); }));
    const auto& [heroes, foes, cells] = job.grid();
    EXPECT_THAT(heroes, ElementsAre("Rondriane", "Yasmina saba Rafim"));
    EXPECT_THAT(foes, ElementsAre("Bandit", "Dragon"));
    EXPECT_GT(cells.at(0)->aWins, cells.at(1)->aWins);
    EXPECT_THAT(refusalOf(cells.at(2)), HasSubstr("up to 500"));
}

TEST_F(Skirmish, TheGridGivesNoOddsForAWeaponThatTheHeroCannotWield) {
    GridJob& job = sheet->combats().grid;
    load("helden_fighter.xml");
    form().choose(combat::armsOf(sheet->hero()).at(4).place, StrikeKind::Attack);
    addBandits();
    job.request(fight().members());
    ASSERT_TRUE(test::waitUntil([&] { return !job.isStale(); }));
    EXPECT_THAT(refusalOf(job.grid().cells.at(0)), HasSubstr("which the hero lacks"));
}

} // namespace
} // namespace alea::app
