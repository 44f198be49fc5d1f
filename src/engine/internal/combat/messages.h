#pragma once

#include "engine/text/detail/catalogue.h"

namespace alea::msg {

inline constexpr auto kNoDamageFormula = ALEA_TEXT(
    "combat",
    "“%1” is no formula for damage. Write it like 1d6+4: up to %2 dice of one kind with up to %3 sides, and up to %4 more or less.");
inline constexpr auto kNoCombatRules =
    ALEA_TEXT("combat", "%1 plays by the Basic rules, which have no combat.");
inline constexpr auto kFightersDiffer =
    ALEA_TEXT("combat", "%1 fights by %2 and %3 by %4. Both need the same rules.");
inline constexpr auto kFighterIsDown = ALEA_TEXT("combat", "%1 is down.");
inline constexpr auto kNoLifeEntered = ALEA_TEXT("combat", "%1 has no life points yet.");
inline constexpr auto kAttackTooLow =
    ALEA_TEXT("combat", "The attack cannot be tried: its value falls below 1.");
inline constexpr auto kDefenceTooLow =
    ALEA_TEXT("combat", "The defence cannot be tried: its value falls below 1.");
inline constexpr auto kRoundIsSpent =
    ALEA_TEXT("combat", "%1 can do that no more in this round. Go on to the next one.");
inline constexpr auto kNoParryAtRange =
    ALEA_TEXT("combat", "A shot or throw is dodged or met with a shield, and never parried.");
inline constexpr auto kNoDodgeInMelee =
    ALEA_TEXT("combat", "Dodging in melee needs the ability Ausweichen I.");
inline constexpr auto kTooManyFaces =
    ALEA_PLURAL("combat", "That is %n dice too many.", "That is %n die too many.");

// Manoeuvres.
inline constexpr auto kForcefulBlow = ALEA_TEXT("combat", "Forceful Blow");
inline constexpr auto kPreciseThrust = ALEA_TEXT("combat", "Precise Thrust");
inline constexpr auto kPreciseShot = ALEA_TEXT("combat", "Precise Shot");
inline constexpr auto kFeint = ALEA_TEXT("combat", "Feint");
inline constexpr auto kLacksManoeuvre =
    ALEA_TEXT("combat", "%1 cannot use %2: the fighter or the weapon lacks it.");
inline constexpr auto kLacksManoeuvreLevel =
    ALEA_TEXT("combat", "%1 knows %2 only up to level %3.");
inline constexpr auto kOneManoeuvre = ALEA_TEXT("combat", "An attack takes only one manoeuvre.");
inline constexpr auto kAnnouncedTooMuch =
    ALEA_TEXT("combat", "%1 can announce at most %2 points: the lower of the talent value and AT.");

// Duels.
inline constexpr auto kNoManoeuvresInDuel =
    ALEA_TEXT("combat", "A duel in DSA 4.1 is worked out without manoeuvres.");
inline constexpr auto kDuelTooLong =
    ALEA_TEXT("combat", "%1 has %2 life points, and a duel is worked out for up to %3.");
inline constexpr auto kDuelTooLarge = ALEA_TEXT(
    "combat",
    "This duel has %1 states of life points and wounds, and a duel is worked out for up to %2.");
inline constexpr auto kDuelStopped = ALEA_TEXT("combat", "The duel was not worked out to its end.");

// Weapons.
inline constexpr auto kUnarmed = ALEA_TEXT("combat", "Unarmed");
inline constexpr auto kWeaponWithoutNumbers =
    ALEA_TEXT("combat", "The numbers of “%1” are not known.");
inline constexpr auto kWeaponWithoutSkill =
    ALEA_TEXT("combat", "“%1” is wielded with “%2”, which the hero lacks.");
inline constexpr auto kOpenSplit =
    ALEA_TEXT("combat", "%1 is %2, but its shares of AT and PA add up to %3.");

// The fight.
inline constexpr auto kFoeNeedsName = ALEA_TEXT("combat", "A foe needs a name.");
inline constexpr auto kTooManyFoes = ALEA_TEXT("combat", "A fight holds up to %1 foes.");

} // namespace alea::msg
