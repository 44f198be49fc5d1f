// The cost model picks one method for a keep, so here each is called by name.
#include "engine/internal/kernel/keep.h"
#include "engine/internal/kernel/refusal.h"
#include "engine/internal/kernel/scored_keep.h"
#include "engine/kernel/pools.h"

#include <gtest/gtest.h>

namespace alea::kernel {
namespace {

using Score = std::function<Outcome(Outcome)>;

class ScoredKeep : public testing::Test {
protected:
    /// The scores must not be negative.
    static ScoredDie scored(const Histogram& die, const Score& score = std::identity{}) {
        ScoredDie result{{}, 0, die.total};
        for (std::size_t i = 0; i < die.size(); ++i) {
            result.faces.push_back(
                {static_cast<std::size_t>(score(die.outcomes[i])), die.weights[i]});
            result.lastSlot = std::max(result.lastSlot, result.faces.back().slot);
        }
        return result;
    }

    static Histogram oddsOf(Slots slots, Outcome lowest = 0) {
        const mpz_class total = std::accumulate(slots.begin(), slots.end(), mpz_class());
        return fromSlots(std::move(slots), lowest, 1, total);
    }

    void expectEveryWindow(const Histogram& die, int dice, const Score& score) {
        const ScoredDie faces = scored(die, score);
        const Worth worth = [&](Histogram kept) { return mapped(std::move(kept), score, budget); };
        for (int above = 0; above < dice; ++above) {
            for (Window window{above, 1}; above + window.kept <= dice; ++window.kept) {
                SCOPED_TRACE(testing::Message() << above << " above, " << window.kept << " kept");
                const Histogram expected = walkedWindow({{die, dice}}, window, score);
                EXPECT_EQ(keptSum(die, dice, window, worth, budget), expected);
                EXPECT_EQ(oddsOf(keptByDropping(faces, dice, window, budget)), expected);
                if (above == 0) {
                    EXPECT_EQ(oddsOf(keptByHorner(faces, dice, window.kept, budget)), expected);
                    EXPECT_EQ(oddsOf(keptFaceByFace(faces, dice, window.kept, budget)), expected);
                }
            }
        }
    }

    Histogram ranked(const Histogram& die, int dice, Window window) {
        const EqualDice kind{die, dice};
        return rankedSum({&kind, 1}, window, std::identity{}, budget);
    }

