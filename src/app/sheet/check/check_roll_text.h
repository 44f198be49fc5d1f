#pragma once

#include "app/sheet/check/check_roll.h"

#include <QString>

// A CheckRoll in words.
namespace alea::app {

/// "Passed, QS 2", "Failed, 5 FP short" or "Won".
[[nodiscard]] QString headlineText(const CheckRoll& rolled);
/// The sum or the rule behind the headline, and the opponent's roll.
[[nodiscard]] QString reasonText(const CheckRoll& rolled);
/// What a die did, such as "> 13" and "costs 4", in up to two short lines.
[[nodiscard]] QString dieText(const CheckRoll& rolled, std::size_t die);

/// What the player may or must do next.
[[nodiscard]] QString promptText(const CheckRoll& rolled);
/// "88%: re-roll 18, 17".
[[nodiscard]] QString rerollText(const CheckRoll& rolled, const dsa::Reroll& reroll);
/// "88.00% to pass".
[[nodiscard]] QString rerollTip(const CheckRoll& rolled, const dsa::Reroll& reroll);

} // namespace alea::app
