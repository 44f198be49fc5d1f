#include "engine/dice/formulas.h"
#include "engine/internal/dice/sweep.h"

#include <gmock/gmock.h>

namespace alea::dice {
namespace {

using testing::HasSubstr;

Result<Sweep> sweepOf(std::vector<Entry> entries, Outcome from, Outcome to) {
    Scenario scenario{.setup = {.entries = std::move(entries)}, .variable = {"", from, to}};
    scenario.adoptVariable();
    return workOutSweep(scenario, {});
}

TEST(Sweep, TakesAllFormulasAtEachValue) {
    const Sweep sweep = sweepOf({{"d20+7 >= AC"}, {"2d20kh1+7 >= ac"}, {"d2 = 1"}}, 20, 18).value();
    EXPECT_EQ(sweep.name, "ac");
    EXPECT_THAT(sweep.values, testing::ElementsAre(18, 19, 20));
    EXPECT_TRUE(sweep.isCondition);
    EXPECT_EQ(sweep.curves.at(0).points.at(1).value().mean, mpq_class(9, 20));
    EXPECT_EQ(sweep.curves.at(1).points.at(0).value().mean, mpq_class(3, 4));
    EXPECT_EQ(sweep.curves.at(2).points.at(2).value().mean, mpq_class(1, 2));
}

TEST(Sweep, OneRefusedValueSpoilsNoOther) {
    const auto points = sweepOf({{"d6/(n-3)"}}, 2, 4).value().curves.front().points;
    EXPECT_THAT(test::refusalOf(points.at(1)), HasSubstr("With n = 3"));
    EXPECT_EQ(points.at(2).value().mean, mpq_class(7, 2));
    EXPECT_EQ(sweepOf({{"5d10cs>=(n)"}}, 10, 11).value().curves.front().points.back().value().mean,
              0);
}

TEST(Sweep, SpreadsItsTargetsOverAWideRange) {
    const Sweep sweep = sweepOf({{"(k)d100"}}, 1, 10).value();
    EXPECT_LE(sweep.targets.size(), kMaxSweepTargets);
    EXPECT_EQ(sweep.targets.at(1) - sweep.targets.at(0), 20);
    EXPECT_EQ(sweep.range, (OutcomeRange{1, 1000}));
}

TEST(Sweep, SaysWhatIsWrong) {
    EXPECT_THAT(test::refusalOf(sweepOf({{"d6+n"}}, 1, 101)), HasSubstr("up to 100 values"));
    EXPECT_THAT(test::refusalOf(sweepOf({{"n/0"}}, 1, 3)), HasSubstr("zero"));
}

TEST(Sweep, IsOfferedOnlyForANameThatMakesTheFormulaValid) {
    EXPECT_EQ(variableIn({"3d(sides)!"}), "sides");
    EXPECT_EQ(variableIn({"d20 + a + b"}), std::nullopt);
    EXPECT_EQ(variableIn({"d20 + a +"}), std::nullopt);
    EXPECT_EQ(variableIn({"let r = d6 in r"}), std::nullopt);
}

} // namespace
} // namespace alea::dice
