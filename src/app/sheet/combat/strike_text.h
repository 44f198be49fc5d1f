#pragma once

#include "app/sheet/combat/strike_roller.h"

// A roll in a fight in words, in the language of the moment.
namespace alea::app {

struct StrikeVerdict {
    struct Die {
        int face = 0;
        bool passes = false;
        /// "≤ 14", and below that what it is for.
        QString explanation;
    };

    QString headline;
    /// For who made the roll. Nothing while dice are wanted.
    std::optional<bool> isGood{};
    /// The d20.
    std::vector<Die> dice{};
    /// "4 + 8 − 2 RS = 10".
    QString sum{};
    /// "Bandit 1: 30 → 20, Pain I", and what else follows.
    QString consequences{};
};

[[nodiscard]] StrikeVerdict verdictOf(const Strike& strike);

/// What the field for dice wants, and what its button does.
[[nodiscard]] QString strikePrompt(const StrikeForm& form, const Strike* strike);
[[nodiscard]] QString strikeVerb(const StrikeForm& form, const Strike* strike);

/// "Re-roll the attack".
[[nodiscard]] QString offerText(const Strike& strike, const StrikeRoller::Offer& offer);

} // namespace alea::app
