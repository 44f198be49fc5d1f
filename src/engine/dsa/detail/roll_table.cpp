#include "engine/dsa/detail/roll_table.h"

namespace alea::dsa::detail {

ByRoll<int> sumOverNewFace(const ByRoll<int>& values, std::size_t die) {
    ByRoll<int> sums(kRolls);
    const std::size_t stride = kStride[die];
    forEachRun(die, [&](std::size_t first) {
        int sum = 0;
        for (std::size_t step = 0; step < kSides; ++step) {
            sum += values[first + step * stride];
        }
        for (std::size_t step = 0; step < kSides; ++step) {
            sums[first + step * stride] = sum;
        }
    });
    return sums;
}

ByRoll<int> sumOverLowerFace(const ByRoll<int>& values, std::size_t die) {
    ByRoll<int> sums(kRolls);
    const std::size_t stride = kStride[die];
    forEachRun(die, [&](std::size_t roll) {
        int lower = 0;
        for (int keeping = kSides; keeping > 0; --keeping, roll += stride) {
            sums[roll] = lower + keeping * values[roll];
            lower += values[roll];
        }
    });
    return sums;
}

} // namespace alea::dsa::detail
