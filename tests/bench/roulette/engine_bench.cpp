#include "engine/roulette/game_wheel.h"
#include "engine/roulette/strategy.h"
#include "engine/roulette/trial.h"

#include <benchmark/benchmark.h>

namespace {

using namespace alea::roulette;

/// What `alea-cli roulette --advice` computes.
void adviceFor100Numbers(benchmark::State& state) {
    const Wheel wheel = *randomWheel(100, 1);
    for ([[maybe_unused]] auto run : state) {
        benchmark::DoNotOptimize(bestOpening(wheel, Bidder::Human));
        benchmark::DoNotOptimize(bestOpening(wheel, Bidder::House));
    }
}
BENCHMARK(adviceFor100Numbers)->Unit(benchmark::kMillisecond);

/// The coach's hardest case: the house has yet to answer.
void coachFor100Numbers(benchmark::State& state, House house) {
    const Wheel wheel = *randomWheel(100, 1);
    for ([[maybe_unused]] auto run : state) {
        benchmark::DoNotOptimize(coach(wheel, house, std::nullopt));
    }
}
BENCHMARK_CAPTURE(coachFor100Numbers, classic, House::Classic)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(coachFor100Numbers, sharp, House::Sharp)->Unit(benchmark::kMillisecond);

void tenMillionDraws(benchmark::State& state, int entries, int weight) {
    constexpr int kDraws = 10'000'000;
    const Wheel wheel = *Wheel::make(std::vector(static_cast<std::size_t>(entries), weight));
    for ([[maybe_unused]] auto run : state) {
        benchmark::DoNotOptimize(runTrial(wheel, kDraws, alea::Generator(1)));
    }
    state.SetItemsProcessed(state.iterations() * kDraws);
}
BENCHMARK_CAPTURE(tenMillionDraws, rays900, 100, 9)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(tenMillionDraws, rays500000, 500, 1000)->Unit(benchmark::kMillisecond);

} // namespace
