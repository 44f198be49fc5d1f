#pragma once

#include "app/check/play.h"

#include <QString>

// A Play in words.
namespace alea::app {

/// "Passed, QS 2", "Failed by 5" or "Won".
[[nodiscard]] QString headlineText(const Play& play);
/// The sum or the rule behind the headline, and the opponent's roll.
[[nodiscard]] QString reasonText(const Play& play);
/// What a die did, such as "over 13" and "costs 4", in up to three short lines.
[[nodiscard]] QString dieText(const Play& play, std::size_t die);

/// What the player may or must do next.
[[nodiscard]] QString promptText(const Play& play);
/// "Re-roll the 18 and the 17: 88.00% to pass".
[[nodiscard]] QString rerollText(const Play& play, const dsa::Reroll& reroll);

} // namespace alea::app
