#include "app/dice/dice_controller.h"
#include "app/dice/files/exporter.h"
#include "app/dice/files/spreadsheet.h"
#include "app/dice/sweep/sweep_controller.h"
#include "support/qt.h"

#include <gmock/gmock.h>

namespace alea::app {
namespace {

using State = LiveFormula::State;
using testing::HasSubstr;

/// There is room for one 400d100, which takes about 17 MB, and not for two.
class SharedMemory : public testing::Test {
protected:
    void waitFor(std::vector<State> states) {
        ASSERT_TRUE(test::waitUntil([&] {
            std::vector<State> now(static_cast<std::size_t>(dice.count()));
            std::ranges::generate(
                now, [&, index = 0]() mutable { return dice.odds().formula(index++).state(); });
            return !dice.odds().isWorking() && std::ranges::is_permutation(now, states);
        }));
    }

    test::Home home{25e6};
    DiceController dice{home.context()};
};

TEST_F(SharedMemory, FormulasThatDoNotFitTogetherAreRefusedAndSmallOnesGoOn) {
    dice.openSaved({{.entries = {{"400d100"}, {"400d100+1"}, {"400d100+2"}, {"2d6"}}}});
    waitFor({State::Ready, State::Ready, State::Refused, State::Refused});
    EXPECT_EQ(dice.odds().formula(3).state(), State::Ready);
    EXPECT_GE(home.context().memory()->available(), 0);
}

TEST_F(SharedMemory, ARefusedFormulaRunsOnceThereIsRoom) {
    dice.setEntry(0, {"400d100"});
    waitFor({State::Ready});
    dice.addEntry({"401d100"});
    waitFor({State::Ready, State::Refused});
    EXPECT_THAT(dice.odds().formula(1).error().value().english(),
                HasSubstr("all formulas share it"));
    dice.removeEntry(0);
    waitFor({State::Ready});
    EXPECT_EQ(dice.report()->whole().low, 401);
}

TEST_F(SharedMemory, TheResultBeforeAnEditGivesWayToTheNextOne) {
    for (const int count : {400, 401, 402}) {
        dice.setEntry(0, {std::to_string(count) + "d100"});
        waitFor({State::Ready});
        EXPECT_EQ(dice.report()->whole().low, count);
    }
}

TEST_F(SharedMemory, AnExportThatDoesNotFitIsRefused) {
    dice.setEntry(0, {"460d100"});
    waitFor({State::Ready});
    Exporter exporter(home.context());
    exporter.makeText([report = dice.report()](const dice::Control& control) {
        return Spreadsheet::ofChances(*report, {}, control);
    });
    ASSERT_TRUE(test::waitUntil([&] { return !exporter.isWorking(); }));
    EXPECT_THAT(home.notices(), HasSubstr("not enough memory"));
}

class AfterADeath : public testing::Test {
protected:
    /// Starts over on the files as they are at this moment, with none of the work of quitting.
    void dieNow() {
        home.context().settings().sync();
        namespace fs = std::filesystem;
        const fs::path folder = home.options().settingsFile.parent_path();
        const test::TemporaryFolder remains;
        fs::copy(folder, remains.path(), fs::copy_options::recursive);
        quit();
        fs::copy(remains.path(), folder,
                 fs::copy_options::recursive | fs::copy_options::overwrite_existing);
        start();
    }

    void quit() {
        sweep.reset();
        dice.reset();
        home.restart();
    }

    void start() {
        dice.emplace(home.context());
        sweep.emplace(home.context(), *dice);
    }

    void startSlowFormula() {
        start();
        dice->setEntry(0, {kSlow});
        ASSERT_TRUE(test::waitUntil([&] { return dice->odds().progress().has_value(); }));
    }

    static constexpr const char* kSlow = "700d100kh350";
    test::Home home;
    std::optional<DiceController> dice;
    std::optional<SweepController> sweep;
};

TEST_F(AfterADeath, FormulasComeBackStoppedUntilTheUserGoesOn) {
    startSlowFormula();
    dieNow();
    for (int starts = 0; starts < 2; ++starts) {
        EXPECT_EQ(dice->entry(0).formula, kSlow);
        EXPECT_FALSE(dice->odds().isWorking());
        EXPECT_TRUE(dice->odds().isStopped());
        EXPECT_THAT(home.notices(), HasSubstr("in the middle of a calculation"));
        quit();
        start();
    }
    dice->resume();
    EXPECT_TRUE(dice->odds().isWorking());
    EXPECT_EQ(home.notices(), "");
}

TEST_F(AfterADeath, InputsThatWereAnsweredRunAgain) {
    start();
    ASSERT_TRUE(test::waitUntil([&] { return !dice->odds().isWorking(); }));
    dieNow();
    EXPECT_TRUE(dice->odds().isWorking());
    EXPECT_EQ(home.notices(), "");
}

TEST_F(AfterADeath, QuittingInTheMiddleIsNone) {
    startSlowFormula();
    quit();
    start();
    EXPECT_TRUE(dice->odds().isWorking());
}

TEST_F(AfterADeath, ASweepComesBackStopped) {
    start();
    dice->setPage(DicePage::Sweep);
    dice->setEntry(0, {"(n)d6"});
    dice->store();
    dieNow();
    EXPECT_EQ(dice->entry(0).formula, "(n)d6");
    EXPECT_TRUE(sweep->isStopped());
    sweep->resume();
    ASSERT_TRUE(test::waitUntil([&] { return sweep->report() && !dice->odds().isWorking(); }));
    dieNow();
    EXPECT_TRUE(sweep->isWorking());
}

} // namespace
} // namespace alea::app
