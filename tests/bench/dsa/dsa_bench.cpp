#include "engine/dsa/cumulative.h"
#include "engine/dsa/plain_rules.h"

#include <benchmark/benchmark.h>

#include <chrono>

namespace alea::dsa {
namespace {

Check climbing(Rules rules, Traits traits = {}) {
    return {.rules = rules, .attributes = {12, 13, 14}, .value = 7, .traits = traits};
}

/// The whole distribution by judging each of the 8,000 rolls, counted into a flat array.
void enumerate(Check check) {
    benchmark::DoNotOptimize(check);
    std::array<std::array<int, 4>, 64> ways{};
    plain::everyRoll([&](const Faces& faces) {
        const CheckOutcome outcome = plain::outcome(check, faces);
        ++ways[static_cast<std::size_t>(outcome.result)][static_cast<std::size_t>(outcome.kind)];
    });
    benchmark::DoNotOptimize(ways);
}

void plainCheck(benchmark::State& state, Rules rules) {
    using Clock = std::chrono::steady_clock;
    constexpr int kEnumerations = 500;
    const Check check = climbing(rules);
    const auto start = Clock::now();
    for (int round = 0; round < kEnumerations; ++round) {
        enumerate(check);
    }
    const std::chrono::duration<double> enumeration = (Clock::now() - start) / kEnumerations;

    const auto began = Clock::now();
    for ([[maybe_unused]] const auto step : state) {
        benchmark::DoNotOptimize(odds(check).success());
    }
    const std::chrono::duration<double> all = Clock::now() - began;
    state.counters["enumeration_us"] = enumeration.count() * 1e6;
    state.counters["times_faster"] = enumeration / all * static_cast<double>(state.iterations());
}

void traitAndFatePoint(benchmark::State& state, Traits traits) {
    const Check check = climbing(Rules::Dsa5, traits);
    for ([[maybe_unused]] const auto step : state) {
        benchmark::DoNotOptimize(odds(check).success());
        benchmark::DoNotOptimize(successWithFate(check));
    }
}

void longestCumulative(benchmark::State& state, Rules rules) {
    const Cumulative start = *Cumulative::begin(climbing(rules), kTriesRange.max, 200);
    for ([[maybe_unused]] const auto step : state) {
        benchmark::DoNotOptimize(start.odds());
    }
}

BENCHMARK_CAPTURE(plainCheck, basic, Rules::Basic)->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(plainCheck, dsa41, Rules::Dsa41)->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(plainCheck, dsa5, Rules::Dsa5)->Unit(benchmark::kMicrosecond);
BENCHMARK_CAPTURE(traitAndFatePoint, aptitude, {.aptitude = true})->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(traitAndFatePoint, incompetent, {.incompetent = true})
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(longestCumulative, dsa41, Rules::Dsa41)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(longestCumulative, dsa5, Rules::Dsa5)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace alea::dsa

BENCHMARK_MAIN();
