#include "engine/internal/combat/attack_odds.h"
#include "engine/internal/combat/duel.h"
#include "engine/internal/combat/exchange.h"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <cmath>

namespace alea::combat {
namespace {

int anyFrom(int low, int high) {
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(low, high + 1));
}

Fighter anyFighter(dsa::Rules rules) {
    Fighter fighter{.rules = rules,
                    .life = anyFrom(14, 26),
                    .maxLife = anyFrom(26, 30),
                    .attack = anyFrom(10, 21),
                    .defence = anyFrom(0, 3) == 0 ? std::nullopt : std::optional(anyFrom(1, 13)),
                    .damage = {anyFrom(1, 2), anyFrom(3, 6), anyFrom(2, 5)},
                    .protection = anyFrom(0, 3),
                    .initiative = anyFrom(8, 14),
                    .known = {2, 2},
                    .foeModifier = anyFrom(-4, 2),
                    .conditions = anyFrom(0, 2),
                    .painShift = anyFrom(-1, 1),
                    .talent = 4,
                    .constitution = anyFrom(8, 15),
                    .wounds = anyFrom(0, 1),
                    .downAt = 5 * anyFrom(0, 1),
                    .lowLife = anyFrom(0, 1) == 1,
                    .thresholdShift = anyFrom(-2, 2)};
    if (rules == dsa::Rules::Dsa5) {
        fighter.used = *rc::gen::elementOf(manoeuvresOf(fighter));
    }
    return fighter;
}

Duel anyDuel() {
    const auto rules = *rc::gen::element(dsa::Rules::Dsa5, dsa::Rules::Dsa41);
    return {anyFighter(rules), anyFighter(rules)};
}

/// Who won, and in which round.
std::pair<std::size_t, int> fightItOut(const Duel& duel, Generator& generator) {
    std::array fighters{duel.a, duel.b};
    const auto initiative = [&generator](const Fighter& fighter) {
        return std::tuple(fighter.initiative + generator.between(1, 6), fighter.initiative,
                          generator.word());
    };
    const auto ofA = initiative(duel.a);
    const std::size_t first = ofA > initiative(duel.b) ? 0 : 1;
    for (int round = 1;; ++round) {
        for (const std::size_t striker : {first, 1 - first}) {
            Fighter& target = fighters[1 - striker];
            const Blow blow = blowOf(fighters[striker], target, fighters[striker].used);
            const auto exchange = Exchange(duel.a.rules, blow).with("", generator).value();
            target = afterHarm(target, exchange.harm().value_or(Harm()));
            if (isDown(target)) {
                return {striker, round};
            }
        }
    }
}

/// Within five standard errors, with a floor for rare events.
bool agrees(int count, int trials, double chance) {
    return std::abs(count - (trials * chance)) <=
           (5 * std::sqrt(std::abs(trials * chance * (1 - chance)))) + 3;
}

RC_GTEST_PROP(Duel, OddsAreThoseOfFightsThatArePlayedOut, ()) {
    constexpr int kFights = 1500;
    const Duel duel = anyDuel();
    const DuelOdds odds = duelOdds(duel).value();
    const DuelEnds ends = duelEnds(duel).value();
    Generator generator(static_cast<std::uint64_t>(anyFrom(0, 1'000'000)));
    int wins = 0;
    double rounds = 0;
    double squares = 0;
    std::array<std::array<int, 2>, 5> early{};
    for (int fight = 0; fight < kFights; ++fight) {
        const auto [winner, round] = fightItOut(duel, generator);
        wins += winner == 0 ? 1 : 0;
        rounds += round;
        squares += static_cast<double>(round) * round;
        if (round <= std::ssize(early)) {
            ++early.at(static_cast<std::size_t>(round - 1))[winner];
        }
    }
    RC_ASSERT(agrees(wins, kFights, odds.aWins));
    const double mean = rounds / kFights;
    const double error = std::sqrt(((squares / kFights) - (mean * mean)) / kFights);
    RC_ASSERT(std::abs(mean - *odds.meanRounds) <= 5 * error);
    for (std::size_t round = 0; round < early.size(); ++round) {
        RC_ASSERT(agrees(early[round][0], kFights, ends[round][0]));
        RC_ASSERT(agrees(early[round][1], kFights, ends[round][1]));
    }
}

RC_GTEST_PROP(Duel, RoundsAddUpToTheOdds, ()) {
    const Duel duel = anyDuel();
    const DuelOdds odds = duelOdds(duel).value();
    double wins = 0;
    double rounds = 0;
    const DuelEnds ends = duelEnds(duel).value();
    for (int round = 1; const auto& [a, b] : ends) {
        wins += a;
        rounds += round++ * (a + b);
    }
    RC_ASSERT(std::abs(wins - odds.aWins) < 1e-9);
    RC_ASSERT(std::abs(rounds - *odds.meanRounds) < 1e-5);
    RC_ASSERT(std::abs(duelOdds({duel.b, duel.a})->bWins - odds.aWins) < 1e-13);
}

/// Adds the chance of each loss of life, over every face of every die that is wanted.
void everyFall(const Exchange& exchange, const mpq_class& chance, std::map<int, mpq_class>& lost) {
    const auto& die = exchange.wanted();
    const bool isParried = exchange.defence() && exchange.defence()->passed();
    if (!die || isParried) {
        lost[exchange.harm().value_or(Harm()).lost] += chance;
        return;
    }
    static Generator unused(0);
    // These dice cannot change what the target loses.
    const bool isIdle =
        die->role == Exchange::Role::Botch || die->role == Exchange::Role::DefenceConfirmation;
    for (int face = 1; face <= (isIdle ? 1 : die->sides); ++face) {
        everyFall(exchange.with(std::to_string(face), unused).value(),
                  isIdle ? chance : mpq_class(chance / die->sides), lost);
    }
}

RC_GTEST_PROP(Attack, OddsAreThoseOfEveryFallOfTheDice, ()) {
    auto [attacker, target, order] = anyDuel();
    attacker.damage.dice = 1;
    const Advice advice = adviceFor(attacker, target);
    const Advice::Option option = *rc::gen::elementOf(advice.options);
    const Blow blow = blowOf(attacker, target, option.manoeuvre);
    std::map<int, mpq_class> lost;
    everyFall({attacker.rules, blow}, 1, lost);

    const AttackOdds odds = oddsOf(blow);
    RC_ASSERT(odds.lost.size() == lost.size());
    for (const auto& [points, chance] : odds.lost) {
        RC_ASSERT(static_cast<bool>(chance.reduced() == lost[points]));
    }
    RC_ASSERT(static_cast<bool>(odds.mean == advice.meanOf(option)));
}

} // namespace
} // namespace alea::combat
