#pragma once

#include "engine/dsa/verdict.h"
#include "engine/internal/combat/damage.h"
#include "engine/probability/probability.h"

#include <array>
#include <optional>

// How one attack is judged. Its odds, the duel and the dice at the table all come through here.
namespace alea::combat {

inline constexpr int kD20 = 20;

/// An attack with every modifier counted.
struct Blow {
    /// The values that the d20 are rolled against. Nothing for a roll that is not made.
    std::optional<int> attack{};
    std::optional<int> defence{};
    /// After a 1 on the attack.
    std::optional<int> halvedDefence{};
    Damage damage{};
    int protection = 0;
    /// In 4.1. Each that the life points lost exceed is a wound.
    std::optional<std::array<int, 3>> woundThresholds{};
    /// A free attack has neither criticals nor botches.
    bool plain = false;

    friend bool operator==(const Blow&, const Blow&) = default;
};

/// Whether a second d20 decides on a critical or a botch.
[[nodiscard]] constexpr bool needsConfirming(int face) {
    return face == 1 || face == kD20;
}

[[nodiscard]] constexpr bool passes(int face, int target) {
    return face == 1 || (face != kD20 && face <= target);
}

[[nodiscard]] Probability chanceToPass(int target);

/// The confirmation counts only where the face needs one.
[[nodiscard]] dsa::CheckOutcome judgeD20(int target, int face, std::optional<int> confirmation);

/// What the target rolls against after that face of the attack.
[[nodiscard]] std::optional<int> defenceAfter(const Blow& blow, int attackFace);

struct Harm {
    /// TP, and the life points lost (SP).
    int points = 0;
    int lost = 0;
    int wounds = 0;

    friend bool operator==(const Harm&, const Harm&) = default;
};

/// Of a hit whose damage dice show that sum.
[[nodiscard]] Harm harmOf(const Blow& blow, int sum, bool critical);

/// The same for TP that are added up and doubled already.
[[nodiscard]] Harm harmOfHit(const Blow& blow, int points, bool critical);

/// How the attack, its confirmation and the defence can fall.
struct HitWays {
    static constexpr int kTotal = kD20 * kD20 * kD20;

    int plain = 0;
    int critical = 0;
};

[[nodiscard]] HitWays hitWays(const Blow& blow);

} // namespace alea::combat
