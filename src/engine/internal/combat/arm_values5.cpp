#include "engine/hero/detail/dsa5_names.h"
#include "engine/hero/detail/effects.h"
#include "engine/hero/detail/notation.h"
#include "engine/hero/detail/weapon_tables.h"
#include "engine/internal/combat/arm_values.h"

#include <algorithm>

namespace alea::combat {
namespace {

int attributeBonus5(const hero::Hero& hero, dsa::Attribute attribute) {
    return std::max(0, (hero.attributes[static_cast<std::size_t>(attribute)] - 8) / 3);
}

void learnManoeuvres5(const hero::Hero& hero, std::string_view listed, Arm& arm) {
    constexpr int kHighestLevel = 3;
    for (const std::string_view id : hero::detail::split(listed, ' ')) {
        const int level = std::min(hero::detail::levelOf(hero, id), kHighestLevel);
        if (id == "SA_48") {
            arm.known.feint = level;
        } else if (!id.empty()) {
            arm.known.forceful = level;
            arm.forcefulName = id == "SA_55"   ? msg::kPreciseShot
                               : id == "SA_56" ? msg::kPreciseThrust
                                               : msg::kForcefulBlow;
        }
    }
}

} // namespace

void valueArm5(const hero::Hero& hero, Arm& arm, const hero::Weapon* shield) {
    const hero::Weapon& weapon = arm.weapon;
    const auto technique = hero::detail::techniquesTable5().find(weapon.skill);
    if (!technique) {
        arm.question = Message(msg::kWeaponWithoutSkill, {arm.name, weapon.skill});
        return;
    }
    arm.ranged = technique["ranged"] == "yes";
    arm.twoHanded = technique["two_hands"] == "yes";
    arm.parries = technique["parry"] == "yes";
    arm.againstParry = technique.number("foe_parry");
    arm.againstDodge = technique.number("foe_dodge");
    learnManoeuvres5(hero, technique["manoeuvres"], arm);

    const auto& traits = hero.profile.traits;
    const auto learnt = std::ranges::find(traits, weapon.skill, &hero::Trait::id);
    const int value = learnt == traits.end() ? hero::detail::kFirstTechniqueValue : learnt->level;
    int primary = 0;
    for (const dsa::Attribute attribute : hero::detail::primaryAttributes5(weapon.skill)) {
        primary = std::max(primary, attributeBonus5(hero, attribute));
    }
    arm.attack =
        value +
        (arm.ranged ? primary : attributeBonus5(hero, dsa::Attribute::Courage) + weapon.attack);
    if (arm.parries) {
        const int beside = shield == nullptr || arm.twoHanded ? 0 : shield->parry;
        arm.parry = ((value + 1) / 2) + primary + hero.profile.combat.parryBonus + weapon.parry +
                    (weapon.isShield() ? weapon.parry : beside);
    }
    arm.damage = weapon.damage;
    if (arm.damage && !arm.ranged) {
        arm.damage->flat += std::max(0, stepsOverThreshold(hero, weapon));
    }
}

} // namespace alea::combat
