#include "app/dice/calculator_fixture.h"
#include "app/dice/dice_text.h"
#include "app/dice/examples.h"
#include "app/dice/odds/contests.h"
#include "app/dice/odds/roller.h"
#include "engine/internal/big_integer.h"

namespace alea::app {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

TEST_F(Calculator, StartsWithSevenOnTwoDice) {
    EXPECT_EQ(dice.entry(0).formula, "2d6");
    EXPECT_EQ(DiceText::inFull(answer().single, true), "16.67% · 6 of 36 · 1 in 6");
    EXPECT_THAT(answer().rollsNeeded, ElementsAre(4, 13, 26));
    dice.setRolls(20);
    EXPECT_EQ(percentText(answer().atLeastOnce), "97.39%");
    EXPECT_EQ(answer().expectedHits(20), mpq_class(10, 3));
}

TEST_F(Calculator, SlidersAndFormulaAreOneModel) {
    dice.setDice(3);
    dice.setSides(8);
    dice.setBonus(-2);
    EXPECT_EQ(dice.entry(0).formula, "3d8-2");
    dice.setEntry(0, {"4W10 + 1"});
    EXPECT_EQ(dice.sliders(), (dice::PlainSum{4, 10, 1}));
    dice.setEntry(0, {"4d6kh3"});
    EXPECT_FALSE(dice.slidersApply());
    dice.returnToSliders();
    EXPECT_EQ(dice.entry(0).formula, "4d10+1");
}

TEST_F(Calculator, RemembersTheTargetThatWasAskedFor) {
    dice.setDice(8);
    EXPECT_EQ(answer().target, 8);
    EXPECT_TRUE(report().target.moved);
    dice.setDice(2);
    EXPECT_EQ(answer().target, 7);
    EXPECT_FALSE(report().target.moved);
}

TEST_F(Calculator, MovesNoTargetThatOneOfTheFormulasCanReach) {
    dice.addEntry({"d20"});
    dice.setTarget(18);
    EXPECT_TRUE(answer(0).single.isImpossible());
    EXPECT_EQ(answer(1).single, Probability(1, 20));
    dice.setTarget(25);
    EXPECT_EQ(answer(1).target, 20);
}

TEST_F(Calculator, RefusesANumberOutOfRangeAndChangesNothing) {
    const dice::Setup before = dice.setup();
    dice.setRolls(101);
    ASSERT_TRUE(dice.refusal());
    EXPECT_THAT(dice.refusal()->english(), HasSubstr("100"));
    dice.setDice(9);
    EXPECT_THAT(dice.refusal()->english(), HasSubstr("8"));
    EXPECT_EQ(dice.setup(), before);
}

TEST_F(Calculator, TheLatestEditWins) {
    for (const char* formula : {"1000d100", "300d20kh150", "d4"}) {
        dice.setEntry(0, {formula});
    }
    EXPECT_EQ(answer().label, "d4");
}

TEST_F(Calculator, KeepsTheLastResultWhileStoppedOrRefused) {
    report();
    dice.setEntry(0, {"3d6"});
    dice.stop();
    EXPECT_TRUE(dice.odds().isStopped());
    EXPECT_EQ(answer().label, "2d6");
    dice.resume();
    EXPECT_EQ(answer().label, "3d6");
    EXPECT_FALSE(dice.odds().isStale());
    dice.setEntry(0, {"6/(d6-1)"});
    EXPECT_EQ(answer().label, "3d6");
    EXPECT_TRUE(dice.odds().formula(0).error());
    EXPECT_TRUE(dice.odds().isStale());
}

TEST_F(Calculator, LeavesALongThinTailOutUnlessAsked) {
    dice.setEntry(0, {"d6!"});
    EXPECT_EQ(report().whole(), (OutcomeRange{1, 60}));
    EXPECT_LT(report().shown.high, 30);
    dice.setTarget(40);
    EXPECT_EQ(report().shown.high, 40);
    dice.setView({.wholeRange = true});
    EXPECT_EQ(report().shown, report().whole());
}

TEST_F(Calculator, StepsThroughFarApartOutcomes) {
    dice.setEntry(0, {"d3*1000000000000"});
    EXPECT_THAT(report().targets(),
                ElementsAre(1'000'000'000'000, 2'000'000'000'000, 3'000'000'000'000));
    EXPECT_EQ(report().spacing, 1e12);
}

TEST_F(Calculator, ComparesUpToSixAndKeepsTheLast) {
    for (int count = 0; count < 10; ++count) {
        dice.addEntry({"d20", "", dice::Dialect::Standard, 11});
    }
    EXPECT_EQ(report().answers.size(), 6U);
    for (int count = 0; count < 10; ++count) {
        dice.removeEntry(0);
    }
    EXPECT_EQ(report().answers.size(), 1U);
    EXPECT_EQ(answer().target, 11);
}

TEST_F(Calculator, TellsWhoBeatsWhom) {
    const Contests contests(home.context(), dice);
    dice.openSaved({{.entries = {{"d{2,4,9}"}, {"d{1,6,8}"}, {"d{3,5,7}"}}}});
    report();
    ASSERT_TRUE(test::waitUntil([&] { return !contests.isWorking(); }));
    for (std::size_t index = 0; index < 3; ++index) {
        EXPECT_EQ(contests.between(answer(index), answer((index + 1) % 3)).value().contest.win,
                  Probability(5, 9));
    }
}

TEST_F(Calculator, EveryExampleHasAnAnswerAndAWayBack) {
    for (const ExampleGroup& group : diceExamples()) {
        for (const DiceInputs& inputs : group.examples) {
            const dice::Setup& example = inputs.scenario.setup;
            dice.open(inputs);
            EXPECT_FALSE(report().target.moved) << example.name;
            EXPECT_FALSE(dice.odds().isStale()) << example.name;
            EXPECT_FALSE(answer().single.isImpossible()) << example.name;
            dice.goBack();
            EXPECT_EQ(dice.entry(0).formula, "2d6");
        }
    }
}

TEST_F(Calculator, ARollWaitsForItsFormulaAndGoesWithIt) {
    Roller roller(home.context(), dice);
    dice.setEntry(0, {"d10+100"});
    roller.roll();
    ASSERT_TRUE(test::waitUntil([&] { return roller.last().has_value(); }));
    const PlacedRoll& placed = *roller.last();
    EXPECT_EQ(placed.lower, Probability(internal::toBig(placed.roll.total - 101), 10));
    EXPECT_EQ(placed.higher, Probability(internal::toBig(110 - placed.roll.total), 10));
    dice.setEntry(0, {"d4"});
    report();
    EXPECT_FALSE(roller.last());
}

TEST_F(Calculator, ThePassLineWins244Of495) {
    dice.open(diceExamples().front().examples.at(4));
    EXPECT_EQ(report().lead, Report::Lead::Truth);
    EXPECT_EQ(answer().single, Probability(244, 495));
}

TEST_F(Calculator, LeadsWithTheMeanUntilATargetIsChosen) {
    EXPECT_EQ(report().lead, Report::Lead::Target);
    dice.setEntry(0, {"4d6kh3"});
    EXPECT_EQ(report().lead, Report::Lead::Mean);
    dice.setComparison(Comparison::AtLeast);
    EXPECT_EQ(report().lead, Report::Lead::Target);
    EXPECT_EQ(answer().target, 12);
    dice.setTargetChosen(false);
    EXPECT_EQ(report().lead, Report::Lead::Mean);
}

TEST_F(Calculator, AnExamplesNameDoesNotOutlastItsFormula) {
    const DiceInputs sicherman = diceExamples().front().examples.at(1);
    dice.open(sicherman);
    dice.setEntry(0, {"d12", dice.entry(0).name});
    EXPECT_EQ(answer(0).label, "d12");
    EXPECT_EQ(answer(1).label, "Ordinary");
    EXPECT_EQ(dice.lesson(), "");
    dice.open(sicherman);
    dice.removeEntry(1);
    dice.addEntry({"d4"});
    EXPECT_TRUE(answer().label.startsWith("d{"));
    // As a release stored it.
    dice.openSaved({{.entries = {{"d8", "Sicherman"}}}});
    EXPECT_EQ(answer().label, "d8");
}

TEST_F(Calculator, AClickMovesTheTargetThatItsFormulaFollows) {
    dice.addEntry({.formula = "3d6", .target = 10});
    dice.setTargetOf(1, 12);
    EXPECT_EQ(answer(0).target, 7);
    EXPECT_EQ(answer(1).target, 12);
}

TEST_F(Calculator, AnEarlierTargetRestsWhileAFormulaCannotReachIt) {
    dice.setTarget(9);
    dice.setEntry(0, {"100d6"});
    EXPECT_EQ(report().lead, Report::Lead::Mean);
    dice.setEntry(0, {"4d6kh3"});
    EXPECT_EQ(report().lead, Report::Lead::Target);
    EXPECT_EQ(answer().target, 9);
}

TEST_F(Calculator, RemovingTheFirstFormulaMovesNoOtherTarget) {
    dice.addEntry({.formula = "3d6", .target = 10});
    dice.addEntry({.formula = "d20"});
    dice.removeEntry(0);
    EXPECT_EQ(answer(0).target, 10);
    EXPECT_EQ(answer(1).target, 7);
}

} // namespace
} // namespace alea::app
