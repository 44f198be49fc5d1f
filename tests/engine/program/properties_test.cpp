#include "engine/program/answers.h"
#include "engine/random/generator.h"

#include <gmock/gmock.h>

namespace alea::program {
namespace {

/// Writes small programs from a grammar, in which a name in quotes stands for one of its lines.
class ProgramWriter {
public:
    explicit ProgramWriter(int seed) : generator_(static_cast<std::uint64_t>(seed)) {}

    std::string written(std::string text) {
        for (std::size_t open = text.find('`'); open != text.npos; open = text.find('`')) {
            const std::size_t close = text.find('\'', open);
            const auto& lines = kRules.at(text.substr(open + 1, close - open - 1));
            const int pick = generator_.between(0, static_cast<int>(lines.size()) - 1);
            text.replace(open, close - open + 1, lines[static_cast<std::size_t>(pick)]);
        }
        return text;
    }

private:
    inline static const std::map<std::string, std::vector<std::string>> kRules{
        {"n", {"-1", "0", "1", "1", "2", "2", "3", "4", "5"}},
        {"size", {"1", "2", "3", "4"}},
        {"list", {"`n'", "{`n', `n'}", "{1..`size'}", "{`n', `n', `n'}", "{}"}},
        {"pool",
         {"`size'd6", "`size'd4", "`size'd{`n', `n', `n', `n'}", "5d3", "-2d5",
          "[draw 2 from {1, 2, 2, 900}]", "2d(2d3)", "[draw `size' from {1..5:2}]",
          "[draw `size' from {`n', `n', `n', `n', `n'}]"}},
        {"any", {"`pool'", "`pool'", "`pool'", "`list'"}},
        {"order", {"", "", R"(set "position order" to "lowest first")"}},
        {"cmp", {"=", "!=", "<", "<=", ">", ">="}},
        {"known", {"`n'", "`n'", "K", "OUTER", "(#A)", "(K + 1)", "B"}},
        {"look",
         {"`known'@A", "`list'@A", "{2..#A}@A", "(A `cmp' `known')", "(`known' `cmp' A)",
          "[count `list' in A]", "[count {K..9} in A]", "[A contains `known']",
          "[A contains `list']", "(A * 2)", "(1 + A)", "-A", "#A", "(B `cmp' `known')",
          "(`n' `cmp' B)", "1@B", "`rare'"}},
        {"rare",
         {"[inner]", "1@(d{} + A)", "(A `cmp' {3, 2})", "[count d2 in A]", "(A `cmp' 2 = 1)",
          "[longest straight in A]", "1@+A", "[count A in {1, 2}]"}},
        {"step",
         {"", "", "", "if `n'@A `cmp' `n' { result: `look' }", "if 1@A = 3 { K: 2 }",
          "if 2@A > 3 { result: d{} }", "OUTER: 1@A", "if 1@A < 0 { result: `n'@UNSET }",
          "if (A > 2) = 1 { result: A }", "if 1@A = 2 { result: d3 + K }"}},
        {"type", {":n", ":s"}},
        {"again",
         {"[f N - 1]", "[f d2]", "[f N / 2] + [f N - 1]", "[g N]", "[f 2d2 - 2] + STEP",
          "[highest of [f N - 1] and d3]"}},
    };

