#include "engine/internal/roulette/own_wheel.h"
#include "engine/internal/roulette/veiled_game.h"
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
        test::contentOf(test::sourcePath("tests/fixtures/roulette/" + name + ".json"));
    return text.replace(text.find(from), from.size(), to);
}

TEST(GameFormat, OpensVersionOne) {
    const Game game = readGame(fixture("game_version1")).value();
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
        return refusalOf(readGame(fixture("game_version1", from, to)));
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
    EXPECT_TRUE(readWheels(fixture("wheels_version1")) == expected);
    EXPECT_TRUE(readWheels(writeWheels(expected)) == expected);
}

TEST(WheelsFormat, TellsWinnersFromTheAbsentInVersionOne) {
    const auto markOf = [](const std::string& bytes) {
        const Slice slice = readOwnWheels(bytes)->at(0).entries.at(1);
        return std::pair(slice.isAbsent, slice.hasWon);
    };
    EXPECT_EQ(markOf(fixture("wheels_version1")), std::pair(false, true));
    EXPECT_EQ(markOf(fixture("wheels_version1", "Räuber", "Bär")), std::pair(true, false));
}

TEST(WheelsFormat, OpensVersionTwoAndWritesItBack) {
    const std::vector<OwnWheel> expected{{"Raffle",
                                          {{"Ana", 1'000'000, false, false, 0x00A0FF},
                                           {.name = "Bo", .hasWon = true},
                                           {.name = "Cem", .weight = 2, .isAbsent = true}},
                                          {{"Cem"}, {"Bo", "2026-12-29T20:15:00+01:00"}},
                                          {{"Bo"}, {"Ana"}},
                                          "Ana, 3\nBo, x",
                                          {2, true, Palette::Night, Backdrop::Green}}};
    EXPECT_TRUE(readOwnWheels(fixture("wheels_version2")) == expected);
    EXPECT_TRUE(readOwnWheels(writeOwnWheels(expected)) == expected);
    EXPECT_EQ(readWheels(fixture("wheels_version2"))->at(0).history.at(1), "Bo");
    EXPECT_THAT(refusalOf(readOwnWheels(fixture("wheels_version2", "#00a0ff", "#00a0fg"))),
                HasSubstr("colour"));
    EXPECT_THAT(refusalOf(readOwnWheels(fixture("wheels_version2", "\"\", ", ""))),
                HasSubstr("times"));
}

TEST(GameFormat, OpensVersionTwoAndWritesVersionOneWhereThatFits) {
    const VeiledGame plain = readVeiledGame(fixture("game_version1")).value();
    const VeiledGame veiled{plain.game, Veil::Down, {5, 5, 6}};
    EXPECT_EQ(plain.veil, Veil::None);
    EXPECT_EQ(writeVeiledGame(plain), writeGame(plain.game));
    EXPECT_TRUE(readVeiledGame(fixture("game_version2")) == veiled);
    EXPECT_TRUE(readVeiledGame(writeVeiledGame(veiled)) == veiled);
    EXPECT_THAT(refusalOf(readVeiledGame(fixture("game_version2", "5, 6]", "5, 10]"))),
                HasSubstr("free_draws[2]"));
}

TEST(WheelsFormat, RefusesAWheelWithoutRaysAndANewerVersion) {
    EXPECT_THAT(refusalOf(readWheels(fixture("wheels_version1", ": 3", ": 0"))),
                HasSubstr("wheels[0].entries"));
    EXPECT_TRUE(
        io::isFromNewerVersion(readWheels(fixture("wheels_version1", ": 1", ": 3")).error()));
    EXPECT_FALSE(readWheels(fixture("game_version1")));
}

} // namespace
} // namespace alea::roulette
