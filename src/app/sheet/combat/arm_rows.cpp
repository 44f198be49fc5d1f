#include "app/sheet/combat/arm_rows.h"

#include "app/common/text.h"
#include "app/sheet/combat/combat_text.h"

namespace alea::app {

std::vector<ArmRow> armRows(const hero::Hero& hero, const combat::Member& member) {
    combat::Fighter fighter = combat::fighterNow(member.combatant);
    const auto less = [](std::optional<int> value, int penalty) {
        return value ? countText(*value - penalty) : "?";
    };
    std::vector<ArmRow> rows;
    for (const combat::Arm& arm : combat::armsOf(hero)) {
        fighter.ranged = arm.ranged;
        const combat::Penalties penalties = combat::penaltiesOf(fighter);
        ArmRow& row = rows.emplace_back(arm, armName(arm));
        if (arm.attacks) {
            row.attack = less(arm.attack, penalties.attack);
            row.damage = arm.damage ? damageText(*arm.damage) : "?";
        }
        if (arm.parries) {
            row.defence = less(arm.parry, penalties.defence);
        }
    }
    const combat::Guard& dodge = member.combatant.guards.back();
    rows.push_back({.arm = std::nullopt,
                    .name = guardName(dodge.kind),
                    .defence = less(dodge.atRange, combat::penaltiesOf(fighter).defence)});
    return rows;
}

} // namespace alea::app
