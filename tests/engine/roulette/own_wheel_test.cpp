#include "engine/internal/roulette/own_wheel.h"
#include "engine/internal/roulette/veiled_game.h"
#include "engine/roulette/trial.h"
#include "support/support.h"

#include <gmock/gmock.h>

#include <map>

namespace alea::roulette {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::UnorderedElementsAre;

TEST(OwnWheel, SeveralWinnersAreDrawnByTheirWeightsAmongThoseLeft) {
    constexpr int kDraws = 12'000;
    Generator generator(1);
    std::map<std::vector<int>, int> seen;
    for (int draw = 0; draw < kDraws; ++draw) {
        OwnWheel wheel{
            .title = "t",
            .entries = {{"a", 3}, {"b", 2}, {"c", 1}, {.name = "d", .weight = 9, .isAbsent = true}},
            .choices = {2}};
        ++seen[drawWinners(wheel, generator, "").winners];
    }
    EXPECT_EQ(seen.size(), 6U);
    EXPECT_TRUE(chanceBand({1, 3}, kDraws).contains(seen[{0, 1}]));
    EXPECT_TRUE(chanceBand({1, 15}, kDraws).contains(seen[{2, 1}]));
}

TEST(OwnWheel, RemovingWinnersGoesOnUntilEveryoneHasWon) {
    Generator generator(1);
    OwnWheel wheel{.title = "t",
                   .entries = {{"a"}, {"b"}, {"c"}, {.name = "d", .isAbsent = true}},
                   .choices = {2, true}};
    EXPECT_EQ(drawWinners(wheel, generator, "early").winners.size(), 2U);
    EXPECT_EQ(drawWinners(wheel, generator, "late").winners.size(), 1U);
    EXPECT_EQ(std::ranges::count(wheel.entries, true, &Slice::hasWon), 3);
    EXPECT_EQ(wheel.history.at(2).time, "late");
    EXPECT_THAT(test::refusalOf(checkReadyToSpin(wheel)), HasSubstr("Everyone has won"));
    EXPECT_THAT(wheelOf(entriesOf(wheel.entries))->weights(), ElementsAre(1, 1, 1, 0));
}

TEST(OwnWheel, TeamsHoldAllWhoArePresentInEverySplit) {
    Generator generator(1);
    OwnWheel wheel{
        "t", {{"a", 0}, {.name = "b", .hasWon = true}, {"c"}, {.name = "d", .isAbsent = true}}};
    std::map<std::string, int> alone;
    for (int deal = 0; deal < 3000; ++deal) {
        ASSERT_TRUE(dealTeams(wheel, 2, generator));
        ASSERT_THAT((std::array{wheel.teams[0].at(0), wheel.teams[0].at(1), wheel.teams[1].at(0)}),
                    UnorderedElementsAre("a", "b", "c"));
        ++alone[wheel.teams[1][0]];
    }
    EXPECT_TRUE(chanceBand({1, 3}, 3000).contains(alone["a"]));
    EXPECT_THAT(test::refusalOf(dealTeams(wheel, 4, generator)), HasSubstr("3 are present"));
}

TEST(HeavyWheel, HasTheOddsAndTheDrawsOfALightOne) {
    std::vector weights(500, kWheelWeights.max);
    const Wheel heavy = *Wheel::make(weights);
    const Wheel light = *Wheel::make(std::vector(500, 1));
    EXPECT_EQ(oddsOf(heavy, {3, 100}).expectedPoints, oddsOf(light, {3, 100}).expectedPoints);
    const Tally tally =
        runTrial(*Wheel::make({750'000, 0, 1'000'000, 250'000}), 8000, Generator(1)).back();
    EXPECT_EQ(tally.counts[1], 0);
    EXPECT_TRUE(chanceBand({3, 8}, 8000).contains(tally.counts[0]));
}

TEST(VeiledGame, TheCoachKnowsTheDrawsAndNotTheWeights) {
    const auto worths = [](const std::vector<int>& weights, Veil veil) {
        const VeiledGame veiled{
            *Game::start(*Wheel::make(weights), House::Classic, 1), veil, {2, 2, 2, 0}};
        std::vector<mpq_class> points;
        for (const auto& prospect : fairCoach(veiled)) {
            points.push_back(prospect ? prospect->odds.expectedPoints : 0);
        }
        return points;
    };
    EXPECT_EQ(worths({9, 0, 1, 0}, Veil::Down), worths({1, 5, 9, 7}, Veil::Down));
    EXPECT_EQ(worths({9, 0, 1, 0}, Veil::Down), worths({2, 1, 4, 1}, Veil::Lifted));
    EXPECT_NE(worths({9, 0, 1, 0}, Veil::Down), worths({9, 0, 1, 0}, Veil::Lifted));
}

} // namespace
} // namespace alea::roulette
