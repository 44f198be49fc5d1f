#include "app/sheet/combat/strike.h"

#include "app/sheet/combat/fight_controller.h"

namespace alea::app {

Strike::Strike(const FightController& fight, StrikeInputs set, const combat::Blow& blow,
               combat::Exchange::Scope scope)
    : exchange(fight.rules(), blow, scope), inputs(std::move(set)), rules(fight.rules()),
      round(fight.fight().round) {}

std::optional<combat::Harm> Strike::harm() const {
    if (inputs.kind != StrikeKind::TakeHit || !exchange.harm()) {
        return exchange.harm();
    }
    return combat::harmOfPoints(defender->combatant.fighter, exchange.harm()->points,
                                inputs.critical, inputs.piercing);
}

std::map<std::string, combat::Harm> Strike::harms() const {
    std::map<std::string, combat::Harm> all;
    if (exchange.wanted()) {
        return all;
    }
    if (const auto dealt = harm(); dealt && dealt->lost > 0 && defender) {
        all[defender->id] = *dealt;
    }
    if (const int cost = exchange.botchCost(); cost > 0) {
        all[(exchange.defence() ? defender : attacker)->id].lost += cost;
    }
    return all;
}

} // namespace alea::app
