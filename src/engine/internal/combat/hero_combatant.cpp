#include "engine/hero/detail/effects.h"
#include "engine/internal/combat/combatant.h"
#include "engine/internal/hero/conditions.h"
#include "engine/internal/hero/derived.h"

#include <algorithm>

namespace alea::combat {
namespace {

using hero::Derived;
using hero::detail::levelOf;

int sheetValue(const hero::Hero& hero, Derived which) {
    return hero::derive(hero, which, hero::Language::German).value.value_or(0);
}

void addConditions5(const hero::Hero& hero, Fighter& fighter) {
    auto conditions = hero::activeConditions(hero);
    std::erase_if(conditions, [](const hero::ConditionLevel& each) {
        return each.condition == hero::Condition::Pain;
    });
    for (const hero::ConditionLevel& each : conditions) {
        fighter.conditions += each.level;
    }
    fighter.encumbrance = hero.conditions.encumbrance;
    fighter.rapture = hero.conditions.rapture;
    fighter.painShift = hero::detail::effectOn(hero, "pain");
    fighter.pain = hero.conditions.pain;
    fighter.enduresPain = hero.conditions.enduresPain;
    fighter.incapacitated = hero::incapacitates(conditions, false);
}

void addWounds41(const hero::Hero& hero, Fighter& fighter) {
    fighter.constitution = hero.attributes[static_cast<std::size_t>(dsa::Attribute::Constitution)];
    fighter.thresholdShift =
        sheetValue(hero, Derived::WoundThreshold) - ((fighter.constitution + 1) / 2);
    fighter.wounds = hero::woundsOf(hero);
    fighter.initiative -= hero::kWoundPenalty * fighter.wounds;
    if (levelOf(hero, "Eisern") != 0 || levelOf(hero, "Zäher Hund") != 0) {
        fighter.downAt = 0;
    }
}

Guard guardOf(const hero::Hero& hero, Guard::Kind kind, int value) {
    constexpr int kHoldingGround41 = 4;
    constexpr int kHeaviestForSecondShield41 = 4;
    const bool dodges = kind == Guard::Kind::Dodge;
    Guard guard{.kind = kind,
                .inMelee = value,
                .atRange = kind == Guard::Kind::Parry ? std::nullopt : std::optional(value),
                .further = rulesetOf(hero.rules).furtherDefence,
                .improvable =
                    hero::detail::effectOn(hero, dodges ? "fate_on_AW" : "fate_on_PA") != 0};
    for (const auto& effect :
         hero::detail::effectsOn(hero, dodges ? "further_dodge" : "further_parry")) {
        guard.further = std::max(guard.further, effect.amount);
    }
    if (hero.rules == dsa::Rules::Dsa41 && dodges) {
        guard.inMelee = levelOf(hero, "Ausweichen I") != 0 ? std::optional(value - kHoldingGround41)
                                                           : std::nullopt;
    }
    if (hero.rules == dsa::Rules::Dsa41 && kind == Guard::Kind::Shield &&
        levelOf(hero, "Schildkampf II") != 0 &&
        hero.conditions.encumbrance <= kHeaviestForSecondShield41) {
        guard.free = 2;
    }
    return guard;
}

void wield(const hero::Hero& hero, const Arm& arm, Combatant& combatant) {
    Fighter& fighter = combatant.fighter;
    fighter.attack = arm.attack.value_or(0);
    fighter.damage = arm.damage.value_or(Damage());
    fighter.known = arm.known;
    fighter.forcefulName = arm.forcefulName;
    fighter.ranged = arm.ranged;
    fighter.talent = arm.talent;
    fighter.foeThresholdShift = arm.foeThresholdShift;
    combatant.againstParry = arm.againstParry;
    combatant.againstDodge = arm.againstDodge;
    combatant.weaponName = arm.name;
    combatant.ranges = arm.weapon.ranges;
    combatant.rangeDamage = arm.weapon.rangeDamage;
    combatant.improvable =
        hero::detail::effectOn(hero, arm.ranged ? "fate_on_FK" : "fate_on_AT") != 0;
    combatant.cannotAttack = arm.question;
}

} // namespace

Combatant combatantOf(const hero::Hero& hero, std::optional<ArmPlace> place) {
    Combatant combatant{.fighter = {.rules = hero.rules,
                                    .name = hero.name,
                                    .life = hero.life.current,
                                    .maxLife = hero.life.maximum,
                                    .protection = sheetValue(hero, Derived::Protection),
                                    .initiative = sheetValue(hero, Derived::Initiative)}};
    int dodge = sheetValue(hero, Derived::Dodge);
    if (hero.rules == dsa::Rules::Dsa5) {
        addConditions5(hero, combatant.fighter);
        // The sheet's value is less the encumbrance, which a Fighter has among its conditions.
        dodge += hero.conditions.encumbrance;
    } else {
        addWounds41(hero, combatant.fighter);
    }

    const std::vector<Arm> arms = armsOf(hero);
    const Arm& inHand = weaponInHand(arms);
    const auto chosen = place ? std::ranges::find(arms, *place, &Arm::place) : arms.end();
    wield(hero, chosen != arms.end() && chosen->attacks ? *chosen : inHand, combatant);
    for (const Arm& arm : arms) {
        if (arm.held && arm.parry && (!arm.weapon.isShield() || !inHand.twoHanded)) {
            combatant.guards.push_back(
                guardOf(hero, arm.weapon.isShield() ? Guard::Kind::Shield : Guard::Kind::Parry,
                        *arm.parry));
        }
    }
    combatant.guards.push_back(guardOf(hero, Guard::Kind::Dodge, dodge));
    return combatant;
}

} // namespace alea::combat
