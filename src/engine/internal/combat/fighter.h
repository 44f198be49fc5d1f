#pragma once

#include "engine/internal/combat/blow.h"
#include "engine/internal/combat/messages.h"

#include <optional>
#include <string>
#include <vector>

namespace alea::combat {

/// Levels in DSA 5, and the points announced in 4.1.
struct Manoeuvre {
    /// Wuchtschlag, Präziser Stich or Präziser Schuss.
    int forceful = 0;
    int feint = 0;

    friend bool operator==(const Manoeuvre&, const Manoeuvre&) = default;
};

/// What Fighter::known holds in 4.1, where 0 is a manoeuvre that the weapon does not allow.
inline constexpr int kUntrained = 1;
inline constexpr int kTrained = 2;

/// Somebody with one weapon and one defence. What the rules lack is ignored.
struct Fighter {
    dsa::Rules rules = dsa::Rules::Dsa5;
    std::string name{};
    int life = 30;
    int maxLife = 30;
    /// Both are before conditions, pain and wounds.
    int attack = 0;
    std::optional<int> defence{};
    Damage damage{};
    int protection = 0;
    int initiative = 0;

    Manoeuvre known{};
    Manoeuvre used{};
    /// What the weapon calls Manoeuvre::forceful.
    Template forcefulName = msg::kForcefulBlow;
    /// Added to the target's defence.
    int foeModifier = 0;

    /// DSA 5: the levels of all conditions but pain, and those of them that spare some rolls.
    int conditions = 0;
    int encumbrance = 0;
    int rapture = 0;
    int painShift = 0;
    /// Set by the player, whatever the life points.
    std::optional<int> pain{};
    bool enduresPain = false;
    /// By a condition other than pain at level IV.
    bool incapacitated = false;
    /// For a fate point.
    bool ignoresConditions = false;
    bool ranged = false;
    /// The attack that a critical defence earns: it meets no defence, and has no criticals.
    bool freeAttack = false;

    /// DSA 4.1: the value of the weapon's talent.
    int talent = 0;
    int constitution = 12;
    int wounds = 0;
    int downAt = 5;
    /// The optional penalty for few life points.
    bool lowLife = false;
    /// On the fighter's own wound thresholds, and on the target's.
    int thresholdShift = 0;
    int foeThresholdShift = 0;

    friend bool operator==(const Fighter&, const Fighter&) = default;
};

/// What conditions, pain and wounds take from the rolls.
struct Penalties {
    int attack = 0;
    int defence = 0;

    friend auto operator<=>(const Penalties&, const Penalties&) = default;
};

[[nodiscard]] Penalties penaltiesOf(const Fighter& fighter);
[[nodiscard]] bool isDown(const Fighter& fighter);
/// 0 in 4.1.
[[nodiscard]] int painOf(const Fighter& fighter);
[[nodiscard]] Fighter afterHarm(Fighter fighter, const Harm& harm);

/// All that the fighter may use: none first, then by their penalty, then by their feint.
[[nodiscard]] std::vector<Manoeuvre> manoeuvresOf(const Fighter& fighter);

/// Refuses the Basic rules, mixed editions, an attacker who is down, and a manoeuvre that the
/// attacker lacks.
[[nodiscard]] Result<void> canAttack(const Fighter& attacker, const Fighter& target);

/// Needs the same rules. A target who is down does not defend.
[[nodiscard]] Blow blowOf(const Fighter& attacker, const Fighter& target, Manoeuvre manoeuvre);

} // namespace alea::combat
