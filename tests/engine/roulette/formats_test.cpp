#include "engine/io/file.h"
#include "engine/roulette/formats.h"
#include "engine/roulette/reference_wheel.h"
#include "support/support.h"

#include <gmock/gmock.h>

namespace alea::roulette {
namespace {

using test::refusalOf;
using testing::HasSubstr;

std::string fixture(const std::string& name, const std::string& from = {},
                    const std::string& to = {}) {
    std::string text =
        test::contentOf(test::sourcePath("tests/fixtures/roulette/" + name + "_version1.json"));
    return text.replace(text.find(from), from.size(), to);
}

TEST(GameFormat, OpensVersionOne) {
    const Game game = readGame(fixture("game")).value();
    EXPECT_EQ(game.wheel(), test::referenceWheel());
    EXPECT_EQ(game.house(), House::Sharp);
    EXPECT_EQ(game.seed(), UINT64_MAX);
    EXPECT_EQ(game.rounds().size(), 3U);
    EXPECT_EQ(game.score(), 10);
    EXPECT_EQ(game.houseBid(), 5);
    EXPECT_FALSE(game.humanBid());
}

TEST(GameFormat, NamesWhatCannotBe) {
    const auto refusal = [](const std::string& from, const std::string& to) {
        return refusalOf(readGame(fixture("game", from, to)));
    };
    EXPECT_THAT(refusal("\"ray\": 22", "\"ray\": 24"), HasSubstr("rounds[1].ray"));
    EXPECT_THAT(refusal("\"house\": 6", "\"house\": 3"), HasSubstr("rounds[0].house"));
    EXPECT_THAT(refusal("\"house\": 5", "\"house\": null"), HasSubstr("open_round.house"));
    EXPECT_THAT(refusal("{\"first\": \"house\"", "{\"first\": \"human\""),
                HasSubstr("open_round.house"));
    EXPECT_THAT(refusal("sharp", "kind"), HasSubstr("house"));
    EXPECT_THAT(refusal("615", "616"), HasSubstr("seed"));
    EXPECT_THAT(refusal(": 13", ": 2000000000"), HasSubstr("position"));
    EXPECT_THAT(refusal("\"size\": 10", "\"size\": 9"), HasSubstr("dist"));
}

TEST(WheelsFormat, OpensVersionOneAndWritesItBack) {
    const std::vector<NamedWheel> expected{
        {"Wald", {{"Wölfe", 3}, {"Räuber", 1, true}}, {"Räuber"}}};
    EXPECT_TRUE(readWheels(fixture("wheels")) == expected);
    EXPECT_TRUE(readWheels(writeWheels(expected)) == expected);
}

TEST(WheelsFormat, RefusesAWheelWithoutRaysAndANewerVersion) {
    EXPECT_THAT(refusalOf(readWheels(fixture("wheels", ": 3", ": 0"))),
                HasSubstr("wheels[0].entries"));
    EXPECT_TRUE(io::isFromNewerVersion(readWheels(fixture("wheels", ": 1", ": 2")).error()));
    EXPECT_FALSE(readWheels(fixture("game")));
}

} // namespace
} // namespace alea::roulette
