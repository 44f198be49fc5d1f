#pragma once

#include "engine/dice/detail/syntax/modifiers.h"
#include "engine/internal/kernel/histogram.h"

#include <array>
#include <vector>

namespace alea::dice::detail {

/// The pools that a re-roll or an explosion with a cap can leave. The cap ties the dice together,
/// but only through which of them met the condition. Once that is fixed they are independent again,
/// and each is of one of a few kinds.
struct CappedPools {
    /// A die that met the condition, one that did not, and one that was not looked at: first for
    /// plain dice, then for the term's own dice where earlier modifiers made those differ.
    static constexpr std::size_t kKinds = 6;
    using Counts = std::array<int, kKinds>;

    struct Pool {
        Counts counts{};
        mpz_class weight;
    };

    /// A kind that no pool holds may be empty.
    std::array<Histogram, kKinds> kinds;
    std::vector<Pool> pools;
};

/// `first` is each of the `dice` as it comes to the modifier, and `plain` a die that it brings in.
[[nodiscard]] CappedPools cappedPools(const Histogram& first, const Histogram& plain, int dice,
                                      const Modifier& modifier, int depth, Budget& budget);

/// How often the capped modifier may act on one die.
[[nodiscard]] int timesPerDie(const Modifier& modifier, int depth);

} // namespace alea::dice::detail