    Budget budget;
};

TEST_F(ScoredKeep, EveryWindowAgreesWithTheWalk) {
    Histogram heavy = plainFaces(3);
    heavy.append(7, raised(mpz_class(3), 50));
    for (const Histogram& die :
         {plainFaces(1), plainFaces(6), plainFaces(4, 3), compoundingFaces(3, 3), heavy}) {
        expectEveryWindow(die, 5, std::identity{});
    }
}

TEST_F(ScoredKeep, ScoresMayStayFallOrWander) {
    expectEveryWindow(plainFaces(6), 5, [](Outcome face) { return face >= 5 ? 1 : 0; });
    expectEveryWindow(plainFaces(4, 2), 6, [](Outcome face) { return 4 - face; });
    expectEveryWindow(plainFaces(3), 6, [](Outcome face) { return face % 3; });
}

TEST_F(ScoredKeep, RunsOfEqualWeightsAgreeWithHorner) {
    Histogram heavy = compoundingFaces(8, 2);
    heavy.scale(raised(mpz_class(3), 50), budget);
    const std::vector<Score> scores{std::identity{}, [](Outcome face) { return 40 - face; },
                                    [](Outcome face) { return face % 11; }};
    // 16^16 just needs a second limb, and 15^16 nearly fills the first.
    for (const Histogram& die : {plainFaces(15), plainFaces(16), compoundingFaces(10, 3), heavy}) {
        for (const Score& score : scores) {
            const ScoredDie faces = scored(die, score);
            for (const int kept : {1, 2, 5, 16}) {
                EXPECT_EQ(keptFaceByFace(faces, 16, kept, budget),
                          keptByHorner(faces, 16, kept, budget));
            }
        }
    }
}

TEST_F(ScoredKeep, EvenDiceAgreeWithTheWalk) {
    for (const int sides : {1, 2, 7}) {
        for (int kept = 1; kept <= 6; ++kept) {
            EXPECT_EQ(
                oddsOf(keptOfEvenDice(static_cast<std::size_t>(sides), 6, kept, budget), kept),
                walkedWindow({{plainFaces(sides), 6}}, {0, kept}));
        }
    }
}

TEST_F(ScoredKeep, WeightsOfManyLimbsAgreeWithTheRanking) {
    // 4^96 just needs a fourth limb, and binomials of 80 need two.
    const Histogram plain = plainFaces(4);
    const Histogram most = ranked(plain, 96, {0, 80});
    EXPECT_EQ(oddsOf(keptOfEvenDice(4, 96, 80, budget), 80), most);
    EXPECT_EQ(oddsOf(keptByHorner(scored(plain), 96, 80, budget)), most);
    EXPECT_EQ(oddsOf(keptByDropping(scored(plain), 96, {0, 80}, budget)), most);
    EXPECT_EQ(oddsOf(keptByDropping(scored(plain), 60, {2, 55}, budget)),
              ranked(plain, 60, {2, 55}));

    const Histogram compounding = compoundingFaces(10, 4);
    const Histogram half = ranked(compounding, 10, {0, 5});
    EXPECT_EQ(oddsOf(keptFaceByFace(scored(compounding), 10, 5, budget)), half);
    EXPECT_EQ(oddsOf(keptByHorner(scored(compounding), 10, 5, budget)), half);
}

TEST_F(ScoredKeep, DropsTheLowestOf2500Dice) {
    constexpr int kDice = 2'500;
    const Histogram odds = keptSum(plainFaces(6), kDice, {0, kDice - 1}, std::identity{}, budget);
    EXPECT_EQ(odds.size(), 5U * (kDice - 1) + 1);
    EXPECT_EQ(odds.weights.front(), 1);
    EXPECT_EQ(odds.weights.back(), 1 + 5 * kDice);
    // The lowest die counts one for each face that all dice reach.
    mpq_class mean = kDice * 7 / 2;
    for (int reached = 1; reached <= 6; ++reached) {
        mean -= mpq_class(raised(mpz_class(reached), kDice)) / odds.total;
    }
    EXPECT_EQ(odds.mean(), mean);
}

TEST_F(ScoredKeep, DroppingFewOfManyIsPlannedWithinASecond) {
    const Shape die = plainFaces(6).shape(1);
    for (const Window window : {Window{0, 2'499}, {1, 2'499}, {0, 2'498}, {1, 2'498}, {3, 2'494}}) {
        EXPECT_LT(keepWork(die, die, 2'500, window), 1e9);
    }
}

TEST_F(ScoredKeep, EveryMethodStopsOnTheWay) {
    const ScoredDie die = scored(plainFaces(20));
    const auto expectStops = [](auto method) {
        std::stop_source source;
        int reports = 0;
        const auto stopAtThird = [&](double) { return ++reports == 3 && source.request_stop(); };
        Budget stopping({.stop = source.get_token(), .progress = stopAtThird});
        EXPECT_THROW(std::ignore = method(stopping), Refusal);
        EXPECT_EQ(reports, 3);
    };
    expectStops([&](Budget& stopping) { return keptByHorner(die, 300, 150, stopping); });
    expectStops([&](Budget& stopping) { return keptFaceByFace(die, 100, 50, stopping); });
    expectStops([&](Budget& stopping) { return keptOfEvenDice(20, 300, 150, stopping); });
    expectStops([&](Budget& stopping) { return keptByDropping(die, 300, {1, 298}, stopping); });
}

} // namespace
} // namespace alea::kernel
