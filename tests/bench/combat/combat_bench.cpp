#include "engine/internal/combat/attack_odds.h"
#include "engine/internal/combat/duel_side.h"

#include <benchmark/benchmark.h>

namespace alea::combat {
namespace {

using dsa::Rules;

Duel benchDuel(Rules rules, int life, int foeLife) {
    const int parries = rules == Rules::Dsa5 ? 0 : 4;
    return {{.rules = rules,
             .life = life,
             .maxLife = life,
             .attack = 15,
             .defence = 9 + parries,
             .damage = {1, 6, 4},
             .protection = 3,
             .initiative = 13,
             .known = {2, 2},
             .talent = 15,
             .constitution = 13},
            {.rules = rules,
             .life = foeLife,
             .maxLife = foeLife,
             .attack = 14,
             .defence = 7 + parries,
             .damage = {2, 6, 2},
             .protection = 2,
             .initiative = 12,
             .constitution = 14}};
}

void attackWithAllManoeuvres(benchmark::State& state, Rules rules) {
    const Duel pair = benchDuel(rules, 40, 40);
    for ([[maybe_unused]] const auto step : state) {
        benchmark::DoNotOptimize(oddsOf(blowOf(pair.a, pair.b, {})));
        benchmark::DoNotOptimize(adviceFor(pair.a, pair.b));
    }
    state.counters["manoeuvres"] = static_cast<double>(manoeuvresOf(pair.a).size());
}

void duelOf(benchmark::State& state, Rules rules, bool withRounds) {
    const Duel duel =
        benchDuel(rules, static_cast<int>(state.range(0)), static_cast<int>(state.range(1)));
    for ([[maybe_unused]] const auto step : state) {
        benchmark::DoNotOptimize(duelOdds(duel));
        if (withRounds) {
            benchmark::DoNotOptimize(duelEnds(duel));
        }
    }
    const auto sides = sidesOf(duel).value();
    const auto states = static_cast<double>(sides[0].states.size() * sides[1].states.size());
    state.counters["states"] = states;
    state.counters["per_state"] = {states, benchmark::Counter::kIsIterationInvariantRate |
                                               benchmark::Counter::kInvert};
}

void gridOfSixAgainstTen(benchmark::State& state, Rules rules) {
    for ([[maybe_unused]] const auto step : state) {
        for (int hero = 0; hero < 6; ++hero) {
            for (int foe = 0; foe < 10; ++foe) {
                benchmark::DoNotOptimize(
                    duelOdds(benchDuel(rules, 28 + (3 * hero), 20 + (20 * foe))));
            }
        }
    }
}

void duelSizes(benchmark::internal::Benchmark* run) {
    run->Args({40, 40})->Args({40, 200})->Args({200, 200})->Unit(benchmark::kMillisecond);
}

BENCHMARK_CAPTURE(attackWithAllManoeuvres, dsa5, Rules::Dsa5)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(attackWithAllManoeuvres, dsa41, Rules::Dsa41)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(duelOf, dsa5_winner, Rules::Dsa5, false)->Apply(duelSizes);
BENCHMARK_CAPTURE(duelOf, dsa5_rounds_too, Rules::Dsa5, true)->Apply(duelSizes);
BENCHMARK_CAPTURE(duelOf, dsa41_winner, Rules::Dsa41, false)->Apply(duelSizes);
BENCHMARK_CAPTURE(duelOf, dsa41_rounds_too, Rules::Dsa41, true)->Apply(duelSizes);
BENCHMARK_CAPTURE(gridOfSixAgainstTen, dsa5, Rules::Dsa5)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(gridOfSixAgainstTen, dsa41, Rules::Dsa41)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace alea::combat

BENCHMARK_MAIN();
