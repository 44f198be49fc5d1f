#include "support/cli.h"
#include "support/support.h"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace alea::test {
namespace {

TEST(ProgramCommand, PrintsJson) {
    const std::string program = R"(output 2d2 output d{} named "none" output 1 labelled "1: hit")";
    auto answer = nlohmann::json::parse(runCli(wordsOf("program - --json"), program).output);
    EXPECT_GT(answer["compute_ms"], 0);
    answer.erase("compute_ms");
    EXPECT_EQ(answer, nlohmann::json::parse(R"({"notes": [], "outputs": [
        {"name": "output 1", "mean": "3", "total": "4", "weights": [[2, "1"], [3, "2"], [4, "1"]]},
        {"name": "none", "mean": null, "total": "0", "weights": []},
        {"name": "output 3", "mean": "1", "labels": [[1, "hit"]], "total": "1", "weights": [[1, "1"]]}]})"));
    answer = nlohmann::json::parse(runCli(wordsOf("program - --json --summary"), program).output);
    EXPECT_EQ(answer["outputs"][0], nlohmann::json::parse(R"({"name": "output 1", "mean": "3"})"));
}

TEST(ProgramCommand, PrintsText) {
    EXPECT_EQ(runCli(wordsOf("program -"), R"(output d2 named "Coin" labelled "1: heads")").output,
              "Coin\n"
              "From 1 to 2, mean 1.50, deviation 0.50, median 1, mode 1 (tied with 1 more)\n\n"
              "Value   Exactly  At least   At most\n"
              "    1    50.00%   100.00%    50.00%  heads\n"
              "    2    50.00%    50.00%   100.00%\n");
    EXPECT_THAT(runCli(wordsOf("program - --summary"), "output d6 <= {2}").output,
                testing::StartsWith("Note: In line 1, column 11: AnyDice"));
}

TEST(ProgramCommand, KeepsNamesTextInCsv) {
    EXPECT_EQ(
        runCli(wordsOf("program - --csv"), "output 1 named \"=1,\n2\" labelled \"1: @x\"").output,
        "output,value,label,exactly,at_least,at_most\n\"'=1, 2\",1,'@x,1,1,1\n");
}

TEST(ProgramCommand, ReadsAFileAsAnEditorSavedIt) {
    const TemporaryFolder folder;
    for (const char* bytes :
         {"\xEF\xBB\xBFoutput 1\r\nnamed \"W\xC3\xBCrfel\"\r\n", "output 1 named \"W\xFCrfel\""}) {
        EXPECT_THAT(runCli({"program", folder.write("a.txt", bytes).string()}).output,
                    testing::StartsWith("Würfel\n"));
    }
}

TEST(ProgramCommand, RefusesWithLineAndColumn) {
    const CliResult result = runCli(wordsOf("program -"), "output 1\noutput X");
    EXPECT_EQ(result.status, 2);
    EXPECT_EQ(result.output, "");
    EXPECT_EQ(result.errors, "alea-cli: In line 2, column 8: The variable X has no value here.\n");
    EXPECT_EQ(runCli(wordsOf("program")).status, 2);
    EXPECT_EQ(runCli(wordsOf("program - --csv --json"), "output 1").status, 2);
}

} // namespace
} // namespace alea::test
