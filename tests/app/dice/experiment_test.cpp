#include "app/common/motion.h"
#include "app/dice/calculator_fixture.h"
#include "app/dice/experiment/experiment_controller.h"
#include "app/dice/files/spreadsheet.h"

namespace alea::app {
namespace {

class Rolling : public Calculator {
protected:
    Rolling() { dice.setPage(DicePage::Experiment); }

    const DiceTrial& trial() {
        EXPECT_TRUE(
            test::waitUntil([&] { return !dice.odds().isWorking() && !rolls.isWorking(); }));
        return *rolls.trial();
    }

    ExperimentController rolls{home.context(), dice};
};

TEST_F(Rolling, ReplaysBySeedWithOrWithoutMotion) {
    rolls.roll(1);
    rolls.roll(999);
    const std::vector<int> counts = trial().experiment.value().counts();
    rolls.startAgain();
    rolls.roll(1000);
    EXPECT_NE(trial().experiment.value().counts(), counts);
    setMotion(home.context().settings(), false);
    home.context().setSeed(1);
    rolls.roll(1000);
    EXPECT_EQ(trial().experiment.value().counts(), counts);
}

TEST_F(Rolling, CountsTheSameRollsAnewForAnotherTarget) {
    rolls.roll(1000);
    EXPECT_EQ(trial().tally.all, trial().scoreAt(5));
    dice.setTarget(2);
    EXPECT_EQ(trial().tally.all, trial().scoreAt(0));
    EXPECT_EQ(trial().size(), 1000);
}

TEST_F(Rolling, EachFormulaKeepsItsRollsUntilItIsEdited) {
    rolls.roll(10);
    trial();
    dice.addEntry({"d20"});
    dice.setCurrent(1);
    EXPECT_EQ(trial().size(), 0);
    dice.setCurrent(0);
    EXPECT_EQ(trial().size(), 10);
    dice.setDice(3);
    EXPECT_EQ(trial().size(), 0);
}

TEST_F(Rolling, RollsThatFollowAnEditAtOnceAreThoseOfTheNewFormula) {
    trial();
    dice.setEntry(0, {"d{5}"});
    rolls.roll(10);
    EXPECT_EQ(Spreadsheet::ofTrial(trial(), {}),
              "Total,Times rolled,Share,Exact chance\n5,10,1,1\n");
}

TEST_F(Rolling, RestsWhenTheOnlyFormulaLeftNeverHadOdds) {
    trial();
    dice.addEntry({"2d6+"});
    dice.removeEntry(0);
    ASSERT_TRUE(test::waitUntil([&] { return !rolls.isWorking(); }));
    EXPECT_EQ(rolls.trial(), nullptr);
}

TEST_F(Rolling, StopsAndKeepsWhatItHas) {
    rolls.roll(1'000'000);
    ASSERT_TRUE(test::waitUntil([&] { return rolls.trial() && rolls.trial()->size() > 0; }));
    rolls.stop();
    EXPECT_THAT(trial().size(), testing::AllOf(testing::Gt(0), testing::Lt(1'000'000)));
}

} // namespace
} // namespace alea::app
