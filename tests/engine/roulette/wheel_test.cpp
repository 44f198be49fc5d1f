#include "engine/roulette/game_wheel.h"
#include "engine/roulette/named_wheel.h"
#include "engine/roulette/reference_wheel.h"
#include "engine/roulette/trial.h"
#include "support/support.h"

#include <gmock/gmock.h>

#include <numeric>

namespace alea::roulette {
namespace {

using test::referenceWheel;
using test::refusalOf;
using testing::ElementsAre;

TEST(Wheel, ReferenceWheelHasItsDistAndRays) {
    const Wheel wheel = referenceWheel();
    EXPECT_EQ(distOf(wheel), "3005901042");
    EXPECT_EQ(wheel.chance(5), Probability(9, 24));
    std::string owners;
    for (int ray = 0; ray < wheel.rays(); ++ray) {
        owners += std::to_string(wheel.entryAt(ray));
    }
    EXPECT_EQ(owners, "001111355555555566666999");
}

TEST(Wheel, DistLosesLeadingZerosAndTheSizeBringsThemBack) {
    EXPECT_EQ(distOf(*Wheel::make({2, 4, 0})), "42");
    EXPECT_THAT(wheelFromDist(3, "42")->weights(), ElementsAre(2, 4, 0));
    EXPECT_THAT(wheelFromDist(3, " 00042\n")->weights(), ElementsAre(2, 4, 0));
}

TEST(Wheel, RefusalsNameTheAllowedValues) {
    EXPECT_EQ(refusalOf(Wheel::make({1})), "The number of entries must be from 2 to 500, not 1.");
    EXPECT_EQ(refusalOf(Wheel::make({1, 1'000'001})),
              "A weight must be from 0 to 1000000, not 1000001.");
    EXPECT_EQ(refusalOf(Wheel::make({-1, 1})), "A weight must be from 0 to 1000000, not -1.");
    EXPECT_EQ(refusalOf(gameWheel({1, 10})), "A weight in a game must be from 0 to 9, not 10.");
    EXPECT_THAT(refusalOf(randomWheel(101, 1)), testing::HasSubstr("from 2 to 100, not 101"));
    EXPECT_THAT(refusalOf(wheelFromDist(3, "000")), testing::HasSubstr("must be 1 or more"));
    for (const std::string dist : {"", "1234", "-1", "1.5", "1e2", "1 2"}) {
        EXPECT_EQ(refusalOf(wheelFromDist(3, dist)),
                  "With 3 numbers, dist must be 1 to 3 digits from 0 to 9, not “" + dist + "”.");
    }
}

TEST(Wheel, RandomWheelsOfTwoAreAllButTheEmptyOne) {
    std::set<std::string> seen;
    for (std::uint64_t seed = 0; seed < 1000; ++seed) {
        seen.insert(distOf(randomWheel(2, seed).value()));
    }
    EXPECT_EQ(seen.size(), 99U);
}

TEST(Wheel, TheFirstEntryCanWin) {
    NamedWheel named{"Pair", {{"first"}, {"second"}}, {}};
    Generator generator(1);
    for (int i = 0; i < 200; ++i) {
        ASSERT_TRUE(spin(named, generator));
    }
    EXPECT_THAT(std::ranges::count(named.history, "first"),
                testing::AllOf(testing::Gt(70), testing::Lt(130)));
}

TEST(Wheel, AWeightOfZeroNeverWins) {
    const Wheel wheel = *Wheel::make({0, 1, 0, 0, 1, 0});
    Generator generator(2);
    for (int i = 0; i < 500; ++i) {
        ASSERT_THAT(wheel.entryAt(wheel.drawRay(generator)), testing::AnyOf(1, 4));
    }
    EXPECT_THAT(runTrial(wheel, 5000, generator).back().counts,
                ElementsAre(0, testing::Gt(0), 0, 0, testing::Gt(0), 0));
}

TEST(Trial, FrequenciesStayWithinTheirBands) {
    const Wheel wheel = referenceWheel();
    const std::vector<Tally> tallies = runTrial(wheel, 100'001, Generator(3));
    for (const Tally& tally : tallies) {
        EXPECT_EQ(std::reduce(tally.counts.begin(), tally.counts.end()), tally.draws);
    }
    ASSERT_EQ(tallies.back().draws, 100'001);
    for (int number = 0; const int count : tallies.back().counts) {
        EXPECT_TRUE(chanceBand(wheel.chance(number++), 100'001).contains(count));
    }
}

TEST(Trial, StopsWhenAsked) {
    std::stop_source stop;
    const auto tallies =
        runTrial(referenceWheel(), kTrialDraws.max, Generator(1), stop.get_token(), [&](int draws) {
            if (draws >= 100) {
                stop.request_stop();
            }
        });
    EXPECT_LT(tallies.back().draws, 130);
}

TEST(Trial, BandOfTenMillionTossesIsTheNormalOne) {
    const Range band = chanceBand({1, 2}, 10'000'000);
    EXPECT_NEAR(band.max - 5'000'000, 2.5758 * std::sqrt(2'500'000), 1);
    EXPECT_EQ(band.min + band.max, 10'000'000);
}

TEST(NamedWheel, RemovingWinnersDrawsEachEntryOnce) {
    NamedWheel named{"Order", {{"a", 5}, {"never", 0}, {"b", 1}, {"c", 1000}}, {}};
    Generator generator(4);
    Result<void> removed;
    while (removed) {
        const int ray = spin(named, generator).value();
        removed = removeEntry(named, wheelOf(named.entries)->entryAt(ray));
    }
    EXPECT_THAT(named.history, testing::UnorderedElementsAre("a", "b", "c"));
    EXPECT_THAT(refusalOf(removed), testing::HasSubstr("is the last entry left"));
    putAllBack(named);
    EXPECT_THAT(wheelOf(named.entries)->weights(), ElementsAre(5, 0, 1, 1000));
}

TEST(NamedWheel, HistoryKeepsTheLatestWinners) {
    NamedWheel named{"Long", {{"a"}, {"b", 0}}, std::vector<std::string>(kLongestHistory, "old")};
    Generator generator(1);
    ASSERT_TRUE(spin(named, generator));
    EXPECT_EQ(named.history.size(), kLongestHistory);
    EXPECT_EQ(named.history.back(), "a");
}

} // namespace
} // namespace alea::roulette