    Generator generator_;
};

constexpr int kSeeds = 400;

void expectSameByPlainExpansion(const std::string& pattern, int seeds = kSeeds) {
    int answered = 0;
    for (int seed = 0; seed < seeds; ++seed) {
        const std::string text = ProgramWriter(seed).written(pattern);
        const std::string answer = answerText(text);
        ASSERT_EQ(answer, answerText(text, Method::PlainExpansion)) << text;
        answered += answer.starts_with("In line") ? 0 : 1;
    }
    EXPECT_GT(answered, seeds * 7 / 10);
}

TEST(ProgramProperties, BuiltInsOnPoolsAgreeWithEachRoll) {
    expectSameByPlainExpansion(R"(`order' A: `any' B: `any'
        output [count `list' in A] output [A contains `n'] output [absolute A] output [sort A]
        output [highest of A and B] output [lowest of A and B] output [reverse A]
        output [highest `n' of A and B] output [lowest `n' of A and B and d3]
        output [largest set in A] output [sets of `n' in A] output [longest straight in A]
        output [wins of A against B] output [dice of A above B] output [best of A cancelled by B])",
                               kSeeds / 4);
}

TEST(ProgramProperties, PoolQuestionsAgreeWithTheirDefinitions) {
    const std::string definitions = R"(
        function: largest set in A:s { M: 0 loop X over A { M: [highest of M and A = X] } result: M }
        function: sets of N:n in A:s {
          M: 0 loop X over {-9..9, 900} { M: M + ((A = X) >= N & (A = X)) } result: M }
        function: longest straight in A:s {
          M: 0 R: 0 loop X over {-9..9} { R: (R + 1) * ((A = X) > 0) M: [highest of M and R] }
          result: M }
        function: wins of A:s against B:s {
          M: 0 loop I over {1..[lowest of #A and #B]} { M: M + (I@[sort A] > I@[sort B]) }
          result: M }
        function: dice of A:s above B:s { if #B { result: A > 1@[sort B] } result: #A }
        function: best of A:s cancelled by B:s {
          loop X over [sort A] { if (A = X) > (B = X) { result: X } } result: 0 })";
    for (int seed = 0; seed < kSeeds / 4; ++seed) {
        const std::string text = ProgramWriter(seed).written(R"( A: `any' B: `any'
            output [largest set in A] output [sets of `n' in A] output [longest straight in A]
            output [wins of A against B] output [dice of A above B] output [best of A cancelled by B])");
        ASSERT_EQ(answerText(text), answerText(definitions + text, Method::PlainExpansion)) << text;
    }
}

TEST(ProgramProperties, PositionsOfPoolsAgreeWithEachRoll) {
    for (int seed = 0; seed < kSeeds; ++seed) {
        ProgramWriter writer(seed);
        const std::string start = writer.written("`order' A: `pool' P: `list' N: `size' ");
        const std::string eachRoll = R"(function: P:s at A:s { result: P@A } output [P at A]
            set "position order" to "highest first" S: #A N: [lowest of N and S]
            output [{1..N} at A] output [{S - N + 1..S} at A]
            output [{(S - N) / 2 + 1..(S - N) / 2 + N} at A] output [{1..S} at A])";
        const std::string direct = "output P@A output [highest N of A] output [lowest N of A]"
                                   "output [middle N of A] output A";
        ASSERT_EQ(answerText(start + direct), answerText(start + eachRoll, Method::PlainExpansion))
            << start;
    }
}

TEST(ProgramProperties, MergedRollsAgreeWithEachRoll) {
    expectSameByPlainExpansion(R"(`order' OUTER: `n'
        function: inner { result: 2@A + OUTER }
        function: f A:s B`type' K:n { `step' result: `look' * 100 + `look' }
        output [f `pool' (`pool') (`n')] output [f 6d6 (`n') (`n')])");
    expectSameByPlainExpansion(R"(`order' OUTER: `n' B: `n'
        function: inner { result: 2@A + OUTER }
        function: f A:s K:n { `step' result: `look' }
        output [f 7d5 (`n')] output [f [draw 6 from {1..7:2}] (`n')] output [f 5d4 (d2)])");
}

TEST(ProgramProperties, RememberedCallsAgreeWithFreshOnes) {
    expectSameByPlainExpansion(R"(set "maximum function depth" to `size' + 2 STEP: `n'
        function: g N:n { STEP: STEP + 1 result: `again' }
        function: f N:n { if N < 1 { result: 2d2 + STEP } result: `again' }
        output [f 2] output [g 3] output [f d4] STEP: `n' output [f 2] output [f d4]
        set "maximum function depth" to `size' output [f d4]
        function: g N:n { result: N } output [f d4])");
}

TEST(ProgramProperties, TheSumOfALargeHandAgreesWithTheWalk) {
    for (const char* hand :
         {"13 from {1..13:4}", "60 from {-3, 0, 6:40, 9:90}", "75 from {1..4:20}"}) {
        const std::string start = std::string("H: [draw ") + hand + "] ";
        EXPECT_EQ(answerText(start + "output H"), answerText(start + "output {1..#H}@H"));
    }
}

TEST(ProgramProperties, WeightsPastMachineWordsAgreeWithTheKernel) {
    for (const char* dice : {"37", "38", "39", "60"}) {
        const std::string start = std::string("A: ") + dice + "d10 ";
        EXPECT_EQ(answerText(start + "output [dice of A above 7] output [highest 2 of A and {}]"),
                  answerText(start + "output [count {8..10} in A] output [highest 2 of A]"));
    }
}

} // namespace
} // namespace alea::program
