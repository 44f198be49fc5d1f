#include "engine/internal/combat/attack_odds.h"

#include "engine/internal/big_integer.h"

namespace alea::combat {
namespace {

mpz_class waysOfAttack(const Damage& damage) {
    return HitWays::kTotal * internal::raised(damage.sides, damage.dice);
}

/// The life points lost, summed over all falls of the damage dice.
struct LostInAll {
    mpz_class plain;
    mpz_class critical;
};

LostInAll lostOverDice(const Blow& blow, const std::vector<mpz_class>& ways) {
    LostInAll lost;
    for (int sum = 0; const mpz_class& each : ways) {
        lost.plain += each * harmOf(blow, sum, false).lost;
        lost.critical += each * harmOf(blow, sum, true).lost;
        ++sum;
    }
    return lost;
}

} // namespace

AttackOdds oddsOf(const Blow& blow) {
    const HitWays hits = hitWays(blow);
    const mpz_class total = waysOfAttack(blow.damage);
    std::map<int, mpz_class> lost;
    std::map<int, mpz_class> wounds;
    mpz_class lostInAll;
    const auto count = [&](const Harm& harm, const mpz_class& ways) {
        if (ways != 0) {
            lost[harm.lost] += ways;
            wounds[harm.wounds] += ways;
            lostInAll += ways * harm.lost;
        }
    };
    for (int sum = 0; const mpz_class& ways : waysOfDice(blow.damage)) {
        count({}, ways * (HitWays::kTotal - hits.plain - hits.critical));
        count(harmOf(blow, sum, false), ways * hits.plain);
        count(harmOf(blow, sum, true), ways * hits.critical);
        ++sum;
    }
    const auto chances = [&total](const std::map<int, mpz_class>& counted) {
        std::map<int, Probability> result;
        for (const auto& [number, ways] : counted) {
            result.emplace(number, Probability(ways, total));
        }
        return result;
    };
    return {chances(lost), chances(wounds), internal::reducedRatio(lostInAll, total)};
}

mpq_class Advice::meanOf(const Option& option) const {
    return internal::reducedRatio(option.lostInAll, total);
}

Advice adviceFor(const Fighter& attacker, const Fighter& target) {
    const std::vector<mpz_class> ways = waysOfDice(attacker.damage);
    Advice advice{.options = {}, .total = waysOfAttack(attacker.damage)};
    // Hundreds of announcements share a few bonuses to damage.
    std::map<int, LostInAll> byFlat;
    for (const Manoeuvre manoeuvre : manoeuvresOf(attacker)) {
        const Blow blow = blowOf(attacker, target, manoeuvre);
        const auto [known, isNew] = byFlat.try_emplace(blow.damage.flat);
        if (isNew) {
            known->second = lostOverDice(blow, ways);
        }
        const auto [plain, critical] = hitWays(blow);
        advice.options.push_back(
            {manoeuvre, Probability(plain + critical, HitWays::kTotal),
             (plain * known->second.plain) + (critical * known->second.critical)});
        if (advice.options.back().lostInAll > advice.options[advice.best].lostInAll) {
            advice.best = advice.options.size() - 1;
        }
    }
    return advice;
}

} // namespace alea::combat
