#include "engine/internal/combat/ruleset.h"
#include "engine/internal/hero/conditions.h"

#include <algorithm>

namespace alea::combat {
namespace {

int pain5(const Fighter& fighter) {
    return hero::shiftedPain(
        fighter.pain.value_or(hero::painFromLife({fighter.life, fighter.maxLife})),
        fighter.painShift);
}

Penalties penalties5(const Fighter& fighter) {
    constexpr int kMostInAll = 5;
    if (fighter.ignoresConditions) {
        return {};
    }
    const int levels = fighter.conditions - fighter.rapture + pain5(fighter);
    return {.attack = std::min(levels - (fighter.ranged ? fighter.encumbrance : 0), kMostInAll),
            .defence = std::min(levels, kMostInAll)};
}

bool isDown5(const Fighter& fighter) {
    constexpr int kLevelsInAll = 8;
    const int pain = pain5(fighter);
    const bool incapacitated = fighter.incapacitated ||
                               (pain >= hero::kConditionRange.max && !fighter.enduresPain) ||
                               fighter.conditions + pain >= kLevelsInAll;
    return fighter.life <= 0 || (incapacitated && !fighter.ignoresConditions);
}

int attackCost5(Manoeuvre manoeuvre) {
    return (2 * manoeuvre.forceful) + manoeuvre.feint;
}

std::vector<Manoeuvre> manoeuvres5(const Fighter& fighter) {
    std::vector<Manoeuvre> all{{}};
    for (int level = 1; level <= fighter.known.forceful; ++level) {
        all.push_back({.forceful = level});
    }
    for (int level = 1; level <= fighter.known.feint; ++level) {
        all.push_back({.feint = level});
    }
    std::ranges::stable_sort(all, {}, attackCost5);
    return all;
}

Result<void> allowsManoeuvre5(const Fighter& fighter) {
    const auto& [known, used] = std::tie(fighter.known, fighter.used);
    if (used.forceful != 0 && used.feint != 0) {
        return refuse(msg::kOneManoeuvre);
    }
    if (used.forceful > known.forceful) {
        return refuse(msg::kLacksManoeuvreLevel,
                      {fighter.name, Message(fighter.forcefulName), known.forceful});
    }
    if (used.feint > known.feint) {
        return refuse(msg::kLacksManoeuvreLevel, {fighter.name, Message(msg::kFeint), known.feint});
    }
    return {};
}

Blow blow5(const Fighter& attacker, const Fighter& target, Manoeuvre manoeuvre) {
    Blow blow{.damage = attacker.damage, .protection = target.protection};
    blow.damage.flat += 2 * manoeuvre.forceful;
    if (const int attack = attacker.attack - penalties5(attacker).attack - attackCost5(manoeuvre);
        attack >= 1) {
        blow.attack = attack;
    }
    if (target.defence) {
        const int defence = *target.defence - penalties5(target).defence + attacker.foeModifier -
                            (2 * manoeuvre.feint);
        if (defence >= 1) {
            blow.defence = defence;
            blow.halvedDefence = (defence + 1) / 2;
        }
    }
    return blow;
}

} // namespace

const Ruleset& ruleset5() {
    static constexpr std::array kRangeAttack{2, 0, -2};
    static constexpr std::array kRangeDamage{1, 0, -1};
    static constexpr std::array kSizeAttack{-8, -4, 0, 4, 8};
    static constexpr Ruleset kRules{.hasAiming = true,
                                    .hasFreeAttacks = true,
                                    .botchDamage = Damage{.flat = 2},
                                    .rangeAttack = kRangeAttack,
                                    .rangeDamage = kRangeDamage,
                                    .sizeAttack = kSizeAttack,
                                    .usualSize = 2,
                                    .againstThrow = -2,
                                    .againstShot = -4,
                                    .furtherDefence = -3,
                                    .penalties = penalties5,
                                    .pain = pain5,
                                    .isDown = isDown5,
                                    .manoeuvres = manoeuvres5,
                                    .allowsManoeuvre = allowsManoeuvre5,
                                    .blow = blow5};
    return kRules;
}

} // namespace alea::combat
