// Each fast path of the kernel against the general walk, on seeded random dice.
#include "engine/internal/kernel/combine.h"
#include "engine/internal/kernel/keep.h"
#include "engine/internal/kernel/polynomial.h"
#include "engine/kernel/pools.h"
#include "engine/random/generator.h"

#include <gtest/gtest.h>

#include <numeric>

namespace alea::kernel {
namespace {

class FastPaths : public testing::TestWithParam<int> {
protected:
    /// Its faces are up to `gap` apart. Far-apart faces take other paths than close ones.
    Histogram randomDie(int gap, int mostFaces = 5) {
        Histogram die;
        Outcome face = generator.between(-3, 3);
        for (int faces = generator.between(2, mostFaces); faces > 0; --faces) {
            die.append(face, generator.between(1, 3));
            face += generator.between(1, gap);
        }
        return die;
    }

    static Histogram walkedSum(const std::vector<Pool>& pools) {
        return walkedWindow(pools, {0, 1'000});
    }

    static Histogram sumFrom(Slots slots, const Histogram& expected) {
        const mpz_class total = std::accumulate(slots.begin(), slots.end(), mpz_class());
        return fromSlots(std::move(slots), expected.outcomes.front(), 1, total);
    }

    Generator generator{static_cast<std::uint64_t>(GetParam())};
    Budget budget;
    Worth same = std::identity{};
};

INSTANTIATE_TEST_SUITE_P(Kernel, FastPaths, testing::Range(1, 6));

TEST_P(FastPaths, Products) {
    const Histogram a = randomDie(3);
    const Histogram b = randomDie(3);
    const Histogram sum = walkedSum({{a, 1}, {b, 1}});
    EXPECT_EQ(sumOf(a, b, budget), sum);
    EXPECT_EQ(sumFrom(schoolbookProduct(a, b, 1, budget), sum), sum);
    EXPECT_EQ(sumFrom(flintProduct(a, b, 1), sum), sum);
    const Histogram withPlain = walkedSum({{a, 1}, {plainFaces(7), 1}});
    EXPECT_EQ(sumFrom(slidingProduct(a, 7, 1, budget), withPlain), withPlain);
    const Histogram far = randomDie(100'000'000);
    EXPECT_EQ(sumOf(a, far, budget), walkedSum({{a, 1}, {far, 1}}));
}

TEST_P(FastPaths, Powers) {
    const int dice = generator.between(2, 7);
    const auto times = static_cast<std::size_t>(dice);
    const Histogram plain = walkedSum({{plainFaces(6), dice}});
    EXPECT_EQ(sumFrom(evenPower(6, times, budget), plain), plain);
    const Histogram die = randomDie(2);
    const Histogram sum = walkedSum({{die, dice}});
    EXPECT_EQ(sumFrom(recurrentPower(die, times, 1, budget), sum), sum);
    for (const Histogram& each : {die, plainFaces(4, 3), randomDie(100'000'000)}) {
        EXPECT_EQ(repeated(each, dice, budget), walkedSum({{each, dice}}));
    }
}

TEST_P(FastPaths, PowersOfDiceWithAPattern) {
    const int dice = generator.between(2, 3);
    Histogram rerolled = plainFaces(20, 21);
    rerolled.add(plainFaces(generator.between(1, 9)), 1'000, budget);
    Histogram heavy = compoundingFaces(4, 4);
    heavy.scale(raised(mpz_class(3), 50), budget);
    for (const Histogram& die :
         {compoundingFaces(generator.between(2, 6), 9), rerolled, heavy, randomDie(3)}) {
        const Histogram sum = walkedSum({{die, dice}});
        const auto slots = packedPower(die, static_cast<std::size_t>(dice), 1, 1e9, budget);
        EXPECT_EQ(sumFrom(slots.value_or(Slots{}), sum), sum);
    }
}

TEST_P(FastPaths, PackedPowersWidenOnTheWay) {
    const Histogram die = compoundingFaces(generator.between(2, 6), generator.between(3, 9));
    const auto dice = static_cast<std::size_t>(generator.between(10, 30));
    EXPECT_EQ(packedPower(die, dice, 1, 1e9, budget), recurrentPower(die, dice, 1, budget));
}

TEST_P(FastPaths, Operators) {
    const Histogram left = randomDie(2);
    const Histogram right = randomDie(2);
    const auto remember = [](PoolQuestion::State state, Outcome face, std::span<const int> counts) {
        return PoolQuestion::State{state[0] + face * counts[0], state[1] + face * counts[1]};
    };
    using enum Operator;
    for (const Operator op : {Subtract, Multiply, Min, Max, Less, AtLeast, Equal}) {
        const auto answer = [op](const PoolQuestion::State& state) {
            return calculate(op, state[0], state[1]);
        };
        EXPECT_EQ(combined(op, left, right, budget),
                  walked({{left, 1}, {right, 1}}, {remember, answer}));
    }
}

TEST_P(FastPaths, EveryWindowOfOneKindAndOfTwo) {
    for (const int gap : {2, 1'000}) {
        const std::vector<EqualDice> kinds{{randomDie(gap), 5}, {randomDie(gap), 2}};
        for (int above = 0; above < 5; ++above) {
            for (Window window{above, 1}; above + window.kept <= 5; ++window.kept) {
                EXPECT_EQ(keptSum(kinds[0].die, 5, window, same, budget),
                          walkedWindow({{kinds[0].die, 5}}, window));
                EXPECT_EQ(rankedSum(kinds, window, same, budget),
                          walkedWindow({{kinds[0].die, 5}, {kinds[1].die, 2}}, window));
            }
        }
    }
}

TEST_P(FastPaths, KeepsOfManyKinds) {
    std::vector<EqualDice> kinds;
    std::vector<Pool> pools;
    // From ten kinds on, keeping five has a method of its own.
    while (kinds.size() < 10) {
        kinds.push_back({randomDie(9, 2), 1});
        pools.push_back({kinds.back().die, 1});
    }
    for (const Window window : {Window{0, 5}, Window{5, 5}}) {
        EXPECT_EQ(rankedSum(kinds, window, same, budget), walkedWindow(pools, window));
    }
}

TEST_P(FastPaths, KeepsAmongDiceThatExplode) {
    constexpr int kDice = 3;
    const Histogram die = randomDie(2);
    const Outcome face = die.outcomes[generator.below(die.size())];
    const Window window{generator.between(0, 1), 2};
    const GrowingPool pool{[face](Outcome shown) { return shown == face; }, 1,
                           [window](int) { return window; }};
    // So many dice explode, each bringing in a fresh one, and the others are calm.
    const auto [exploding, calm] = parted(die, pool.explodes, budget);
    Histogram expected;
    for (int added = 0; added <= kDice; ++added) {
        expected.add(
            walkedWindow({{exploding, added}, {die, added}, {calm, kDice - added}}, window),
            binomial(kDice, added) * raised(die.total, kDice - added), budget);
    }
    EXPECT_EQ(explodingKeptSum(die, kDice, pool, same, budget), expected);
}

} // namespace
} // namespace alea::kernel
