#include "engine/internal/kernel/refusal.h"
#include "engine/kernel/pools.h"

#include <gtest/gtest.h>

namespace alea::kernel {
namespace {

using State = PoolQuestion::State;

mpq_class chanceOf(const Histogram& answers, Outcome answer) {
    const auto index = std::ranges::find(answers.outcomes, answer) - answers.outcomes.begin();
    return mpq_class(answers.weights.at(static_cast<std::size_t>(index))) / answers.total;
}

const PoolQuestion kLargestSet{.next = [](State state, Outcome, std::span<const int> counts) {
    return State{std::max<Outcome>(state[0], counts[0])};
}};

TEST(Walk, CountsTheSetsOfDice) {
    const Histogram sets = walked({{plainFaces(6), 5}}, kLargestSet);
    EXPECT_EQ(sets.weights, (std::vector<mpz_class>{720, 5400, 1500, 150, 6}));
}

TEST(Walk, TellsOfFacesThatNoDieShows) {
    const PoolQuestion longestStraight{
        .next = [](State state, Outcome, std::span<const int> counts) {
            const Outcome run = counts[0] > 0 ? state[1] + 1 : 0;
            return State{std::max(state[0], run), run};
        }};
    EXPECT_EQ(chanceOf(walked({{plainFaces(6), 5}}, longestStraight), 5), mpq_class(5, 162));
}

TEST(Walk, DrawsCardsWithoutPuttingThemBack) {
    const Histogram hands = walked({{plainFaces(13, 4), 5, true}}, kLargestSet);
    EXPECT_EQ(hands.total, 2'598'960);
    EXPECT_EQ(hands.outcomes.back(), 4);
    EXPECT_EQ(hands.weights.back(), 624);
    EXPECT_TRUE(walked({{plainFaces(2, 2), 5, true}}, kLargestSet).empty());
}

TEST(Walk, SetsOnePoolAgainstAnother) {
    // Risk: the defender's losses, and the dice of each side so far.
    const PoolQuestion battle{
        .next =
            [](State state, Outcome, std::span<const int> counts) {
                const Outcome attackers = std::min<Outcome>(state[1] + counts[0], 2);
                const Outcome defenders = state[2] + counts[1];
                return State{state[0] +
                                 std::max<Outcome>(attackers - std::max(state[1], defenders), 0),
                             attackers, defenders};
            },
        .highestFirst = true};
    EXPECT_EQ(walked({{plainFaces(6), 3}, {plainFaces(6), 2}}, battle).weights,
              (std::vector<mpz_class>{2275, 2611, 2890}));
}

TEST(Walk, AnEmptyPoolHasOneAnswer) {
    EXPECT_EQ(walked({{plainFaces(6), 0}}, kLargestSet), Histogram::single(0));
}

TEST(Walk, KeepsToItsBudget) {
    const std::vector<Pool> pools{{plainFaces(20), 50}};
    Budget small({.allowance = 1e-6});
    EXPECT_THROW(std::ignore = walk(pools, kLargestSet, small), Refusal);
    std::stop_source stop;
    stop.request_stop();
    Budget stopped({.stop = stop.get_token()});
    EXPECT_THROW(std::ignore = walk(pools, kLargestSet, stopped), Refusal);
}

} // namespace
} // namespace alea::kernel
