#include "app/roulette/bid_model.h"
#include "app/roulette/game_controller.h"
#include "app/roulette/game_text.h"
#include "app/roulette/opened_wheel.h"
#include "engine/roulette/game_wheel.h"
#include "engine/roulette/reference_wheel.h"
#include "support/qt.h"

#include <QAbstractItemModelTester>

#include <gmock/gmock.h>

namespace alea::app {
namespace {

using roulette::Game;
using testing::HasSubstr;

void placeAnyBid(GameController& controller) {
    ASSERT_TRUE(controller.bid(controller.game().houseBid() == 0 ? 1 : 0));
}

void playRounds(GameController& controller, int rounds) {
    for (int round = 0; round < rounds; ++round) {
        placeAnyBid(controller);
        controller.spin();
        controller.land();
    }
}

TEST(GameController, ASpinIsHiddenUntilItLandsAndThenCountsOnce) {
    test::Home home;
    GameController controller(home.context());
    placeAnyBid(controller);
    const Game before = controller.game();
    const int ray = controller.spin();
    EXPECT_EQ(controller.game(), before);
    EXPECT_FALSE(controller.winner());

    controller.land();
    controller.land();
    ASSERT_EQ(controller.game().rounds().size(), 1);
    EXPECT_EQ(controller.playedRound()->ray, ray);
    EXPECT_EQ(controller.winningRay(), ray);
}

TEST(GameController, ARestartInTheMiddleOfASpinKeepsItsRound) {
    test::Home home;
    int ray = 0;
    {
        GameController controller(home.context());
        playRounds(controller, 2);
        placeAnyBid(controller);
        ray = controller.spin();
    }
    home.restart(std::nullopt);
    const GameController controller(home.context());
    ASSERT_EQ(controller.game().rounds().size(), 3);
    EXPECT_EQ(controller.playedRound()->ray, ray);
}

TEST(GameController, ASeedReplaysWhateverElseIsDoneInBetween) {
    test::Home plainHome;
    GameController plain(plainHome.context());
    playRounds(plain, 5);

    test::Home busyHome;
    busyHome.restart(99);
    GameController busy(busyHome.context());
    playRounds(busy, 1);
    busy.playSeed(1);
    OpenedWheel opened(busyHome.context(), busy);
    for (int round = 0; round < 5; ++round) {
        busy.spin();
        opened.draw(1000);
        playRounds(busy, 1);
    }
    EXPECT_EQ(busy.game(), plain.game());
}

TEST(GameController, DistSeedAndHouseMayBeEnteredInAnyOrder) {
    test::Home home;
    GameController controller(home.context());
    const Game wanted = *Game::start(test::referenceWheel(), roulette::House::Sharp, 3);
    controller.playSeed(3);
    ASSERT_TRUE(controller.playDist(10, "3005901042"));
    controller.setHouse(roulette::House::Sharp);
    EXPECT_EQ(controller.game(), wanted);
    controller.playSeed(4);
    controller.playSeed(3);
    EXPECT_EQ(controller.game(), wanted);
}

TEST(GameController, TheSeedFlagSetsTheStoredGameAsideWithoutLosingIt) {
    test::Home home;
    {
        GameController controller(home.context());
        playRounds(controller, 2);
    }
    home.restart(7);
    {
        const GameController seeded(home.context());
        EXPECT_EQ(seeded.wheel(), *roulette::randomWheel(10, 7));
        EXPECT_TRUE(seeded.isUntouched());
        EXPECT_EQ(seeded.endedGame()->game.rounds().size(), 2);
    }
    home.restart(std::nullopt);
    EXPECT_EQ(GameController(home.context()).game().rounds().size(), 2);
}

TEST(GameController, AnEndedGameComesBackEvenAfterSeveralEdits) {
    test::Home home;
    GameController controller(home.context());
    playRounds(controller, 3);
    const Game played = controller.game();
    ASSERT_TRUE(controller.playWeights({1, 2}));
    ASSERT_TRUE(controller.playWeights({1, 3}));
    controller.resume();
    EXPECT_EQ(controller.game(), played);
    EXPECT_FALSE(controller.endedGame());
}

TEST(GameController, CashingOutKeepsOnlyAWheelOfOnesOwn) {
    test::Home home;
    GameController controller(home.context());
    const roulette::Wheel dealt = controller.wheel();
    controller.cashOut();
    EXPECT_NE(controller.wheel(), dealt);
    ASSERT_TRUE(controller.playDist(10, "3005901042"));
    controller.cashOut();
    EXPECT_EQ(controller.wheel(), test::referenceWheel());
}

TEST(OpenedWheel, DrawsTenMillionTimesAndFollowsTheGame) {
    test::Home home;
    GameController controller(home.context());
    OpenedWheel opened(home.context(), controller);
    const QAbstractItemModelTester tester(&opened,
                                          QAbstractItemModelTester::FailureReportingMode::Fatal);
    opened.draw(10'000'000);
    ASSERT_TRUE(controller.newGame(100));
    EXPECT_EQ(opened.rowCount(), 100);
    ASSERT_TRUE(controller.playDist(10, "3005901042"));
    EXPECT_EQ(opened.index(5, OpenedWheel::Frequency).data(), "…");

    ASSERT_TRUE(test::waitUntil([&] { return !opened.isDrawing(); }));
    EXPECT_EQ(opened.trial()->draws(), 10'000'000);
    EXPECT_EQ(opened.index(5, OpenedWheel::Chance).data(), "37.50%");
    EXPECT_NEAR(opened.trial()->frequency(5).toDouble(), 0.375, 0.001);
    EXPECT_EQ(opened.trial()->frequency(2).ways(), 0);
}

TEST(BidModel, HoldsEveryNumberAndMarksTheCoachsChoice) {
    test::Home home;
    GameController game(home.context());
    game.setHouse(roulette::House::Sharp);
    game.setCoaching(true);
    BidModel model;
    const QAbstractItemModelTester tester(&model,
                                          QAbstractItemModelTester::FailureReportingMode::Fatal);
    for (const int size : {2, 100, 23}) {
        do {
            ASSERT_TRUE(game.newGame(size));
        } while (game.game().houseBid());
        model.show(game);
        EXPECT_EQ(model.numberAt(model.indexOf(size - 1)), size - 1);
        EXPECT_FALSE(model.indexOf(size).isValid());
        EXPECT_TRUE(model.isBest(roulette::bestOpening(game.wheel(), roulette::Bidder::Human).bid));
    }
    EXPECT_FALSE(model.numberAt(model.index(2, 3)));
}

TEST(GameText, TheCoachNamesTheWinningNumbersAndTheFourChances) {
    const auto prospects = roulette::coach(test::referenceWheel(), roulette::House::Classic, 9);
    EXPECT_EQ(GameText::advice(5, *prospects[5]),
              "A bid of 5 is worth +25 points on average (exactly 25).\n"
              "Against the house's 9 it wins on: 2–7.\n"
              "+100:  37.50%  (9 of 24)\n+10:  25.00%  (6 of 24)\n"
              "−10:  25.00%  (6 of 24)\n−100:  12.50%  (3 of 24)");
}

TEST(GameText, ExplainsHitsAndTies) {
    const auto told = [](int human, int house, int drawn) {
        return GameText::distances(10, {.bids = {human, house}, .drawn = drawn}).toStdString();
    };
    EXPECT_THAT(told(3, 6, 3), HasSubstr("exact hit"));
    EXPECT_THAT(told(3, 9, 9), HasSubstr("The house hit it"));
    EXPECT_EQ(told(3, 7, 0), "Both were 3 away, and a tie is yours.");
    EXPECT_EQ(told(4, 7, 5), "You were 1 away, the house 2.");
}

TEST(GameController, ALaterSeedReplaysAsAStartWithItDoes) {
    test::Home home;
    GameController running(home.context());
    playRounds(running, 2);
    const Game before = running.game();
    home.context().setSeed(7);
    EXPECT_EQ(running.endedGame()->game, before);

    test::Home other;
    other.restart(7);
    GameController started(other.context());
    for (GameController* controller : {&running, &started}) {
        playRounds(*controller, 3);
        controller->cashOut();
    }
    EXPECT_EQ(running.endedGame(), started.endedGame());
    EXPECT_EQ(running.game(), started.game());
}

TEST(HiddenWheel, KeepsItsVeilAndItsCountsOverARestartUntilItIsOpened) {
    test::Home home;
    std::vector<int> counts;
    {
        GameController game(home.context());
        const roulette::Wheel seen = game.wheel();
        game.setHidesWheels(true);
        EXPECT_NE(game.wheel(), seen);
        counts = game.seenCounts();
        const int drawn = game.wheel().entryAt(game.spin());
        EXPECT_EQ(game.seenCounts(), counts);
        ++counts.at(static_cast<std::size_t>(drawn));
    }
    home.restart(std::nullopt);
    GameController game(home.context());
    EXPECT_TRUE(game.isVeiled());
    EXPECT_EQ(game.seenCounts(), counts);
    game.liftVeil();
    EXPECT_FALSE(game.isVeiled());
    ASSERT_TRUE(game.newGame(5));
    EXPECT_TRUE(game.isVeiled());
    EXPECT_EQ(game.seenCounts(), std::vector(5, 0));
}

} // namespace
} // namespace alea::app
