#include "support/cli.h"
#include "support/support.h"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace alea::cli {
namespace {

test::CliResult runRouletteCommand(const std::string& flags) {
    return test::runCli(test::wordsOf("roulette " + flags));
}

nlohmann::json rouletteAnswer(const std::string& flags) {
    return nlohmann::json::parse(runRouletteCommand(flags + " --json").output);
}

TEST(RouletteCommand, GivesTheReferenceValues) {
    std::istringstream cases(
        test::contentOf(test::sourcePath("tests/fixtures/roulette/cases.jsonl")));
    int checked = 0;
    for (std::string line; std::getline(cases, line); ++checked) {
        const auto reference = nlohmann::json::parse(line);
        const auto answer = rouletteAnswer(reference["args"]);
        for (const auto& expected : reference["expect"].items()) {
            EXPECT_EQ(answer.at(expected.key()), expected.value()) << line;
        }
    }
    EXPECT_EQ(checked, 4);
}

TEST(RouletteCommand, DrawsAThousandTimesUnlessTold) {
    const auto answer = rouletteAnswer("--weights 2,4,0");
    EXPECT_EQ(answer["dist"], "42");
    EXPECT_EQ(answer["probabilities"], nlohmann::json({"1/3", "2/3", "0"}));
    EXPECT_EQ(answer["counts"][0].get<int>() + answer["counts"][1].get<int>(), 1000);
    EXPECT_EQ(rouletteAnswer("--weights 0,1 --draws 7")["counts"], nlohmann::json({0, 7}));
}

TEST(RouletteCommand, TheSeedThatItPrintsRepeatsTheRun) {
    const auto answer = rouletteAnswer("--size 100");
    EXPECT_EQ(rouletteAnswer("--size 100 --seed " + answer["seed"].get<std::string>()), answer);
}

TEST(RouletteCommand, SpeaksEnglish) {
    const std::string text =
        runRouletteCommand("--size 10 --dist 3005901042 --bids 3,7 --advice").output;
    for (const char* part : {"24 rays", "37.50%", "+100     4.17%  1/24", "+7.08 (85/12)",
                             "bid 5. Your expected points: +16.67 (50/3)"}) {
        EXPECT_THAT(text, testing::HasSubstr(part));
    }
}

TEST(RouletteCommand, RefusesWithTheCause) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"", "either --weights"},
        {"--weights 1,2 --size 2", "either --weights"},
        {"--weights 1,2 --dist 2", "either --weights"},
        {"--weights 1,10", "from 0 to 9"},
        {"--weights 1", "2 to 100"},
        {"--weights 0,0", "1 or more"},
        {"--list - --size 2", "does not go with --list"},
        {"--list missing.txt", "missing.txt"},
        {"--size 101", "from 2 to 100"},
        {"--size 2 --dist 123", "1 to 2 digits"},
        {"--size 5 --bids 1,5", "from 0 to 4"},
        {"--size 5 --bids 2,2", "already taken"},
        {"--size 5 --draws 0", "from 1 to"}};
    for (const auto& [flags, cause] : cases) {
        const test::CliResult result = runRouletteCommand(flags);
        EXPECT_EQ(result.status, 2) << flags;
        EXPECT_EQ(result.output, "") << flags;
        EXPECT_THAT(result.errors, testing::HasSubstr(cause));
    }
}

TEST(RouletteCommand, ReadsAListAndRepeatsItsDraws) {
    const auto run = [] {
        return test::runCli(test::wordsOf("roulette --list - --json --seed 7 --draws 40"),
                            "Forest\nWolves 75%\nBandits 25%")
            .output;
    };
    const auto json = nlohmann::json::parse(run());
    EXPECT_EQ(json["entries"].dump(),
              R"([{"chance":"3/4","name":"Wolves"},{"chance":"1/4","name":"Bandits"}])");
    EXPECT_THAT(json["notes"].dump(), testing::HasSubstr("Forest"));
    EXPECT_EQ(json["counts"][0].get<int>() + json["counts"][1].get<int>(), 40);
    EXPECT_EQ(run(), run());
}

} // namespace
} // namespace alea::cli
