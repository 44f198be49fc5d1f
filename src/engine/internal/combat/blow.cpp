#include "engine/internal/combat/blow.h"

#include <algorithm>

namespace alea::combat {
namespace {

int passingFaces(int target) {
    return std::clamp(target, 1, kD20 - 1);
}

} // namespace

Probability chanceToPass(int target) {
    return {passingFaces(target), kD20};
}

dsa::CheckOutcome judgeD20(int target, int face, std::optional<int> confirmation) {
    using enum dsa::CheckOutcome::Kind;
    const bool passed = passes(face, target);
    if (needsConfirming(face) && confirmation && passes(*confirmation, target) == passed) {
        return {passed ? Critical : Botch};
    }
    return {passed ? Pass : Failure};
}

std::optional<int> defenceAfter(const Blow& blow, int attackFace) {
    return attackFace == 1 ? blow.halvedDefence : blow.defence;
}

Harm harmOf(const Blow& blow, int sum, bool critical) {
    return harmOfHit(blow, std::max(0, sum + blow.damage.flat) * (critical ? 2 : 1), critical);
}

Harm harmOfHit(const Blow& blow, int points, bool critical) {
    Harm harm{.points = points, .lost = std::max(0, points - blow.protection)};
    if (blow.woundThresholds && harm.lost > 0) {
        const auto exceeded = std::ranges::count_if(
            *blow.woundThresholds, [&harm](int threshold) { return harm.lost > threshold; });
        harm.wounds = static_cast<int>(exceeded) + (critical ? 1 : 0);
    }
    return harm;
}

HitWays hitWays(const Blow& blow) {
    if (!blow.attack) {
        return {};
    }
    const auto undefended = [&blow](int attackFace) {
        const std::optional<int> defence = defenceAfter(blow, attackFace);
        return kD20 - (defence ? passingFaces(*defence) : 0);
    };
    const int passing = passingFaces(*blow.attack);
    const int confirming = blow.plain ? 0 : passing;
    return {.plain = ((passing - 1) * kD20 * undefended(2)) + ((kD20 - confirming) * undefended(1)),
            .critical = confirming * undefended(1)};
}

} // namespace alea::combat
