#include "support/cli.h"
#include "support/support.h"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace alea::test {
namespace {

using testing::HasSubstr;

CliResult runCheckCommand(const std::string& flags, const std::string& input = {}) {
    return runCli(wordsOf("check " + flags), input);
}

nlohmann::json checkAsJson(const std::string& flags) {
    return nlohmann::json::parse(runCheckCommand("--json " + flags).output);
}

TEST(CheckCommand, GivesEveryReferenceCase) {
    std::istringstream lines(contentOf(sourcePath("tests/fixtures/dsa/cases.jsonl")));
    int cases = 0;
    for (std::string line; std::getline(lines, line); ++cases) {
        const auto reference = nlohmann::json::parse(line);
        SCOPED_TRACE(reference["args"]);
        auto answer = checkAsJson(reference["args"]);
        for (const auto& [key, expected] : reference["expect"].items()) {
            if (key == "roll" && !expected.contains("fate")) {
                EXPECT_EQ(answer[key]["fate"], nlohmann::json::array());
                answer[key].erase("fate");
            }
            EXPECT_EQ(answer[key], expected) << key;
        }
    }
    EXPECT_EQ(cases, 26);
}

TEST(CheckCommand, PrintsTwoLinesUnderTheBasicRules) {
    EXPECT_EQ(runCheckCommand("12 13 14 7").output,
              "0.803\n0.197/0.075/0.089/0.084/0.078/0.073/0.068/0.063/0.273\n");
    EXPECT_EQ(runCheckCommand("12 14 8 3").output, "0.322\n0.678/0.056/0.051/0.047/0.168\n");
    EXPECT_THAT(runCheckCommand("11 11 12 11").output, testing::StartsWith("0.840\n"));
    EXPECT_THAT(runCheckCommand("12 13 14 7 --dice 3,17,14").output,
                testing::EndsWith("Passed, 3 points left. 3 <= 12; 17 costs 4; 14 <= 14\n"));
}

TEST(CheckCommand, AnswersEachLineOfItsInputInEveryNotation) {
    const std::string climbing = runCheckCommand("12 13 14 7").output;
    EXPECT_EQ(runCheckCommand("", "\xEF\xBB\xBF"
                                  "12 13 14 7\r\n\n12,13,14,7\n \n{12,13,14,7}\n[12, 14, 8], 3")
                  .output,
              climbing + climbing + climbing + runCheckCommand("12 14 8 3").output);
    EXPECT_EQ(runCheckCommand("--json --rules 5", "12 13 14 7\n13 13 13 0\n").output,
              runCheckCommand("--json --rules 5 12 13 14 7").output +
                  runCheckCommand("--json --rules 5 13 13 13 0").output);
}

TEST(CheckCommand, OneBadLineRefusesAll) {
    const CliResult result = runCheckCommand("", "12 13 14 7\n\n12 x 14 7\n");
    EXPECT_EQ(result.status, 2);
    EXPECT_EQ(result.output, "");
    EXPECT_THAT(result.errors, HasSubstr("Line 3: An attribute must be a whole number"));
}

TEST(CheckCommand, SpeaksEachEditionsTerms) {
    const std::string five =
        runCheckCommand("--rules 5 --dice 18,17,2 --tries 7 --versus 13,13,13,5 12 13 14 7").output;
    for (const char* part : {"80.31% to pass", "With a fate point: 97.26%", "QS 3", "Failed by 3.",
                             "Fate point on dice 1, 2: 88.00%", "success 53.01%", "win 52.51%"}) {
        EXPECT_THAT(five, HasSubstr(part));
    }
    EXPECT_THAT(runCheckCommand("--rules 4.1 --dice 1,1,1 12 13 14 7").output,
                HasSubstr("Triple critical, 7 TaP*."));
    EXPECT_THAT(runCheckCommand("--rules 5 --modifier=-8 8 13 14 12").output,
                HasSubstr("cannot be tried"));
}

TEST(CheckCommand, TakesSeveralTraitsAndAGoal) {
    EXPECT_EQ(checkAsJson("--rules 5 --trait clumsy,aptitude 12 13 14 7")["botch"], "7/250");
    EXPECT_EQ(checkAsJson("--rules 4.1 --tries 1 --goal 7 12 13 14 7")["cumulative"],
              nlohmann::json({{"success", "441/1600"}, {"partial", "0"}, {"botch", "29/4000"}}));
}

TEST(CheckCommand, RefusesBadInputAndNamesTheCause) {
    for (const auto& [flags, cause] : std::vector<std::pair<std::string, std::string>>{
             {"12 13 14", "four numbers"},
             {"12 13 14 7 1", "four numbers"},
             {"0 13 14 7", "from 1 to 30"},
             {"12 13 14 51", "from 0 to 50"},
             {"--rules 5 -- 12 13 14 -1", "from 0 to 50"},
             {"--rules 4.1 -- 12 13 14 -21", "from -20 to 50"},
             {"--rules 6 12 13 14 7", "basic, 4.1 or 5"},
             {"--dice 0,2,3 12 13 14 7", "from 1 to 20"},
             {"--dice 1,2,21 12 13 14 7", "from 1 to 20"},
             {"--dice 1,2 12 13 14 7", "3 numbers"},
             {"--modifier 0 12 13 14 7", "--modifier needs"},
             {"--specialised 12 13 14 7", "--specialised needs"},
             {"--tries 3 12 13 14 7", "--tries needs"},
             {"--versus 1,2,3,4 12 13 14 7", "--versus needs"},
             {"--trait clumsy 12 13 14 7", "no trait"},
             {"--rules 4.1 --shift 0,0,0 12 13 14 7", "--shift needs"},
             {"--rules 4.1 --trait aptitude 12 13 14 7", "Only DSA 5"},
             {"--rules 4.1 --tries 3 12 13 14 7", "--goal"},
             {"--rules 5 --tries 3 --goal 9 12 13 14 7", "--goal needs"},
             {"--rules 5 --tries 51 12 13 14 7", "from 1 to 50"},
             {"--rules 5 --modifier 31 12 13 14 7", "from -30 to 30"},
             {"--rules 5 --trait fixed-matrix 12 13 14 7", "Only DSA 4.1"},
             {"--rules 5 --trait aptitude,incompetent 12 13 14 7", "both"},
             {"--rules 5 --trait lucky 12 13 14 7", "lucky"},
             {"--rules 5 --versus 31,1,1,1 12 13 14 7", "--versus: An attribute"},
             {"--rules 5 --modifier=-8 --dice 1,1,1 8 13 14 12", "cannot be tried"}}) {
        const CliResult result = runCheckCommand(flags);
        EXPECT_EQ(result.status, 2) << flags;
        EXPECT_EQ(result.output, "") << flags;
        EXPECT_THAT(result.errors, HasSubstr(cause)) << flags;
    }
}

TEST(CheckCommand, TakesRowsAsSpreadsheetsSaveThem) {
    const std::string both = runCheckCommand("", "12 13 14 7\n12 14 8 3\n").output;
    ASSERT_NE(both, "");
    for (
        const char* input : {
            "12;13;14;7\n12;14;8;3\n",
            "12\t13\t14\t7\r\n12\t14\t8\t3\r\n",
            "\"12\",\"13\",\"14\",\"7\"\r\"12\",\"14\",\"8\",\"3\"\r",
            "A1,A2,A3,V\n,,,\n12,13,14,7\n,,,\n12,14,8,3\n,,,",
            "sep=;\nProben; Abend 2\n;;;\n\"Attribut\n1\";Attribut 2;\"Attribut; 3\";TaW\n12;13;14;7\n12;14;8;3",
            ";Gewandtheit;K\xF6rperkraft;Mut;Wert;\n;12;13;14;7;\n;12;14;8;3;\n",
            "12,0;13,00;14;7,0\n12.0;14.0;8.0;3.0\n",
            "12/13/14 7\n12 / 14 / 8, 3\n",
            "Probe,FW\n12/13/14,7\n\"12, 14, 8\",3\n",
            "TaW;MU;GE;KK\n7;12;13;14\n3;12;14;8\n",
            "FW;Probe\n7;12/13/14\n3;12/14/8\n",
            "7 12/13/14\n3;12/14/8\n",
            "TaW;MU;GE;KK\n12/13/14 7\n3;12;14;8\n",
            "Skill checks for Friday\n12 13 14 7\n12 14 8 3\n",
            "Wert;Klettern;;\nStand 25.12.2026 19:30\nMU;GE;KK;Punkte\n12;13;14;7\n12;14;8;3\n",
            "Name;Können;MU;GE;KK;Notiz\n;7;12;13;14;\nKlettern;3;12;14;8;bei 2 Grad\n",
            "Skill value;Attribute value 1;Attribute value 2;Attribute value 3\n7;12;13;14\n3;12;14;8\n",
            "FW MU GE KK\n7 12 13 14\n3 12 14 8\n",
        }) {
        const CliResult result = runCheckCommand("", input);
        EXPECT_EQ(result.output, both) << input << result.errors;
    }
    std::string utf16 = "\xFF\xFE";
    for (const char letter : std::string("12\t13\t14\t7\r\n12\t14\t8\t3\r\n")) {
        utf16 += {letter, '\0'};
    }
    EXPECT_EQ(runCheckCommand("", utf16).output, both);
    EXPECT_EQ(runCheckCommand("12/13/14 7").output, runCheckCommand("12 13 14 7").output);
}

TEST(CheckCommand, RefusesARowThatItCouldOnlyMisread) {
    for (const auto& [input, cause] : std::vector<std::pair<std::string, std::string>>{
             {"12;13;14,5\n", "Line 1: A check takes four numbers"},
             {"12;13;14;7,5\n", "whole number from 0 to 50, not “7,5”"},
             {"12;13;14;7.000\n", "not “7.000”"},
             {"12 13 14/2\n", "four numbers"},
             {"#NV,#NV,#NV,#NV\n12,13,14,7\n", "Line 1: An attribute"},
             {"12;13;14,5\n12 13 14 7\n", "Line 1: A check takes four numbers"},
             {"MU;GE;KK;TaW;Mod\n12;13;14;;3\n", "Line 2: Column 4 is empty"},
             {"MU;GE;KK;TaW;Mod\n12;13;;7;3\n", "Line 2: Column 3 is empty"},
             {"12|13|14|3\n12 13 14 7\n", "Line 1: A check takes four numbers"},
             {"MU:12,GE:13,KK:14,TaW:3\n12 13 14 7\n", "Line 1: An attribute"},
             {"l2,13,14,7\n12,13,14,7\n", "Line 1: An attribute"},
             {"x 13 14 7\n12 13 14 7\n", "Line 1: An attribute"},
             {"\"a\r\nb\",c,d,V\r\n12,13,14,7\r\n\r\na,b,c,V\r\n12,13,14,7\r\n",
              "Line 5: An attribute"},
             {"12,13,14,7\r12,13,,7\r", "Line 2: A check takes four numbers"},
             {"MU,GE,KK,TaW\n", "Line 1: An attribute"},
             {std::string((32U << 20U) + 1, ' '), "32 MB"},
         }) {
        const CliResult result = runCheckCommand("", input);
        EXPECT_EQ(result.status, 2) << cause;
        EXPECT_EQ(result.output, "") << cause;
        EXPECT_THAT(result.errors, HasSubstr(cause));
    }
}

} // namespace
} // namespace alea::test
