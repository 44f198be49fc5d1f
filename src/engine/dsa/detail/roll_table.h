#pragma once

#include "engine/dsa/detail/referee.h"

#include <array>
#include <vector>

namespace alea::dsa::detail {

/// Something for each of the 8,000 rolls, with the first die running slowest.
template <typename T>
using ByRoll = std::vector<T>;

/// How far apart two rolls are that differ by 1 in this die.
inline constexpr std::array<std::size_t, 3> kStride{std::size_t{kSides} * kSides, kSides, 1};

[[nodiscard]] constexpr std::size_t indexOf(const Faces& faces) {
    return static_cast<std::size_t>(((faces[0] - 1) * kSides + faces[1] - 1) * kSides + faces[2] -
                                    1);
}

/// Calls visit(faces, index) for every roll, in order.
template <typename Visit>
void forEachRoll(const Visit& visit) {
    std::size_t index = 0;
    for (int a = 1; a <= kSides; ++a) {
        for (int b = 1; b <= kSides; ++b) {
            for (int c = 1; c <= kSides; ++c) {
                visit(Faces{a, b, c}, index++);
            }
        }
    }
}

/// Calls visit(first) for each of the 400 runs of rolls that differ in this die alone.
/// A run is first, first + kStride[die], and so on.
template <typename Visit>
void forEachRun(std::size_t die, const Visit& visit) {
    const std::size_t stride = kStride[die];
    for (std::size_t block = 0; block < kRolls; block += stride * kSides) {
        for (std::size_t first = block; first < block + stride; ++first) {
            visit(first);
        }
    }
}

/// For each roll, the sum of `values` over the 20 faces that the die may show when rolled again.
[[nodiscard]] ByRoll<int> sumOverNewFace(const ByRoll<int>& values, std::size_t die);
/// The same where the lower of the old and the new face is kept.
[[nodiscard]] ByRoll<int> sumOverLowerFace(const ByRoll<int>& values, std::size_t die);

} // namespace alea::dsa::detail
