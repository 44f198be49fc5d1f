#include "engine/internal/combat/combatant.h"

#include "engine/dsa/check.h"

#include <algorithm>

namespace alea::combat {
namespace {

constexpr int kFreeAttackPenalty = 4;
constexpr int kBracedBonus = 4;
constexpr int kAimBonus = 2;

void addRangeAndSize(Fighter& fighter, const Combatant& combatant, const Circumstances& shot) {
    const Ruleset& rules = rulesetOf(fighter.rules);
    const std::size_t band = shot.range.value_or(rules.usualRange);
    const std::span<const int> damage =
        combatant.rangeDamage.empty() ? rules.rangeDamage : combatant.rangeDamage;
    fighter.attack +=
        rules.rangeAttack[band] + rules.sizeAttack[shot.size.value_or(rules.usualSize)];
    fighter.damage.flat += band < damage.size() ? damage[band] : 0;
    if (rules.hasAiming) {
        constexpr std::array kByMotion{0, 2, -2};
        fighter.attack +=
            kByMotion.at(static_cast<std::size_t>(shot.motion)) + (kAimBonus * shot.aim);
    }
}

} // namespace

Combatant standIn(dsa::Rules rules, int defence, int protection) {
    Combatant target{.fighter = {.rules = rules, .protection = protection}};
    if (defence != 0) {
        target.guards.push_back({.inMelee = defence, .atRange = defence});
    }
    return target;
}

Fighter fighterNow(const Combatant& combatant) {
    Fighter fighter = combatant.fighter;
    fighter.ignoresConditions = combatant.round.ignoresConditions;
    return fighter;
}

Fighter attackerOf(const Combatant& combatant, const Circumstances& circumstances) {
    Fighter fighter = fighterNow(combatant);
    fighter.used = circumstances.manoeuvre;
    fighter.attack +=
        (dsa::easingSign(fighter.rules) * circumstances.modifier) - combatant.round.handicap;
    if (fighter.ranged) {
        addRangeAndSize(fighter, combatant, circumstances);
    } else if (circumstances.freeAttack && rulesetOf(fighter.rules).hasFreeAttacks) {
        fighter.freeAttack = true;
        fighter.attack -= kFreeAttackPenalty;
    }
    return fighter;
}

std::optional<int> guardValue(const Combatant& combatant, const Guard& guard, bool ranged) {
    const RoundState& round = combatant.round;
    const std::optional<int> value = ranged ? guard.atRange : guard.inMelee;
    const int further = std::max(0, round.defences + 1 - guard.free);
    if (!value || round.botched || ((round.gaveUpAttack || round.attacked) && further > 0)) {
        return std::nullopt;
    }
    const int steps = costsAttack(combatant, guard) ? 1 : further;
    return *value + (steps * guard.further) - round.handicap + (round.braced ? kBracedBonus : 0);
}

bool costsAttack(const Combatant& combatant, const Guard& guard) {
    return rulesetOf(combatant.fighter.rules).furtherDefenceCostsAttack &&
           combatant.round.defences >= guard.free;
}

Pairing pairingOf(const Combatant& attacker, const Circumstances& circumstances,
                  const Combatant& target) {
    Pairing pairing{attackerOf(attacker, circumstances), fighterNow(target)};
    // For a defence that somebody else rolls.
    pairing.attacker.foeModifier =
        attacker.fighter.ranged ? attacker.againstDodge : attacker.againstParry;
    for (const Guard& guard : target.guards) {
        const auto value = guardValue(target, guard, attacker.fighter.ranged);
        const int imposed =
            guard.kind == Guard::Kind::Dodge ? attacker.againstDodge : attacker.againstParry;
        if (value && !costsAttack(target, guard) &&
            (!pairing.guard ||
             *value + imposed > *pairing.target.defence + pairing.attacker.foeModifier)) {
            pairing.guard = guard;
            pairing.target.defence = value;
            pairing.attacker.foeModifier = imposed;
        }
    }
    return pairing;
}

Result<Blow> attackToRoll(const Combatant& attacker, const Pairing& pairing) {
    if (attacker.cannotAttack) {
        return std::unexpected(*attacker.cannotAttack);
    }
    if (const auto allowed = canAttack(pairing.attacker, pairing.target); !allowed) {
        return std::unexpected(allowed.error());
    }
    if (attacker.round.botched || attacker.round.gaveUpAttack) {
        return refuse(msg::kRoundIsSpent, {attacker.fighter.name});
    }
    const Blow blow = blowOf(pairing.attacker, pairing.target, pairing.attacker.used);
    return blow.attack ? Result<Blow>(blow) : refuse(msg::kAttackTooLow);
}

Result<Blow> defenceToRoll(const Combatant& defender, const Guard& guard, const Threat& threat) {
    Fighter target = fighterNow(defender);
    const bool ranged = threat.reach != Reach::Melee;
    if (isDown(target)) {
        return refuse(target.maxLife == 0 ? msg::kNoLifeEntered : msg::kFighterIsDown,
                      {target.name});
    }
    if (!(ranged ? guard.atRange : guard.inMelee)) {
        return refuse(ranged ? msg::kNoParryAtRange : msg::kNoDodgeInMelee);
    }
    target.defence = guardValue(defender, guard, ranged);
    if (!target.defence) {
        return refuse(msg::kRoundIsSpent, {target.name});
    }
    const Fighter attacker{.rules = target.rules,
                           .foeModifier = imposedBy(target.rules, threat.reach) +
                                          (dsa::easingSign(target.rules) * threat.modifier)};
    const Blow blow = blowOf(attacker, target, {});
    if (!blow.defence) {
        return refuse(msg::kDefenceTooLow);
    }
    return Blow{.defence = threat.halves ? blow.halvedDefence : blow.defence};
}

int imposedBy(dsa::Rules rules, Reach reach) {
    return reach == Reach::Melee   ? 0
           : reach == Reach::Throw ? rulesetOf(rules).againstThrow
                                   : rulesetOf(rules).againstShot;
}

Result<Blow> hitToTake(const Fighter& target, std::string_view damage) {
    if (target.maxLife == 0) {
        return refuse(msg::kNoLifeEntered, {target.name});
    }
    const auto parsed = parseDamage(damage);
    if (!parsed) {
        return std::unexpected(parsed.error());
    }
    return Blow{.damage = *parsed, .protection = target.protection};
}

Harm harmOfPoints(const Fighter& target, int points, bool critical, bool piercing) {
    const Fighter attacker{.rules = target.rules,
                           .foeThresholdShift = piercing ? kPiercingShift : 0};
    return harmOfHit(blowOf(attacker, target, {}), points, critical);
}

Duel duelBetween(Combatant a, Circumstances circumstances, Combatant b) {
    a.round = b.round = {};
    circumstances.aim = 0;
    circumstances.freeAttack = false;
    if (rulesetOf(a.fighter.rules).hasAnnouncements) {
        circumstances.manoeuvre = {};
    }
    Pairing there = pairingOf(a, circumstances, b);
    Pairing back = pairingOf(b, {}, a);
    there.attacker.defence = back.target.defence;
    back.attacker.defence = there.target.defence;
    return {there.attacker, back.attacker};
}

} // namespace alea::combat
