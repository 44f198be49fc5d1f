#pragma once

#include "engine/probability/distribution.h"
#include "engine/text/message.h"
#include "engine/text/numbers.h"

#include <optional>
#include <string>

/// The slider calculator: the sum of a few equal dice.
namespace alea::dice {

inline constexpr Range kDiceRange{1, 8};
inline constexpr Range kSidesRange{2, 100};
inline constexpr Range kBonusRange{-99, 99};
inline constexpr Range kRollsRange{1, 100};

/// What the sliders can express.
struct PlainSum {
    int dice = 2;
    int sides = 6;
    int bonus = 0;

    friend bool operator==(const PlainSum&, const PlainSum&) = default;
};

/// "2d6", "3d8+2" or "1d20-1"; German players write `letter` as 'W'.
/// Formula::plainSum() is the way back.
[[nodiscard]] std::string formulaText(PlainSum sum, char letter = 'd');

struct Target {
    Outcome value = 0;
    /// Why the value is not the one asked for.
    std::optional<Message> moved;
};

/// Moves a target below the lowest outcome or above the highest onto that outcome.
[[nodiscard]] Target clampTarget(const Distribution& distribution, Outcome wanted);

struct SumOdds {
    Distribution distribution;
    Target target;
    /// Exactly the target in one roll, out of sides^dice.
    Probability single;
    Probability atLeastOnce;
};

/// Refuses what lies outside the ranges above.
[[nodiscard]] Result<SumOdds> sumOdds(PlainSum sum, Outcome target, int rolls);

} // namespace alea::dice
