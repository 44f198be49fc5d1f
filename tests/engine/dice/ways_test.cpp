#include "engine/dice/formulas.h"
#include "engine/internal/dice/hits.h"
#include "engine/internal/dice/ways.h"
#include "engine/probability/repetition.h"

#include <gmock/gmock.h>

namespace alea::dice {
namespace {

using testing::ElementsAre;

std::optional<Ways> waysOf(const std::string& text, Outcome target,
                           Comparison comparison = Comparison::Exactly) {
    return waysToRoll(parsed(text), oddsOf(text), comparison, target);
}

/// "631x6", with a dropped die in brackets.
std::vector<std::string> rowsOf(const Ways& ways) {
    std::vector<std::string> rows;
    for (const Ways::Row& row : ways.rows) {
        std::string text;
        for (const Ways::Face& face : row.faces) {
            text += face.kept ? std::to_string(face.value) : '(' + std::to_string(face.value) + ')';
        }
        rows.push_back(text + 'x' + std::to_string(row.count));
    }
    return rows;
}

TEST(Ways, ShowGalileosTwentySevenAgainstTwentyFive) {
    EXPECT_THAT(rowsOf(waysOf("3d6", 10).value()),
                ElementsAre("631x6", "541x6", "532x6", "622x3", "442x3", "433x3"));
    EXPECT_THAT(rowsOf(waysOf("3d6", 9).value()),
                ElementsAre("621x6", "531x6", "432x6", "522x3", "441x3", "333x1"));
}

TEST(Ways, OfSichermansDiceFillAGridOfSixBySix) {
    const Ways::Grid grid = waysOf("d{1,2,2,3,3,4} + d{1,3,4,5,6,8}", 7).value().grid.value();
    EXPECT_EQ(grid.cells.size(), 36U);
    EXPECT_EQ(std::ranges::count(grid.cells, true, &Ways::Grid::Cell::hit), 6);
    EXPECT_EQ(grid.down.at(2).value, 2);
    EXPECT_EQ(grid.across.back().value, 8);
    EXPECT_EQ(grid.cells.back().total, 12);
}

TEST(Ways, MarkTheDroppedDie) {
    EXPECT_THAT(rowsOf(waysOf("4d6kh3", 4).value()), ElementsAre("211(1)x4"));
}

TEST(Ways, PastADozenRowsAreTheLikeliest) {
    const Ways ways = waysOf("8d6", 28).value();
    EXPECT_EQ(ways.count, 135'954);
    EXPECT_EQ(ways.rows.size(), kMostWayRows);
    // Two pairs among eight dice: 8! / 2! / 2!.
    EXPECT_EQ(ways.rows.front().count, 10'080);
}

TEST(Ways, AddUpToTheChanceOfEveryTarget) {
    for (const char* text : {"3d3", "2d6+1", "2d20kl1", "d4-2d3", "3d3kh2+2", "3d3cs>=2", "3dF",
                             "3d{1:1, 6:3}", "d8-d6", "d12"}) {
        const Distribution distribution = oddsOf(text);
        for (const Outcome target : distribution.outcomes()) {
            for (const auto comparison :
                 {Comparison::Exactly, Comparison::AtLeast, Comparison::AtMost}) {
                const Ways ways = waysOf(text, target, comparison).value();
                std::int64_t listed =
                    ways.grid ? std::ranges::count(ways.grid->cells, true, &Ways::Grid::Cell::hit)
                              : 0;
                for (const Ways::Row& row : ways.rows) {
                    listed += row.count;
                }
                EXPECT_TRUE(ways.rows.size() < kMostWayRows ? listed == ways.count
                                                            : listed <= ways.count)
                    << text << ' ' << target;
                EXPECT_EQ(Probability(static_cast<int>(ways.count), static_cast<int>(ways.total)),
                          distribution.chance(comparison, target));
            }
        }
    }
}

TEST(Ways, AreNotListedForDiceThatAreNoFixedHandful) {
    for (const char* text : {"d6!", "2d6ro1", "(d4)d6", "2*d6", "11d6", "7", "2d6 >= 7"}) {
        EXPECT_FALSE(waysOf(text, 7)) << text;
    }
}

TEST(Hits, FollowTheBinomialLaw) {
    const Distribution counts = hitCounts({6, 36}, 3).value();
    EXPECT_EQ(counts.chance(Comparison::Exactly, 0), Probability(125, 216));
    EXPECT_EQ(counts.chance(Comparison::Exactly, 2), Probability(15, 216));
    EXPECT_EQ(hitCounts({1, 36}, 24).value().chance(Comparison::AtLeast, 1),
              atLeastOnce({1, 36}, 24));
    EXPECT_THAT(hitCounts({1, 1}, 5).value().outcomes(), ElementsAre(5));
    EXPECT_THAT(hitCounts({}, 5).value().outcomes(), ElementsAre(0));
}

TEST(Hits, TheCurveReachesAsFarAsItRisesAndIncludesTheChosenRolls) {
    EXPECT_EQ(curveReach({1, 8}, 10), 40);
    EXPECT_EQ(curveReach({1, 2}, 77), 80);
    EXPECT_EQ(curveReach({1, 1'679'616}, 1), 8'000'000);
    EXPECT_EQ(curveReach({}, 12), 15);
}

} // namespace
} // namespace alea::dice
