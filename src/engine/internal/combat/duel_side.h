#pragma once

#include "engine/internal/combat/duel.h"

#include <array>
#include <cstdint>
#include <vector>

namespace alea::combat {

/// The states that one fighter of a duel can come to, and how the other's blows lead through them.
/// The first is the state at the start, and a blow only ever leads to a later one.
struct DuelSide {
    /// A plain hit and a critical.
    static constexpr std::size_t kKinds = 2;

    struct Step {
        std::uint32_t to = 0;
        std::uint32_t kind = 0;
        /// Given a hit of that kind.
        double chance = 0;
    };

    struct State {
        /// States of one form roll against the same values.
        std::size_t form = 0;
        std::vector<Step> steps{};
        /// That a hit of each kind brings the fighter down.
        std::array<double, kKinds> down{};
    };

    /// A blow at this side.
    struct Chances {
        std::array<double, kKinds> hit{};
        /// That it takes life points, and that it takes none. Neither is 1 less the other.
        double harm = 0;
        double none = 0;
    };

    std::vector<State> states;
    /// A fighter in each form.
    std::vector<Fighter> forms;
    /// By the striker's form, then by this side's.
    std::vector<std::vector<Chances>> chances;
};

/// A's and B's. It refuses as duelOdds() does.
[[nodiscard]] Result<std::array<DuelSide, 2>> sidesOf(const Duel& duel);

/// The higher INI + 1d6, then the higher INI, then a coin.
[[nodiscard]] Probability chanceToBeFirst(const Duel& duel);

} // namespace alea::combat
