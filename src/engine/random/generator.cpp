#include "engine/random/generator.h"

#include <cassert>

namespace alea {

Generator::Generator(std::uint64_t seed, std::uint64_t position)
    : engine_(seed), seed_(seed), position_(position) {
    engine_.discard(position);
}

std::uint64_t Generator::freshSeed() {
    std::random_device device;
    return (std::uint64_t{device()} << 32U) | device();
}

std::uint64_t Generator::below(std::uint64_t bound) {
    assert(bound > 0);
    // The high half of word * bound is the result. A low half under 2^64 mod bound marks one of the
    // surplus words that would bias it; the costly remainder is needed only when that is possible.
    while (true) {
        const __uint128_t product = __uint128_t{word()} * bound;
        const auto low = static_cast<std::uint64_t>(product);
        if (low >= bound || low >= (0 - bound) % bound) {
            return static_cast<std::uint64_t>(product >> 64U);
        }
    }
}

int Generator::between(int low, int high) {
    assert(low <= high);
    const auto count = static_cast<std::uint64_t>(std::int64_t{high} - low + 1);
    return static_cast<int>(low + static_cast<std::int64_t>(below(count)));
}

} // namespace alea
