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
        /// The target's die in an attack.
        bool isTheirs = false;
    };

    QString headline;
    /// For who made the roll. Nothing while dice are wanted.
    std::optional<bool> isGood{};
    /// The d20.
    std::vector<Die> dice{};
    /// "[4] + 8 − 2 RS = 10".
    QString sum{};
    /// "Bandit 1: 30 → 20, Pain I", and what else follows.
    QString consequences{};
};

[[nodiscard]] StrikeVerdict verdictOf(const Strike& strike);

/// "Long sword", "Parry" or "Take a hit"; at the table, the name of who acts.
[[nodiscard]] QString strikeTitle(const StrikeForm& form);

/// What the field for dice wants, and what its button does.
[[nodiscard]] QString strikePrompt(const StrikeForm& form, const Strike* strike);
[[nodiscard]] QString strikeVerb(const StrikeForm& form, const Strike* strike);

/// "Fate: re-roll the 2".
[[nodiscard]] QString offerText(const Strike& strike, const StrikeRoller::Offer& offer);

} // namespace alea::app
