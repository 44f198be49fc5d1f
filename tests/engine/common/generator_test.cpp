#include "engine/random/generator.h"

#include <gtest/gtest.h>

#include <array>

namespace alea {
namespace {

TEST(Generator, GivesTheWordThatTheStandardFixes) {
    EXPECT_EQ(Generator(5489, 9'999).word(), 9'981'545'732'273'789'042U);
}

TEST(Generator, GoesOnFromAStoredPosition) {
    Generator original(7);
    for (int draw = 0; draw < 50; ++draw) {
        original.between(1, 6);
    }
    Generator restored(original.seed(), original.position());
    EXPECT_EQ(restored.word(), original.word());
}

TEST(Generator, HasNoBiasWhereARemainderWouldHaveMuch) {
    // A plain remainder would give the first third of this range half of all draws.
    constexpr std::uint64_t kThird = 1ULL << 62U;
    Generator generator(1);
    std::array<int, 3> counts{};
    for (int draw = 0; draw < 9'000; ++draw) {
        ++counts.at(generator.below(3 * kThird) / kThird);
    }
    for (const int count : counts) {
        EXPECT_NEAR(count, 3'000, 200);
    }
}

} // namespace
} // namespace alea
