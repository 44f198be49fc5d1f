#include "engine/roulette/game.h"
#include "engine/roulette/game_wheel.h"
#include "engine/roulette/reference_wheel.h"
#include "support/support.h"

#include <gmock/gmock.h>

namespace alea::roulette {
namespace {

using test::referenceWheel;
using test::refusalOf;

Game gameOpenedBy(Bidder first, House house) {
    for (std::uint64_t seed = 0;; ++seed) {
        if (Game game = *Game::start(referenceWheel(), house, seed); game.first() == first) {
            return game;
        }
    }
}

TEST(Round, ReferenceRoundsAddUp) {
    int total = 0;
    EXPECT_EQ(total += pointsFor(10, {3, 6}, 3), 100);
    EXPECT_EQ(total += pointsFor(10, {3, 9}, 9), 0);
    EXPECT_EQ(total += pointsFor(10, {3, 7}, 0), 10);
    EXPECT_EQ(total += pointsFor(10, {4, 0}, 2), 20);
}

TEST(Game, ARefusedMoveChangesNothing) {
    Game game = gameOpenedBy(Bidder::House, House::Sharp);
    const Game before = game;
    EXPECT_EQ(refusalOf(game.bid(5)), "5 is already taken. Bid any other number from 0 to 9.");
    EXPECT_EQ(refusalOf(game.bid(10)), "A bid must be from 0 to 9, not 10.");
    EXPECT_EQ(refusalOf(game.spin()), "Bid a number from 0 to 9 first.");
    EXPECT_TRUE(game == before);
}

TEST(Game, ASecondBidMayMoveButAnAnsweredOneStands) {
    Game second = gameOpenedBy(Bidder::House, House::Sharp);
    EXPECT_TRUE(second.bid(2) && second.bid(7));
    EXPECT_EQ(second.humanBid(), 7);

    Game first = gameOpenedBy(Bidder::Human, House::Sharp);
    EXPECT_FALSE(first.houseBid());
    EXPECT_TRUE(first.bid(5) && first.bid(5));
    EXPECT_EQ(first.houseBid(), 6);
    EXPECT_THAT(refusalOf(first.bid(4)), testing::HasSubstr("so it stands"));
}

TEST(Game, TheCoinAndTheClassicHouseAreFair) {
    Game game = *Game::start(*Wheel::make({1, 0, 9}), House::Classic, 5);
    std::map<int, int> openings;
    std::map<int, int> replies;
    for (int i = 0; i < 3000; ++i) {
        ASSERT_TRUE(game.bid(game.houseBid() == 1 ? 0 : 1));
        ++(game.first() == Bidder::House ? openings : replies)[*game.houseBid()];
        ASSERT_TRUE(game.spin());
    }
    const auto about = [](int bid, int count) {
        return testing::Pair(bid, testing::AllOf(testing::Gt(count - 80), testing::Lt(count + 80)));
    };
    EXPECT_THAT(openings, testing::ElementsAre(about(0, 500), about(1, 500), about(2, 500)));
    EXPECT_THAT(replies, testing::ElementsAre(about(0, 750), about(2, 750)));
}

// The figures are from a separate implementation of MT19937-64 and the rules.
TEST(Game, ASeedReplaysOnAnyPlatform) {
    Game game = *Game::start(*randomWheel(10, 2018), House::Classic, 2018);
    std::string record = distOf(game.wheel());
    for (int i = 0; i < 5; ++i) {
        ASSERT_TRUE(game.bid(game.houseBid() == 3 ? 4 : 3));
        const Round round = *game.spin();
        record += ' ' + std::to_string(round.bids.house) + ':' + std::to_string(round.ray);
    }
    EXPECT_EQ(record, "1503552310 1:7 2:8 2:1 2:20 4:21");
}

TEST(Game, NeedsAWheelOfDigits) {
    EXPECT_FALSE(Game::start(*Wheel::make({10, 1}), House::Classic, 1));
}

} // namespace
} // namespace alea::roulette
