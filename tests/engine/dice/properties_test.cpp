#include "engine/dice/brute_force.h"
#include "engine/dice/detail/messages.h"
#include "engine/probability/statistics.h"

#include <gtest/gtest.h>

#include <cmath>

namespace alea::dice {
namespace {

using Source = Example (*)(Generator&, int);

/// Calls `check` with seeded examples, but for the few with a count that a bound makes impossible.
template <typename Check>
void forExamples(Source source, int count, Check check) {
    int checked = 0;
    for (int seed = 0; seed < count; ++seed) {
        Generator generator(static_cast<std::uint64_t>(seed));
        ParseOptions options{.depth = generator.between(0, 2)};
        const Example example = source(generator, options.depth);
        options.dialect = example.dialect;
        SCOPED_TRACE(example.text + " at depth " + std::to_string(options.depth));
        const auto evaluation = parsed(example.text, options).evaluate();
        if (evaluation || !hasCause(evaluation.error(), msg::dice::kNeverCounts)) {
            check(example, options);
            ++checked;
        }
    }
    EXPECT_GT(checked, count * 8 / 10);
}

void expectSameChances(const Example& example, const ParseOptions& options) {
    EXPECT_EQ(chancesOf(example.text, options), example.chances);
}

TEST(DiceProperties, TermsAgreeWithBruteForce) {
    forExamples(anyTerm, 600, expectSameChances);
}

TEST(DiceProperties, GroupsAgreeWithBruteForce) {
    forExamples(anyGroup, 300, expectSameChances);
}

TEST(DiceProperties, FormulasAgreeWithBruteForce) {
    forExamples(anyFormula, 250, expectSameChances);
}

TEST(DiceProperties, CapsAgreeWithBruteForce) {
    forExamples(anyCappedTerm, 400, expectSameChances);
}

TEST(DiceProperties, PastedFormsAgreeWithBruteForce) {
    forExamples(anyPastedForm, 300, expectSameChances);
}

TEST(DiceProperties, LetsAgreeWithBruteForce) {
    forExamples(anyLets, 300, expectSameChances);
}

TEST(DiceProperties, RollsFollowTheDistribution) {
    // By the Dvoretzky-Kiefer-Wolfowitz bound, a fair roller strays this far once in 300,000 times.
    constexpr int kRolls = 600;
    const double tolerance = 2.6 / std::sqrt(kRolls);
    Generator generator(7);
    const auto check = [&](const Example& example, const ParseOptions& options) {
        const auto totals = parsed(example.text, options).rollTotals(generator, kRolls);
        std::map<Outcome, int> seen;
        for (const Outcome total : totals.value()) {
            ASSERT_TRUE(example.chances.contains(total)) << total;
            ++seen[total];
        }
        double gap = 0;
        for (const auto& [outcome, chance] : example.chances) {
            gap += chance.get_d() - seen[outcome] / double{kRolls};
            ASSERT_LT(std::abs(gap), tolerance) << "up to " << outcome;
        }
    };
    forExamples(anyTerm, 120, check);
    forExamples(anyFormula, 60, check);
    forExamples(anyCappedTerm, 80, check);
    forExamples(anyPastedForm, 60, check);
}

TEST(DiceProperties, ARecordExplainsItsTotal) {
    const auto check = [](const Example& example, const ParseOptions& options) {
        const Formula formula = parsed(example.text, options);
        Generator recorded(example.text.size());
        Generator plain = recorded;
        const Roll roll = formula.roll(recorded).value();
        EXPECT_EQ(formula.rollTotals(plain, 1).value(), std::vector{roll.total});
        EXPECT_EQ(plain.position(), recorded.position());
        Outcome sum = 0;
        for (const RolledDie& die : roll.terms.back().dice) {
            sum += roll.terms.back().counted ? die.score : die.kept ? die.value : 0;
        }
        EXPECT_EQ(sum, roll.total);
    };
    forExamples(anyTerm, 200, check);
    forExamples(anyCappedTerm, 60, check);
    forExamples(anyPastedForm, 60, check);
}

TEST(DiceProperties, TheCutOffBoundsWhatMoreDepthChanges) {
    const auto check = [](const Example& example, const ParseOptions& options) {
        Chances deeper = chancesOf(example.text, {options.dialect, options.depth + 2});
        mpq_class moved;
        for (const auto& [outcome, chance] : example.chances) {
            moved += std::max(mpq_class(chance - deeper[outcome]), mpq_class(0));
        }
        EXPECT_LE(moved, evaluated(example.text, options).cutOff.reduced());
    };
    forExamples(anyFormula, 200, check);
    forExamples(anyCappedTerm, 100, check);
    forExamples(anyPastedForm, 100, check);
}

TEST(DiceProperties, AContestIsAComparison) {
    forExamples(anyTerm, 100, [](const Example& example, const ParseOptions& options) {
        const Contest result = contest(oddsOf(example.text, options), oddsOf("2d4-2"));
        EXPECT_EQ(result.win.reduced(), chancesOf(example.text + " > 2d4-2", options)[1]);
        EXPECT_EQ(result.tie.reduced(), chancesOf(example.text + " = 2d4-2", options)[1]);
        EXPECT_EQ(result.lose.reduced(), chancesOf(example.text + " < 2d4-2", options)[1]);
    });
}

// Brute force cannot reach the sizes at which the faster methods take over, so those are held
// against each other.
TEST(DiceProperties, LargeFormulasAgreeByDifferentMethods) {
    std::string manyKinds = "d4";
    for (int weight = 1; weight <= 11; ++weight) {
        manyKinds += ", d{1..4:" + std::to_string(weight) + "}";
    }
    const std::vector<std::pair<std::string, std::string>> pairs{
        {"201d20", "100d20 + 101d20"},
        {"300d6", "299d6 + d6"},
        {"300d{1,1,2,5}", "150d{1,1,2,5} + 150d{1,1,2,5}"},
        {"13d20!!", "12d20! + d20!"},
        {"30d{1,2,1000000}", "10d{1,2,1000000} + 20d{1,2,1000000}"},
        {"40d{10,20,30}", "40d3 * 10"},
        {"(20d6)d4", "let n = 20d6 in (n)d4"},
        {"30d10kh12", "132 - 30d10kl12"},
        {"20d8dh7dl4", "81 - 20d8dh4dl7"},
        {"9d6kh4", "{d6, d6, d6, d6, d6, d{1..6:2}, d{1..6:2}, d{1..6:3}, d{1..6:3}}kh4"},
        {"12d4kh7", "{" + manyKinds + "}kh7"},
        {"12d4dh2cs>2", "{" + manyKinds + "}dh2cs>2"},
        {"min(60d{1..9, 20}kh9, 19)", "min(60d{1..9, 2000}kh9, 19)"},
        {"40d{1..5:9000000000, 7..11}kl20 < 26", "40d{1..5:9000000000, 7000..7004}kl20 < 26"},
        {"8d6!kh1000", "8d6!"},
        {"6d6x3dl0", "6d6x3"},
        {"50d10kh20cs>=8", "min(20, 50d10cs>=8)"}};
    for (const auto& [first, second] : pairs) {
        EXPECT_TRUE(oddsOf(first) == oddsOf(second)) << first << " and " << second;
    }
}

} // namespace
} // namespace alea::dice
