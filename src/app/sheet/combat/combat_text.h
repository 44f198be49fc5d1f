#pragma once

#include "engine/internal/combat/fight.h"

#include <QStringList>

// The terms of a fight, in the language of the moment.
namespace alea::app {

[[nodiscard]] QString armName(const combat::Arm& arm);
/// "1d6+4", with the language's letter for a die and without a "+0".
[[nodiscard]] QString damageText(const combat::Damage& damage);
/// "Forceful Blow II" in 5, and "Forceful Blow 3, Feint 2" in 4.1.
[[nodiscard]] QString manoeuvreText(const combat::Fighter& fighter, combat::Manoeuvre manoeuvre);
[[nodiscard]] QString guardName(combat::Guard::Kind kind);
/// "AT" or "FK", and "PA" or "AW".
[[nodiscard]] QString attackAbbreviation(const combat::Fighter& fighter);
[[nodiscard]] QString guardAbbreviation(combat::Guard::Kind kind);
/// "Melee", "Throw" and "Shot", in the order of combat::Reach.
[[nodiscard]] QStringList reachNames();
[[nodiscard]] QString woundsText(int wounds);

/// "Down", "Pain II" or "1 wound"; empty for one who is well.
[[nodiscard]] QString healthText(const combat::Fighter& fighter);
/// What the round has done, such as "2 defences". Nothing for one who is down.
[[nodiscard]] QStringList roundTexts(const combat::Combatant& combatant);
/// "AT 12", "PA 7", "AW 5", "1d6+4" and "RS 2", less pain and wounds.
[[nodiscard]] QStringList numberTexts(const combat::Combatant& combatant);

/// "Leather armour: RS 3, BE 1".
[[nodiscard]] QString protectionText(const hero::Hero& hero);

/// For a chance from a duel, which is a double.
[[nodiscard]] Probability asChance(double chance);

} // namespace alea::app
