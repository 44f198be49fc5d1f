#pragma once

#include "engine/internal/kernel/polynomial.h"

/// Keeps in which each die that stays is worth a fixed score, so that the sums fit an array. Each
/// gives the weights of the sums of `kept` slots. planKeep() tells what they cost.
namespace alea::kernel {

struct ScoredDie {
    struct Face {
        /// Of its score.
        std::size_t slot = 0;
        mpz_class weight;
    };

    /// From the face that is dropped first, to the one that is kept first.
    std::vector<Face> faces;
    /// The first is 0.
    std::size_t lastSlot = 0;
    mpz_class total;
};

/// Fixes the face of the last die that stays, and runs Horner's scheme over the dice that beat it.
[[nodiscard]] Slots keptByHorner(const ScoredDie& die, int dice, int kept, Budget& budget);

/// Goes over the faces once, with the sums so far for each number of dice that are yet to beat
/// them. It suits few kept dice with many different weights.
[[nodiscard]] Slots keptFaceByFace(const ScoredDie& die, int dice, int kept, Budget& budget);

/// For faces of weight 1, each a slot above the one before.
[[nodiscard]] Slots keptOfEvenDice(std::size_t sides, int dice, int kept, Budget& budget);

/// From sums of nearly all dice, which suits a window that drops few, at either end or at both.
[[nodiscard]] Slots keptByDropping(const ScoredDie& die, int dice, Window window, Budget& budget);

} // namespace alea::kernel
