#include "engine/internal/combat/ruleset.h"
#include "engine/internal/hero/conditions.h"

#include <algorithm>

namespace alea::combat {
namespace {

Penalties penalties41(const Fighter& fighter) {
    int penalty = hero::kWoundPenalty * fighter.wounds;
    for (const int share : {2, 3, 4}) {
        penalty += fighter.lowLife && share * fighter.life < fighter.maxLife ? 1 : 0;
    }
    return {penalty, penalty};
}

bool isDown41(const Fighter& fighter) {
    return fighter.life <= fighter.downAt;
}

int mostAnnounced(const Fighter& fighter) {
    return std::max(0, std::min(fighter.talent, fighter.attack));
}

std::vector<Manoeuvre> manoeuvres41(const Fighter& fighter) {
    std::vector<Manoeuvre> all;
    for (int points = 0; points <= mostAnnounced(fighter); ++points) {
        for (int feint = 0; feint <= (fighter.known.feint == 0 ? 0 : points); ++feint) {
            if (feint == points || fighter.known.forceful != 0) {
                all.push_back({points - feint, feint});
            }
        }
    }
    return all;
}

Result<void> allowsManoeuvre41(const Fighter& fighter) {
    if (fighter.used.forceful + fighter.used.feint > mostAnnounced(fighter)) {
        return refuse(msg::kAnnouncedTooMuch, {fighter.name, mostAnnounced(fighter)});
    }
    return {};
}

Blow blow41(const Fighter& attacker, const Fighter& target, Manoeuvre manoeuvre) {
    const auto gain = [&](int Manoeuvre::* part) {
        return manoeuvre.*part / (attacker.known.*part == kTrained ? 1 : 2);
    };
    const int shift = target.thresholdShift + attacker.foeThresholdShift;
    const auto halves = [&](int count) {
        return (((count * target.constitution) + 1) / 2) + shift;
    };
    Blow blow{.attack = attacker.attack - penalties41(attacker).attack - manoeuvre.forceful -
                        manoeuvre.feint,
              .damage = attacker.damage,
              .protection = target.protection,
              .woundThresholds = std::array{halves(1), halves(2), halves(3)}};
    blow.damage.flat += gain(&Manoeuvre::forceful);
    if (target.defence) {
        const int own = *target.defence - penalties41(target).defence;
        const int imposed = attacker.foeModifier - gain(&Manoeuvre::feint);
        blow.defence = own + imposed;
        // The shift rounds down below 0 too.
        blow.halvedDefence = (own >> 1) + imposed;
    }
    return blow;
}

} // namespace

const Ruleset& ruleset41() {
    static constexpr std::array kRangeAttack{2, 0, -4, -8, -12};
    static constexpr std::array kSizeAttack{-8, -6, -4, -2, 0, 2};
    static constexpr Ruleset kRules{.hasWounds = true,
                                    .hasAnnouncements = true,
                                    .hasWeaponSteps = true,
                                    .criticalParryIsFree = true,
                                    .furtherDefenceCostsAttack = true,
                                    .botchEndsRound = true,
                                    .rangeAttack = kRangeAttack,
                                    .sizeAttack = kSizeAttack,
                                    .usualSize = 3,
                                    .againstThrow = -4,
                                    .againstShot = -8,
                                    .furtherDefence = -4,
                                    .penalties = penalties41,
                                    .pain = [](const Fighter&) { return 0; },
                                    .isDown = isDown41,
                                    .manoeuvres = manoeuvres41,
                                    .allowsManoeuvre = allowsManoeuvre41,
                                    .blow = blow41};
    return kRules;
}

} // namespace alea::combat
