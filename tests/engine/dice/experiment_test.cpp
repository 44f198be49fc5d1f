#include "engine/dice/formulas.h"
#include "engine/internal/dice/experiment.h"

#include <gmock/gmock.h>

namespace alea::dice {
namespace {

Experiment experimentOn(const std::string& text, std::initializer_list<int> batches) {
    Experiment experiment(parsed(text), oddsOf(text), 7);
    for (const int count : batches) {
        EXPECT_EQ(test::refusalOf(experiment.roll(count)), "accepted");
    }
    return experiment;
}

TEST(Experiment, ASeedGivesTheSameRollsHoweverTheyAreAskedFor) {
    for (const char* text : {"3d6", "4d6kh3", "d6!*10", "(d4)d8ro1"}) {
        const Experiment whole = experimentOn(text, {1000});
        const Experiment parts = experimentOn(text, {1, 10, 33, 956});
        EXPECT_EQ(whole.counts(), parts.counts()) << text;
        EXPECT_EQ(whole.last(), parts.last()) << text;
    }
}

TEST(Experiment, TalliesWhatTheRollsGave) {
    constexpr int kRolls = 5003;
    Generator generator(7);
    const auto totals = parsed("2d6").rollTotals(generator, kRolls).value();
    const auto hits = [&](int from, int to) {
        return static_cast<int>(std::count_if(totals.begin() + from, totals.begin() + to,
                                              [](Outcome total) { return total >= 10; }));
    };
    const Tally tally = experimentOn("2d6", {3, kRolls - 3}).tally(Comparison::AtLeast, 10, 4);
    EXPECT_EQ(tally.all, (Score{hits(0, kRolls), kRolls}));
    EXPECT_EQ(tally.course.back(), tally.all);
    for (std::size_t place = 0; const int misses : kDrySpells) {
        Score expected;
        for (int roll = misses; roll < kRolls; ++roll) {
            if (hits(roll - misses, roll) == 0) {
                expected = {expected.hits + hits(roll, roll + 1), expected.tries + 1};
            }
        }
        EXPECT_EQ(tally.afterMisses.at(place++), expected) << misses;
    }
    Score series;
    for (int end = 4; end <= kRolls; end += 4) {
        series = {series.hits + std::min(hits(end - 4, end), 1), series.tries + 1};
    }
    EXPECT_EQ(tally.series, series);
}

TEST(Experiment, StopsWhenToldAndRefusesMoreThanItHolds) {
    Experiment experiment = experimentOn("d6", {});
    ASSERT_TRUE(experiment.roll(1'000'000, [] { return false; }));
    EXPECT_EQ(experiment.size(), 1);
    EXPECT_THAT(test::refusalOf(experiment.roll(kMaxExperimentRolls)),
                testing::HasSubstr("ten million"));
    EXPECT_EQ(experiment.size(), 1);
}

} // namespace
} // namespace alea::dice
