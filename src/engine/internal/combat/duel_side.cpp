#include "engine/internal/combat/duel_side.h"

#include "engine/internal/big_integer.h"
#include "engine/internal/combat/ruleset.h"
#include "engine/internal/hero/conditions.h"

#include <algorithm>
#include <map>

namespace alea::combat {
namespace {

struct HarmChance {
    Harm harm;
    double chance = 0;
};

/// What a hit of one kind does. It is the same throughout a duel.
struct HitTable {
    std::vector<HarmChance> harmful;
    double harmless = 0;
};

using HitTables = std::array<HitTable, DuelSide::kKinds>;

HitTables hitTablesOf(const Blow& blow) {
    const double total = internal::raised(blow.damage.sides, blow.damage.dice).get_d();
    HitTables tables;
    for (int sum = 0; const mpz_class& ways : waysOfDice(blow.damage)) {
        for (std::size_t kind = 0; kind < tables.size() && ways != 0; ++kind) {
            if (const Harm harm = harmOf(blow, sum, kind == 1); harm.lost == 0) {
                tables[kind].harmless += ways.get_d() / total;
            } else {
                tables[kind].harmful.push_back({harm, ways.get_d() / total});
            }
        }
        ++sum;
    }
    return tables;
}

/// From here on only a 1 passes, so further wounds make no state of their own.
int lastWoundThatCounts(const Fighter& fighter, const Fighter& foe) {
    const int defence = fighter.defence ? *fighter.defence + std::max(0, 2 * foe.foeModifier) : 0;
    return std::max(fighter.wounds, std::max(fighter.attack, defence) / hero::kWoundPenalty);
}

DuelSide statesOf(const Fighter& start, const HitTables& tables, int lastWound) {
    // Wounds only rise and life only falls, so in the order of these cells every blow leads on.
    const auto lives = static_cast<std::size_t>(start.life);
    const auto cellOf = [&](const Fighter& fighter) {
        return (static_cast<std::size_t>(fighter.wounds - start.wounds) * lives) +
               static_cast<std::size_t>(start.life - fighter.life);
    };
    std::vector<bool> reached(lives * static_cast<std::size_t>(lastWound - start.wounds + 1));
    std::vector<std::uint32_t> placeOfCell(reached.size());
    reached[0] = true;

    DuelSide side;
    std::map<Penalties, std::size_t> forms;
    Fighter now = start;
    Fighter next = start;
    for (std::size_t cell = 0; cell < reached.size(); ++cell) {
        if (!reached[cell]) {
            continue;
        }
        now.life = start.life - static_cast<int>(cell % lives);
        now.wounds = start.wounds + static_cast<int>(cell / lives);
        const auto [form, isNew] = forms.emplace(penaltiesOf(now), forms.size());
        if (isNew) {
            side.forms.push_back(now);
        }
        placeOfCell[cell] = static_cast<std::uint32_t>(side.states.size());
        DuelSide::State& state = side.states.emplace_back(DuelSide::State{.form = form->second});
        for (std::uint32_t kind = 0; kind < tables.size(); ++kind) {
            for (const auto& [harm, chance] : tables[kind].harmful) {
                next.life = now.life - harm.lost;
                next.wounds = std::min(now.wounds + harm.wounds, lastWound);
                if (next.life <= 0 || isDown(next)) {
                    state.down[kind] += chance;
                } else {
                    reached[cellOf(next)] = true;
                    state.steps.push_back({static_cast<std::uint32_t>(cellOf(next)), kind, chance});
                }
            }
        }
    }
    for (DuelSide::State& state : side.states) {
        for (DuelSide::Step& step : state.steps) {
            step.to = placeOfCell[step.to];
        }
    }
    return side;
}

DuelSide::Chances chancesOf(const Blow& blow, const HitTables& tables) {
    constexpr double kTotal = HitWays::kTotal;
    const auto [plain, critical] = hitWays(blow);
    DuelSide::Chances chances{.hit = {plain / kTotal, critical / kTotal},
                              .none = (HitWays::kTotal - plain - critical) / kTotal};
    for (std::size_t kind = 0; kind < tables.size(); ++kind) {
        chances.none += chances.hit[kind] * tables[kind].harmless;
        for (const HarmChance& each : tables[kind].harmful) {
            chances.harm += chances.hit[kind] * each.chance;
        }
    }
    return chances;
}

Result<void> canDuel(const Fighter& fighter, const Fighter& foe) {
    if (auto allowed = canAttack(fighter, foe); !allowed) {
        return allowed;
    }
    if (rulesetOf(fighter.rules).hasAnnouncements && fighter.used != Manoeuvre()) {
        return refuse(msg::kNoManoeuvresInDuel);
    }
    if (fighter.life > kMostDuelLife) {
        return refuse(msg::kDuelTooLong, {fighter.name, fighter.life, kMostDuelLife});
    }
    return fighter.life > 0 ? Result<void>() : refuse(msg::kFighterIsDown, {fighter.name});
}

} // namespace

Result<std::array<DuelSide, 2>> sidesOf(const Duel& duel) {
    const std::array fighters{&duel.a, &duel.b};
    for (std::size_t own = 0; own < 2; ++own) {
        if (const auto allowed = canDuel(*fighters[own], *fighters[1 - own]); !allowed) {
            return std::unexpected(allowed.error());
        }
    }
    std::array<DuelSide, 2> sides;
    std::array<HitTables, 2> tables;
    for (std::size_t own = 0; own < 2; ++own) {
        const Fighter& fighter = *fighters[own];
        const Fighter& foe = *fighters[1 - own];
        tables[own] = hitTablesOf(blowOf(foe, fighter, foe.used));
        sides[own] = statesOf(fighter, tables[own],
                              rulesetOf(fighter.rules).hasWounds ? lastWoundThatCounts(fighter, foe)
                                                                 : fighter.wounds);
    }
    if (const auto states = std::ssize(sides[0].states) * std::ssize(sides[1].states);
        states > kMostDuelStates) {
        return refuse(msg::kDuelTooLarge, {states, kMostDuelStates});
    }
    for (std::size_t own = 0; own < 2; ++own) {
        for (const Fighter& striker : sides[1 - own].forms) {
            auto& row = sides[own].chances.emplace_back();
            for (const Fighter& target : sides[own].forms) {
                row.push_back(chancesOf(blowOf(striker, target, striker.used), tables[own]));
            }
        }
    }
    return sides;
}

Probability chanceToBeFirst(const Duel& duel) {
    constexpr int kSides = 6;
    if (duel.aIsFirst) {
        return {*duel.aIsFirst ? 1 : 0, 1};
    }
    int halves = 0;
    for (int a = 1; a <= kSides; ++a) {
        for (int b = 1; b <= kSides; ++b) {
            const auto order = std::pair(duel.a.initiative + a, duel.a.initiative) <=>
                               std::pair(duel.b.initiative + b, duel.b.initiative);
            halves += std::is_gt(order) ? 2 : std::is_eq(order) ? 1 : 0;
        }
    }
    return {halves, 2 * kSides * kSides};
}

} // namespace alea::combat
