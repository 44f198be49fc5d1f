#pragma once

#include "engine/probability/distribution.h"

namespace alea::internal {

/// The bytes that exact odds may take: those of one formula, and in the window those of all.
inline constexpr double kMemoryAllowance = 1e9;

/// An estimate of the bytes of so many outcomes with weights of up to so many bits.
[[nodiscard]] constexpr double footprint(double outcomes, double bits) {
    return outcomes * (48 + bits / 8);
}

[[nodiscard]] inline double footprint(const Distribution& distribution) {
    return footprint(static_cast<double>(distribution.size()),
                     static_cast<double>(mpz_sizeinbase(distribution.total().get_mpz_t(), 2)));
}

} // namespace alea::internal
