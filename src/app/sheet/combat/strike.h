#pragma once

#include "engine/internal/combat/fight.h"

#include <map>

namespace alea::app {

class FightController;

enum class StrikeKind { Attack, Damage, Defence, TakeHit };

/// What the player has set for the next roll.
struct StrikeInputs {
    StrikeKind kind = StrikeKind::Attack;
    /// A shield to strike with, in place of the weapon in hand.
    std::optional<combat::ArmPlace> arm{};
    /// The modifier is for defences too.
    combat::Circumstances circumstances{};
    /// Nothing for the best.
    std::optional<combat::Guard::Kind> guard{};
    combat::Threat threat{};
    /// Of a hit that is taken, for the wounds of 4.1.
    bool critical = false;
    bool piercing = false;

    /// Nothing for the first opponent who stands, and empty for no target.
    std::optional<std::string> target{};
    /// What the advice assumes without a target. A defence of 0 is none.
    int typedDefence = 7;
    int typedProtection = 1;

    [[nodiscard]] bool isOffensive() const {
        return kind == StrikeKind::Attack || kind == StrikeKind::Damage;
    }

    friend bool operator==(const StrikeInputs&, const StrikeInputs&) = default;
};

/// A roll in a fight, with those in it as they were when it began.
struct Strike {
    Strike(const FightController& fight, StrikeInputs set, const combat::Blow& blow,
           combat::Exchange::Scope scope);

    combat::Exchange exchange;
    StrikeInputs inputs;
    /// Either is missing where the player only hears of that side.
    std::optional<combat::Member> attacker;
    std::optional<combat::Member> defender;
    /// The attacker with manoeuvre and modifiers.
    combat::Fighter striking;
    std::optional<combat::Guard> guard;
    dsa::Rules rules;
    int round;
    bool applied = false;

    [[nodiscard]] std::optional<combat::Harm> harm() const;
    /// By the id of who suffers it, once all is rolled. A botch may harm its roller.
    [[nodiscard]] std::map<std::string, combat::Harm> harms() const;
    [[nodiscard]] bool awaitsApplying() const { return !applied && !harms().empty(); }
};

} // namespace alea::app
