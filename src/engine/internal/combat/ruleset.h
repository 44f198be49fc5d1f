#pragma once

#include "engine/internal/combat/fighter.h"

#include <span>

namespace alea::combat {

/// What differs between the editions in a fight. Each has one file: rules5.cpp and rules41.cpp.
struct Ruleset {
    bool hasWounds = false;
    /// Manoeuvres are announced in points, and a failed one makes the next roll harder.
    bool hasAnnouncements = false;
    /// A weapon has an INI of its own, and a step for its threshold.
    bool hasWeaponSteps = false;
    /// The target's motion and aiming count for a shot.
    bool hasAiming = false;
    /// A critical defence in melee earns a free attack.
    bool hasFreeAttacks = false;
    /// A critical parry uses up no defence.
    bool criticalParryIsFree = false;
    /// A round has only one further defence, which takes the place of the attack.
    bool furtherDefenceCostsAttack = false;
    bool botchEndsRound = false;
    /// What a botch costs its roller.
    std::optional<Damage> botchDamage{};

    /// What each band of range adds to FK, and to TP unless the weapon has numbers of its own.
    std::span<const int> rangeAttack;
    std::span<const int> rangeDamage{};
    std::size_t usualRange = 1;
    /// What each size of the target adds to FK, from tiny up.
    std::span<const int> sizeAttack;
    std::size_t usualSize = 0;
    /// What a throw and a shot add to the defence, where no technique is known.
    int againstThrow = 0;
    int againstShot = 0;
    /// What a further defence in a round adds, unless the hero is trained in it.
    int furtherDefence = 0;

    Penalties (*penalties)(const Fighter&);
    int (*pain)(const Fighter&);
    bool (*isDown)(const Fighter&);
    std::vector<Manoeuvre> (*manoeuvres)(const Fighter&);
    /// Of a manoeuvre whose parts the fighter knows.
    Result<void> (*allowsManoeuvre)(const Fighter&);
    Blow (*blow)(const Fighter& attacker, const Fighter& target, Manoeuvre);
};

[[nodiscard]] const Ruleset& ruleset5();
[[nodiscard]] const Ruleset& ruleset41();

[[nodiscard]] constexpr bool hasCombat(dsa::Rules rules) {
    return rules != dsa::Rules::Basic;
}

/// Needs hasCombat().
[[nodiscard]] inline const Ruleset& rulesetOf(dsa::Rules rules) {
    return rules == dsa::Rules::Dsa41 ? ruleset41() : ruleset5();
}

} // namespace alea::combat
