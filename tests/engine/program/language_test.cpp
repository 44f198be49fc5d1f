#include "engine/program/answers.h"

#include <gmock/gmock.h>

namespace alea::program {
namespace {

using Rows = std::initializer_list<std::pair<const char*, const char*>>;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

void expectAnswers(Rows rows, const std::string& before = "") {
    for (const auto& [text, expected] : rows) {
        EXPECT_EQ(answerText(before + text), expected) << text;
        EXPECT_EQ(answerText(before + text, Method::PlainExpansion), expected) << text;
    }
}

std::vector<std::string> namesIn(const std::string& text) {
    std::vector<std::string> names;
    const Answer answer = run(text).value();
    std::ranges::transform(answer.outputs, std::back_inserter(names), &Output::name);
    return names;
}

std::vector<std::string> notesOn(const std::string& text) {
    std::vector<std::string> notes;
    const Answer answer = run(text).value();
    notes.reserve(answer.notes.size());
    for (const Message& note : answer.notes) {
        notes.push_back(withPlace(note, text).english());
    }
    return notes;
}

TEST(ProgramLanguage, ReadsTokensWhereverTheyStand) {
    expectAnswers({{"\\ two\nlines \\N:2X:1output NdX", "2"},
                   {"output{1 . . 2}", "1:1/2 2:1/2"},
                   {"\uFEFFoutput\u00A01\r\n", "1"},
                   {"function: if X output { result: X } output [if 3 output]", "3"},
                   {"function: formula X { result: X } output [formula 3]", "3"},
                   {"function: X { result: X + 1 } output [3]", "4"},
                   {"", ""}});
}

TEST(ProgramLanguage, ABodyThatLooksForASequenceLooksForItsSum) {
    expectAnswers(
        {{"function: f R:s { result: [R contains {1, 2}] } output [f 2d6]", "0:25/36 1:11/36"}});
}

TEST(ProgramLanguage, CalculatesWithNumbers) {
    expectAnswers({{"1 + 2 * 3 ^ 2", "19"},
                   {"-2^2", "4"},
                   {"2^3^2", "64"},
                   {"0^0", "1"},
                   {"-7/2", "-3"},
                   {"7/0", "0"},
                   {"1 | 0 & 0", "0"},
                   {"1 < 2 = 1", "1"},
                   {"!5 + !0", "1"},
                   {"#-120", "3"},
                   {"#0", "1"},
                   {"1@-123", "-1"},
                   {"{1,3,9}@456", "10"}},
                  "output ");
    expectAnswers({{"1@123", "3"},
                   {"1@{7,8}", "7"},
                   {"1@2d2", "1:3/4 2:1/4"},
                   {"1@[sort {3,1,2}]", "1"},
                   {"[highest 1 of 2d2]", "1:1/4 2:3/4"}},
                  R"(set "position order" to "lowest first" output )");
}

TEST(ProgramLanguage, JoinsAndComparesSequences) {
    expectAnswers({{"{1, 1..2:2}", "1:3/5 2:2/5"},
                   {"{3..1}", "none"},
                   {"#{1:0, 2:-1}", "0"},
                   {"{2d2}", "2:1/3 3:1/3 4:1/3"},
                   {"#{1..{1,2}}", "3"},
                   {"{1,2} + {3}", "6"},
                   {"{1,5,6} >= 5", "2"},
                   {"5 >= {1,5,6}", "2"},
                   {"{1,2} < {1,2,0}", "1"},
                   {"{2} > {1,9}", "1"},
                   {"{1,2} = {1,2}", "1"},
                   {"{} + 1", "1"},
                   {"{2,2,0}@{4,5}", "10"},
                   {"-{1,2}", "-3"}},
                  "output ");
}

TEST(ProgramLanguage, RollsDice) {
    expectAnswers({{"d-2", "-2:1/2 -1:1/2"},
                   {"d0", "0"},
                   {"0d6", "0"},
                   {"#(0d6)", "1"},
                   {"-2d1", "-2"},
                   {"#3d1", "1"},
                   {"#(2d(3d6))", "2"},
                   {"#(1d(3d6))", "3"},
                   {"d{1,1,4}", "1:2/3 4:1/3"},
                   {"d2d2", "1:1/4 2:3/8 3:1/4 4:1/8"},
                   {"d{-1,0,1}d2", "-2:1/6 -1:1/6 0:1/3 1:1/6 2:1/6"},
                   {"#-(3d6)", "3"},
                   {"2/d{0,1}", "0:1/2 2:1/2"},
                   {"2^d{-1,2}", "0:1/2 4:1/2"},
                   {"d2 = {1,1}", "0:1/2 1:1/2"},
                   {"{1,1}@2d2", "2:1/4 4:3/4"},
                   {"{1,3}@3d2", "2:1/8 3:3/4 4:1/8"},
                   {"4@3d6", "0"}},
                  "output ");
    expectAnswers({{"X: d2 output X + X", "2:1/4 3:1/2 4:1/4"}});
}

TEST(ProgramLanguage, MultipliesLargeDiceOfEitherSign) {
    EXPECT_EQ(answerText("output d{-400..400} * d{-300..500}"),
              answerText("function: A:n by B:d { result: A * B }"
                         "output [d{-400..400} by d{-300..500}]"));
}

TEST(ProgramLanguage, PassesOverTheEmptyDie) {
    expectAnswers({{"d{}", "none"},
                   {"d{} + 3", "3"},
                   {"{1,2} | d{}", "3"},
                   {"d{} - 3", "-3"},
                   {"d{} + {1,2}", "1:1/2 2:1/2"},
                   {"#(3d6 - d{})", "3"},
                   {"d{} * 3", "none"},
                   {"d{} + d{}", "none"},
                   {"#d{}", "0"},
                   {"0d{}", "none"},
                   {"!d{}", "none"},
                   {"[maximum of d{}]", "0"},
                   {"[highest 1 of d{}]", "none"},
                   {"[count 1 in d{}]", "none"}},
                  "output ");
}

TEST(ProgramLanguage, RunsStatements) {
    expectAnswers(
        {{"loop X over {1..3} { if X = 1 { output 7 } else if X = 2 {} else { output 9 } }"
          "output X",
          "7 | 9 | 3"},
         {"function: f { loop X over {4, 5} { result: X } } output [f]", "4"},
         {"function: f { result: 1 } output [f] function: f { result: 2 } output [f]", "1 | 2"},
         {"function: absolute X { result: 0 } output [absolute -3]", "0"}});
}

TEST(ProgramLanguage, ConvertsAndExpandsArguments) {
    expectAnswers(
        {{"function: f X:s { result: #X } output [f 123] output [f 3d6]", "1 | 3"},
         {"function: f X:d { result: #X * X } output [f {1,2}]", "3"},
         {"function: f X:n { result: {X, X} } output [f 2] output [f {2}] output [f d{2}]",
          "2 | 4 | 4"},
         {"function: f X:n { if X > 1 { result: X } } output [f d3]", "2:1/2 3:1/2"},
         {"function: f X:n { result: dX } output [f d2]", "1:3/4 2:1/4"},
         {"function: f X X { result: X } output [f 1 2]", "1"},
         {"function: f X { result: X } output [f 1 -2] output [f 4 d1]", "-1 | 4"}});
}

TEST(ProgramLanguage, ScopeIsDynamic) {
    expectAnswers(
        {{"function: g { result: X } function: f X { result: [g] }"
          "X: 1 output [f 2] output [g] output X",
          "2 | 1 | 1"},
         {"function: f N:n { X: X + 1 result: X } X: 0 output [f d6] output X", "1 | 0"}});
}

TEST(ProgramLanguage, StopsAtTheMaximumDepthWithANote) {
    const std::string endless = "function: f { result: 1 + [f] }\noutput [f]";
    expectAnswers({{"", "10"}, {R"( set "maximum function depth" to 500 output [f])", "10 | 500"}},
                  endless);
    EXPECT_THAT(notesOn(endless),
                ElementsAre(HasSubstr("line 1, column 27: The maximum function depth of 10")));
    expectAnswers(
        {{R"(set "maximum function depth" to 1 function: f { result: [absolute 1] } output [f])",
          "none"}});
}

TEST(ProgramLanguage, HasBuiltInFunctions) {
    expectAnswers({{"[absolute d{-2,2}]", "2"},
                   {"[2d2 contains 1]", "0:1/4 1:3/4"},
                   {"[count {1,1,2} in {1,2,3}]", "3"},
                   {"[explode d2]", "1:1/2 3:1/4 5:1/8 6:1/8"},
                   {"[lowest 9 of 2d1]", "2"},
                   {"[highest 0 of 2d6]", "0"},
                   {"[middle 1 of 2d2]", "1:1/4 2:3/4"},
                   {"[middle 1 of 3d2]", "1:1/2 2:1/2"},
                   {"[highest 2 of {1,5} and {3} and 4]", "9"},
                   {"[lowest 1 of d2 and 2d2]", "1:7/8 2:1/8"},
                   {"[highest of d3 and 2]", "2:2/3 3:1/3"},
                   {"[maximum of 3d6]", "18"},
                   {"1@[reverse {1,2,3}]", "3"},
                   {"1@[sort {1,3,2}]", "3"}},
                  "output ");
}

TEST(ProgramLanguage, AsksPoolQuestionsOfSequencesToo) {
    expectAnswers({{"[largest set in {2,5,2}]", "2"},
                   {"[largest set in {}]", "0"},
                   {"[sets of 2 in {1,1,2,3,3,3}]", "2"},
                   {"[longest straight in {1,2,4,5,5,6}]", "3"},
                   {"[longest straight in 2d{1,3}]", "1"},
                   {"[wins of {6,3,1} against {3,5}]", "1"},
                   {"[dice of {6,5,4} above {4,1}]", "2"},
                   {"[dice of {6,5} above {}]", "2"},
                   {"[best of {6,6,5} cancelled by {6,6,6}]", "5"},
                   {"[best of 1 cancelled by 1]", "0"},
                   {"[wins of 2d2 against {1,2}]", "0:3/4 1:1/4"}},
                  "output ");
}

TEST(ProgramLanguage, AHandIsAPool) {
    expectAnswers({{"H", "3:1/3 4:1/3 5:1/3"},
                   {"#H", "2"},
                   {"-H", "-5:1/3 -4:1/3 -3:1/3"},
                   {"[lowest 1 of H]", "1:2/3 2:1/3"},
                   {"[maximum of H]", "5"},
                   {"[largest set in H]", "1"},
                   {"[largest set in [draw 0 from {1}]]", "0"},
                   {"[draw 3 from {1..3}]", "6"}},
                  "H: [draw 2 from {1..3}] output ");
}

TEST(ProgramLanguage, TakesFormulasWithVariables) {
    expectAnswers(
        {{R"(N: 2 D: d2 output formula "[N][D]kh1")", "1:1/4 2:3/4"},
         {R"(function: f N:n { result: formula "[N]d1" } output [f d2])", "1:1/2 2:1/2"}});
}

TEST(ProgramNames, ShowVariables) {
    EXPECT_THAT(
        namesIn(R"(A: -3 B: {1} C: d6 D: 2d6 E: -2d6 F: 0d6 G: d{} H: d6 + 1 I: 2d{1,1,2}
        output 1 named "[A] [B] [C] [D] [E] [F] [G] [H] [I] [[A]] [a] [] [A" output 2)"),
        ElementsAre("-3 {?} d6 2d6 -2d6 d{0..0} d{} d{?} 2d{?} [-3] [a] [] [A", "output 2"));
}

TEST(ProgramNames, LabelOutcomes) {
    const auto answer = run(R"(N: 2 output d2 labelled "-1: miss, 1: yes, but, [N]: 10: strong")");
    EXPECT_EQ(answer.value().outputs[0].labels,
              (Labels{{-1, "miss"}, {1, "yes, but"}, {2, "10: strong"}}));
}

TEST(ProgramNames, OutputsOfOneLineInALoopFormACurve) {
    const Answer answer = run(R"(output 0
        loop S over {6, 8} { loop N over {1, 3} { output NdS named "[N]d[S]" } }
        loop AC over {10, 11} { output AC named "Sword, AC [AC]" output 1 })")
                              .value();
    std::vector<std::string> curves;
    curves.reserve(answer.curves.size());
    for (const Curve& curve : answer.curves) {
        curves.push_back(curve.name + " by " + curve.variable);
    }
    EXPECT_THAT(curves, ElementsAre("Nd6 by N", "Nd8 by N", "Sword by AC", " by AC"));
    EXPECT_FALSE(answer.outputs[0].point);
    EXPECT_EQ(answer.outputs[4].point.value().curve, 1U);
    EXPECT_EQ(answer.outputs[4].point.value().value, 3);
}

TEST(ProgramNotes, NameTheFaultsOfAnyDice) {
    EXPECT_THAT(notesOn("function: f N:n M:n {\n N: N + 1 result: N } output [f 1 1d2]"),
                ElementsAre(HasSubstr("line 2, column 2: N is changed here")));
    EXPECT_THAT(notesOn("function: f M:n { X: X + M result: X } X: 0 output [f d2]"),
                ElementsAre(HasSubstr("X is changed here")));
    EXPECT_THAT(notesOn("loop N over {1..3} { output d6 <= {N} }"),
                ElementsAre(HasSubstr("AnyDice")));
}

TEST(ProgramNotes, StayAwayWhereAnyDiceIsRight) {
    EXPECT_THAT(notesOn("function: f N:n { N: N + 1 result: N } output [f d2] output [f 1]"),
                IsEmpty());
    EXPECT_THAT(notesOn("function: f N:n { X: 0 X: X + N result: X } X: 5 output [f d2]"),
                IsEmpty());
    EXPECT_THAT(notesOn("output d6 <= 3 output {1} <= d6"), IsEmpty());
}

} // namespace
} // namespace alea::program
