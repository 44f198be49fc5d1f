#include "engine/internal/program/carry_over.h"
#include "engine/internal/program/stored.h"
#include "engine/internal/program/vocabulary.h"
#include "engine/program/answers.h"
#include "support/support.h"

#include <gtest/gtest.h>

namespace alea::program {
namespace {

void expectOddsOfTheFormulas(dice::Scenario scenario) {
    const std::string text = programOf(scenario);
    SCOPED_TRACE(text);
    const auto answer = run(text);
    ASSERT_EQ(test::refusalOf(answer), "accepted");
    const std::size_t count = scenario.setup.entries.size();
    ASSERT_GE(answer->outputs.size(), count);
    for (std::size_t i = 0; i < answer->outputs.size(); ++i) {
        const Output& output = answer->outputs[i];
        const dice::Entry& entry = scenario.setup.entries[i % count];
        scenario.variable.value = output.point ? output.point->value : 0;
        const auto formula = dice::Formula::parse(entry.formula, scenario.optionsFor(entry));
        EXPECT_EQ(output.odds, formula.value().evaluate().value().distribution) << i;
    }
}

TEST(ProgramOfFormulas, KeepsDialectsDepthAndLabels) {
    expectOddsOfTheFormulas(
        {.setup = {.entries = {{"2W6 + 1"},
                               {.formula = "5d10>8", .dialect = dice::Dialect::Roll20},
                               {"5d10>8"},
                               {"2d6![FIRE]\n + 1 # \"hot\""}},
                   .depth = 2}});
    EXPECT_EQ(programOf({.setup = {.entries = {{"2W6"}, {"4d6kh3"}}}}),
              "output 2d6 named \"2W6\"\noutput formula \"4d6kh3\" named \"4d6kh3\"\n");
}

TEST(ProgramOfFormulas, TurnsASweepIntoALoop) {
    expectOddsOfTheFormulas(
        {.setup = {.entries = {{"d20 - N >= min(n, 9)"}, {"d6"}}}, .variable = {"n", -2, 3, 0}});
    expectOddsOfTheFormulas(
        {.setup = {.entries = {{"(stärke)d6kh(stärke)"}}}, .variable = {"stärke", 1, 3, 1}});
}

TEST(ProgramInAFormula, IsFoundOnlyInAnyDiceText) {
    EXPECT_EQ(programIn("\\ stats \\\noutput 3d6"), "\\ stats \\\noutput 3d6");
    EXPECT_EQ(programIn("[highest 3 of 4d6]"), "output [highest 3 of 4d6]");
    EXPECT_EQ(programIn("1@2d20"), "output 1@2d20");
    EXPECT_TRUE(programIn(std::string(5'000, ' ') + "output 1"));
    EXPECT_FALSE(programIn("2d6 # output"));
    EXPECT_FALSE(programIn("2d6 +"));
}

TEST(ProgramVocabulary, HasTheOwnFunctionsOfUnfinishedText) {
    const auto callables =
        callablesIn("function: best N:n of ROLL:s { \\ function: no { \\ output [");
    EXPECT_EQ(callables[0].call, "best N of ROLL");
    EXPECT_EQ(callables[1].call, "highest N of DICE");
    EXPECT_TRUE(callables[1].help);
}

TEST(StoredPrograms, Version1OpensWhole) {
    const std::string bytes =
        test::contentOf(test::sourcePath("tests/fixtures/program/programs_version1.json"));
    const std::vector<NamedText> programs{{"Würfel", "\\ Two dice \\\noutput 2d6 named \"Sum\"\n"},
                                          {"", "output d20"}};
    EXPECT_EQ(readPrograms(bytes).value(), programs);
    EXPECT_EQ(readPrograms(writePrograms(programs)).value(), programs);
    EXPECT_FALSE(readPrograms(bytes.substr(0, bytes.size() / 2)));
}

} // namespace
} // namespace alea::program
