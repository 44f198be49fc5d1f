#include "engine/program/answers.h"

#include <gmock/gmock.h>

namespace alea::program {
namespace {

void expectRefusals(std::initializer_list<std::pair<std::string, const char*>> rows,
                    double allowance = 1) {
    for (const auto& [text, part] : rows) {
        EXPECT_THAT(answerText(text, Method::Fastest, allowance), testing::HasSubstr(part))
            << text.substr(0, 200);
    }
}

std::string timesOver(const std::string& text, int times) {
    std::string all;
    for (int i = 0; i < times; ++i) {
        all += text;
    }
    return all;
}

TEST(ProgramRefusals, PointAtSyntax) {
    expectRefusals({{"output 1\n\\ é \\ \\ open", "line 2, column 7: This comment never ends"},
                    {"output 1 named \"x", "column 16: This text never ends"},
                    {"output (1 + 2", "column 8: This “(” is never closed"},
                    {"if 1 { output [f 1 }", "column 15: This “[” is never closed"},
                    {"output {1,}", "column 11: A number, dice"},
                    {"output 1 +\n", "line 1, column 11: A number, dice"},
                    {"output dd6", "column 8"},
                    {"loop X {1} {}", "“over” should stand here"},
                    {"result: 1", "only stand inside a function"},
                    {"function: f { output 1 }", "“output” cannot stand inside"},
                    {"function: f { result: 1 X: 2 }", "Nothing can follow a result"},
                    {"function: roll d { }", "A function's name"},
                    {"function: f X:x { }", "A parameter's type"},
                    {"output [f legacy \"1d6\"]", "“legacy”"},
                    {"output 1 \xff", "column 10: The program is not text"}});
}

TEST(ProgramRefusals, GiveTheRightSpellingOfASlip) {
    expectRefusals(
        {{"3d6 + 1", "before it: output 3d6 + 1"},
         {"output d4 named \"a\"\nd20 \\ attack \\", "before it: output d20"},
         {"4d6kh3", "before it: output [highest 3 of 4d6]"},
         {"Output 3d6", "Write “output” instead of “Output”"},
         {"OUTPUT 3d6", "Write “output” instead of “OUTPUT”"},
         {"output 1 Named \"a\"", "Write “named” instead"},
         {"output 4d6kh3",
          "column 8: “4d6kh3” is table notation. In a program, write [highest 3 of 4d6]"},
         {"output 2d20kl1 + 5", "write [lowest 1 of 2d20]"},
         {"output 4d6dl1", "write formula \"4d6dl1\""},
         {"output 3d6!", "write formula \"3d6!\""},
         {"output [absolute 4d6kh3]", "write [highest 3 of 4d6]"},
         {"output 3D6", "Write “3d6” instead of “3D6”"},
         {"output D20", "Write “d20” instead of “D20”"},
         {"output 3W6", "Write “3d6” instead"},
         {"output d6 == 1", "Write “=” instead of “==”"},
         {"output 1 named “a”", "Write “\"” instead"},
         {"X = 3", "with a colon, as in X: 3"},
         {"damage: 3", "only capitals and _, as in DAMAGE"},
         {"loop n over {1} {}", "only capitals and _, as in N"},
         {"// note\noutput 1", "between two backslashes"},
         {"output d6 * 1.5", "only whole numbers"},
         {"function: f { return 1 }", "Write “result:” instead"},
         {"outptu 3d6", "Write “output” instead of “outptu”"},
         {"output 6d6x5", "Write “*” instead of “x”"},
         {"output 4dF", "The variable F"},
         {"output 4df", "write formula \"4df\""},
         {"output 8dd6", "“dd” cannot stand here"},
         {"output [3d6] * 2", "To group a calculation"},
         {"output highest 3 of 4d6", "in square brackets, as in [highest N of DICE]"},
         {"loop count over {1} {}", "A variable in capitals"},
         {"output [Highest 3 of 4d6]", "Write “highest” instead of “Highest”"},
         {"output 2(d4 + 1)", "column 9: An operator"},
         {"output 1d8 1d6", "column 12: An operator"},
         {"output 1d8, 1d6", "an “output” of its own"},
         {"output 1d8 \"sword\"", "Write “named” before"},
         {"output d20 + 1) / 2", "This “)” was never opened"},
         {"output (d6 + 1\noutput d8", "line 1, column 8: This “(” is never closed"},
         {"output [higest 3 of 4d6]", "Did you mean [highest ? of ?]?"},
         {"output [roll] function: roll {}", "defined above its first use"}});
}

TEST(ProgramRefusals, PointAtWhatCannotBeCalculated) {
    expectRefusals({{"output 1\noutput X", "line 2, column 8: The variable X has no value"},
                    {"output 1 named \"[Y]\"", "The variable Y"},
                    {"if d6 > 3 {}", "column 4: A number should stand here, not dice"},
                    {"if {1} {}", "not a sequence"},
                    {"loop X over 3 {}", "A loop runs over a sequence"},
                    {"output {1..d6}", "column 12: The ends of a range"},
                    {"output d2@3d6", "A position before @"},
                    {"output 2^-1", "negative power"},
                    {"output 0^d{-1}", "negative power"},
                    {"output 2^63", "64 bits"},
                    {"output 9223372036854775808", "column 8: A value here is too large"},
                    {"set \"depth\" to 1", "The settings are"},
                    {"set \"explode depth\" to 0", "1 or more"},
                    {"set \"position order\" to 1", "This setting is \"highest first\" or"},
                    {"output [draw 3 from {1, 2}]", "3 cards cannot be drawn from a deck of 2"},
                    {"output formula \"4d6kh\u00a7\"", "column 16: In the formula"},
                    {"X: {1} output formula \"[X]\"", "only as a number or as plain dice"},
                    {"output 1 labelled \"miss, hit\"", "Name each outcome once"},
                    {"output 1 labelled \"0: miss, 1 hit\"", "Name each outcome once"},
                    {"output 1 labelled \"0: a, 0: b\"", "Name each outcome once"}});
}

TEST(ProgramLimits, AreNamed) {
    expectRefusals(
        {{std::string(200'001, ' '), "limit of 200000 characters"},
         {"output " + timesOver("(", 5'000), "limit of 200 levels"},
         {"output " + timesOver("-", 5'000) + "1", "limit of 200 levels"},
         {timesOver("if 1 {", 5'000), "limit of 200 levels"},
         {"output {1..9223372036854775807}", "limit of 1000000 items"},
         {"X: {1} loop N over {1..99} {\nX: {X, X} }", "line 2, column 8: This sequence"},
         {"output {1..1000:1001}", "limit of 1000000 items"},
         {"output 1000001d1", "more dice than the limit"},
         {"output d1000001", "more outcomes than the limit"},
         {"loop N over {0..10000} { output N }", "limit of 10000"}});
}

TEST(ProgramLimits, LeaveRoomForLongFlatPrograms) {
    EXPECT_EQ(answerText("output 0" + timesOver("+1", 50'000)), "50000");
    EXPECT_EQ(answerText(timesOver("if 0 {} else ", 10'000) + "{ output 1 }"), "1");
}

TEST(ProgramLimits, EndARunawayRecursionBeforeTheStack) {
    const std::string deep = "set \"maximum function depth\" to 999999999\n";
    expectRefusals({{deep + "function: f N:n { result: [f N + d1] } output [f 1]",
                     "Does this recursion ever end?"},
                    {deep + "function: f { result: " + timesOver("{1|1=1+1*1^1@", 190) + "[f]" +
                         timesOver("}", 190) + "} output [f]",
                     "limit of 4 MB"}});
}

TEST(ProgramLimits, EndRunawayWorkAndMemory) {
    expectRefusals({{"loop A over {1..999} { loop B over {1..999} {\nloop C over {1..999} {} } }",
                     "line 2, column 1: The program takes more work"},
                    {"function: f R:s { X: R result: X } output [f 100d100]", "more work"},
                    {"function: f R:s { result: R } X: d{0, 1, 1}"
                     "loop N over {1..99} { X: X * X } output X",
                     "than the limit"},
                    {"loop N over {1..9999} { output 0 + formula \"50d6\" }", "than the limit"},
                    {"loop N over {1..999} { output d9999 }", "than the limit"}},
                   0.002);
}

TEST(ProgramLimits, AStopRequestEndsIt) {
    std::stop_source stop;
    const auto answer =
        run("loop A over {1..99999} { loop B over {1..99999} {} }",
            {.stop = stop.get_token(), .progress = [&](double) { stop.request_stop(); }});
    EXPECT_EQ(answer.error().english(), "The calculation was stopped.");
}

} // namespace
} // namespace alea::program
