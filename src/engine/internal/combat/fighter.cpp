#include "engine/internal/combat/fighter.h"

#include "engine/internal/combat/ruleset.h"
#include "engine/internal/dsa/edition.h"

#include <algorithm>

namespace alea::combat {

Penalties penaltiesOf(const Fighter& fighter) {
    return rulesetOf(fighter.rules).penalties(fighter);
}

bool isDown(const Fighter& fighter) {
    return rulesetOf(fighter.rules).isDown(fighter);
}

int painOf(const Fighter& fighter) {
    return rulesetOf(fighter.rules).pain(fighter);
}

Fighter afterHarm(Fighter fighter, const Harm& harm) {
    fighter.life -= harm.lost;
    fighter.wounds += harm.wounds;
    return fighter;
}

std::vector<Manoeuvre> manoeuvresOf(const Fighter& fighter) {
    return fighter.freeAttack ? std::vector{Manoeuvre()}
                              : rulesetOf(fighter.rules).manoeuvres(fighter);
}

Result<void> canAttack(const Fighter& attacker, const Fighter& target) {
    for (const Fighter* fighter : {&attacker, &target}) {
        if (!hasCombat(fighter->rules)) {
            return refuse(msg::kNoCombatRules, {fighter->name});
        }
    }
    if (attacker.rules != target.rules) {
        return refuse(msg::kFightersDiffer, {attacker.name, dsa::editionOf(attacker.rules).name,
                                             target.name, dsa::editionOf(target.rules).name});
    }
    if (isDown(attacker)) {
        return refuse(attacker.maxLife == 0 ? msg::kNoLifeEntered : msg::kFighterIsDown,
                      {attacker.name});
    }
    for (const auto& [part, name] : {std::pair(&Manoeuvre::forceful, attacker.forcefulName),
                                     std::pair(&Manoeuvre::feint, msg::kFeint)}) {
        if (attacker.used.*part != 0 && (attacker.known.*part == 0 || attacker.freeAttack)) {
            return refuse(msg::kLacksManoeuvre, {attacker.name, Message(name)});
        }
    }
    return rulesetOf(attacker.rules).allowsManoeuvre(attacker);
}

Blow blowOf(const Fighter& attacker, const Fighter& target, Manoeuvre manoeuvre) {
    Blow blow = rulesetOf(attacker.rules).blow(attacker, target, manoeuvre);
    if (attacker.freeAttack || isDown(target)) {
        blow.defence = blow.halvedDefence = std::nullopt;
    }
    blow.plain = attacker.freeAttack;
    return blow;
}

} // namespace alea::combat
