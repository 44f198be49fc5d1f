#include "support/cli.h"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace alea::test {
namespace {

nlohmann::json diceAnswer(const std::string& line) {
    return nlohmann::json::parse(runCli(wordsOf(line + " --json")).output);
}

TEST(SumCommand, PrintsJson) {
    EXPECT_EQ(diceAnswer("sum"), nlohmann::json::parse(R"({"dice": 2, "target": 7,
        "clamped": false, "rolls": 1, "ways": "6", "outcomes": "36", "single": "1/6",
        "at_least_once": "1/6"})"));
    const auto moved = diceAnswer("sum --dice 8 --target -3");
    EXPECT_EQ(moved["target"], 8);
    EXPECT_EQ(moved["clamped"], true);
}

TEST(SumCommand, PrintsText) {
    EXPECT_EQ(runCli(wordsOf("sum --rolls 100")).output,
              "Exactly 7 with 2d6 in one roll: 16.67% (6/36)\n"
              "At least once in 100 rolls: > 99.99%\n");
    EXPECT_THAT(runCli(wordsOf("sum --dice 8")).output, testing::HasSubstr("moved"));
}

TEST(DiceCommand, PrintsJson) {
    auto answer = diceAnswer("dice 2d2 --versus d{3,3}");
    EXPECT_TRUE(answer["compute_ms"].is_number());
    answer.erase("compute_ms");
    EXPECT_EQ(answer, nlohmann::json::parse(R"({"reading": "2 dice with 2 sides", "notes": [],
        "min": 2, "max": 4, "mean": "3", "variance": "1/2", "cut_off": "0", "total": "4",
        "weights": [[2, "1"], [3, "2"], [4, "1"]],
        "versus": {"win": "1/4", "tie": "1/2", "lose": "1/4"}})"));
}

TEST(DiceCommand, TakesDialectDepthAndSummary) {
    const auto answer = diceAnswer("dice [[2d6!>5]] --dialect roll20 --depth 2 --summary");
    EXPECT_EQ(answer["max"], 36);
    EXPECT_EQ(answer["cut_off"], "2/9");
    EXPECT_EQ(answer["notes"].size(), 1U);
    EXPECT_FALSE(answer.contains("weights") || answer.contains("total"));
}

TEST(DiceCommand, RepeatsRollsForASeed) {
    const auto rolls = diceAnswer("dice d100 --roll 20 --seed 5")["rolls"];
    EXPECT_EQ(rolls.size(), 20U);
    EXPECT_EQ(diceAnswer("dice d100 --roll 20 --seed 5")["rolls"], rolls);
    EXPECT_NE(diceAnswer("dice d100 --roll 20 --seed 6")["rolls"], rolls);
}

TEST(DiceCommand, PrintsTextAndCsv) {
    EXPECT_EQ(runCli(wordsOf("dice 2d2")).output,
              "Reading: 2 dice with 2 sides\n"
              "From 2 to 4, mean 3.00, deviation 0.71, median 3, mode 3\n\n"
              "Value   Exactly  At least   At most\n"
              "    2    25.00%   100.00%    25.00%\n"
              "    3    50.00%    75.00%    75.00%\n"
              "    4    25.00%    25.00%   100.00%\n");
    EXPECT_EQ(runCli(wordsOf("dice --csv -- -d2")).output,
              "value,exactly,at_least,at_most\n-2,0.5,1,0.5\n-1,0.5,0.5,1\n");
}

TEST(DiceCommand, RefusesWithTheCauseAndNoOutput) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"sum --dice 9", "from 1 to 8"},
        {"sum --rolls 101", "from 1 to 100"},
        {"sum --target seven", "whole number"},
        {"dice", "one formula"},
        {"dice 2d6 + 3", "in quotes"},
        {"dice 2d6×(", "column 6"},
        {"dice d6 --versus 6/dF", "--versus, column 3"},
        {"dice d6 --dialect foundry", "standard or roll20"},
        {"dice d6 --depth 101", "from 0 to 100"},
        {"dice d6 --roll -1", "--roll must be"},
        {"dice d6 --csv --json", "excludes --json"}};
    for (const auto& [line, cause] : cases) {
        const CliResult result = runCli(wordsOf(line));
        EXPECT_EQ(result.status, 2) << line;
        EXPECT_EQ(result.output, "") << line;
        EXPECT_THAT(result.errors, testing::HasSubstr(cause));
    }
}

} // namespace
} // namespace alea::test
