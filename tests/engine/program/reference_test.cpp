#include "engine/program/answers.h"
#include "support/support.h"

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include <sstream>

namespace alea::program {
namespace {

TEST(ProgramReference, GivesTheChancesOfEveryCase) {
    std::istringstream lines(
        test::contentOf(test::sourcePath("tests/fixtures/program/cases.jsonl")));
    int cases = 0;
    for (std::string line; std::getline(lines, line); ++cases) {
        SCOPED_TRACE(line);
        const auto row = nlohmann::json::parse(line);
        const auto answer = run(row["program"].get<std::string>());
        ASSERT_EQ(test::refusalOf(answer), "accepted");
        const Distribution& odds = answer->outputs.at(0).odds.value();
        nlohmann::json chances;
        for (const Outcome outcome : odds.outcomes()) {
            chances[std::to_string(outcome)] =
                odds.chance(Comparison::Exactly, outcome).reduced().get_str();
        }
        EXPECT_EQ(chances, row["chances"]);
    }
    EXPECT_EQ(cases, 13);
}

} // namespace
} // namespace alea::program
