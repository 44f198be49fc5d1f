#include "engine/dice/formula.h"
#include "engine/internal/dice/experiment.h"
#include "engine/probability/repetition.h"
#include "engine/probability/statistics.h"

#include <benchmark/benchmark.h>
#include <malloc.h>

#include <algorithm>
#include <ctime>
#include <fstream>
#include <limits>

// Last, because it defines macros with common names.
#include <flint/fmpz.h>
#include <flint/fmpz_poly.h>

namespace {

using namespace alea;

Distribution solved(const std::string& text, dice::Dialect dialect = dice::Dialect::Standard) {
    return dice::Formula::parse(text, {.dialect = dialect}).value().evaluate().value().distribution;
}

/// The processor time of making a result, without that of freeing it.
template <typename Work>
double millisecondsOf(Work work) {
    const std::clock_t start = std::clock();
    [[maybe_unused]] const auto result = work();
    return 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

class FlintPower {
public:
    FlintPower(long dice, long sides) {
        fmpz_poly_init(&power_);
        for (long face = 0; face < sides; ++face) {
            fmpz_poly_set_coeff_ui(&power_, face, 1);
        }
        fmpz_poly_pow(&power_, &power_, static_cast<unsigned long>(dice));
    }
    FlintPower(const FlintPower&) = delete;
    FlintPower& operator=(const FlintPower&) = delete;
    ~FlintPower() { fmpz_poly_clear(&power_); }

    [[nodiscard]] bool equals(const Distribution& distribution) const {
        bool same = static_cast<std::size_t>(power_.length) == distribution.size();
        mpz_class coefficient;
        for (std::size_t i = 0; same && i < distribution.size(); ++i) {
            fmpz_get_mpz(coefficient.get_mpz_t(), power_.coeffs + i);
            same = coefficient == distribution.weight(i);
        }
        return same;
    }

private:
    fmpz_poly_struct power_{};
};

double statusBytes(const std::string& key) {
    std::ifstream status("/proc/self/status");
    std::string word;
    while (status >> word && word != key) {
    }
    double kilobytes = 0;
    status >> kilobytes;
    return 1024 * kilobytes;
}

std::string formulaOf(const benchmark::State& state) {
    return std::to_string(state.range(0)) + "d" + std::to_string(state.range(1));
}

/// The growth of the resident set at its peak, over the bytes of the weights' digits alone.
void peakMemory(benchmark::State& state) {
    solved("2d6"); // Pages the code in.
    for ([[maybe_unused]] auto iteration : state) {
        malloc_trim(0);
        std::ofstream("/proc/self/clear_refs") << "5"; // Resets the peak.
        const double before = statusBytes("VmRSS:");
        const Distribution distribution = solved(formulaOf(state));
        const double peak = statusBytes("VmHWM:") - before;
        double result = 0;
        for (std::size_t i = 0; i < distribution.size(); ++i) {
            result += static_cast<double>(mpz_sizeinbase(distribution.weight(i).get_mpz_t(), 256));
        }
        state.counters["result_MB"] = result / 1e6;
        state.counters["peak_over_result"] = peak / result;
    }
}

/// The best time of each, taken in turns.
void againstFlint(benchmark::State& state) {
    const auto ours = [&] { return solved(formulaOf(state)); };
    const auto theirs = [&] { return FlintPower(state.range(0), state.range(1)); };
    if (!theirs().equals(ours())) {
        state.SkipWithError("The weights differ from FLINT's.");
    }
    double alea = std::numeric_limits<double>::infinity();
    double flint = alea;
    for ([[maybe_unused]] auto iteration : state) {
        alea = std::min(alea, millisecondsOf(ours));
        flint = std::min(flint, millisecondsOf(theirs));
    }
    state.counters["alea_ms"] = alea;
    state.counters["flint_ms"] = flint;
    state.counters["times_faster"] = flint / alea;
}

/// Names the reference case with the highest mean time.
void slowestCase(benchmark::State& state) {
    std::ifstream table(ALEA_DICE_CASES);
    std::string line;
    std::getline(table, line);
    std::vector<std::pair<std::string, dice::Dialect>> cases;
    while (std::getline(table, line)) {
        cases.emplace_back(line.substr(0, line.find('\t')), line.contains("\troll20\t")
                                                                ? dice::Dialect::Roll20
                                                                : dice::Dialect::Standard);
    }
    std::vector<double> times(cases.size());
    for ([[maybe_unused]] auto iteration : state) {
        for (std::size_t i = 0; i < cases.size(); ++i) {
            times[i] += millisecondsOf([&] { return solved(cases[i].first, cases[i].second); });
        }
    }
    const auto slowest = std::ranges::max_element(times);
    state.SetLabel(cases.at(static_cast<std::size_t>(slowest - times.begin())).first);
    state.counters["cases"] = static_cast<double>(cases.size());
    state.counters["slowest_ms"] = *slowest / static_cast<double>(state.iterations());
}

void formula(benchmark::State& state, const std::string& text) {
    for ([[maybe_unused]] auto iteration : state) {
        benchmark::DoNotOptimize(solved(text));
    }
}

/// What the window asks of a result whose total has 2,000 digits.
void figuresOf1000d100(benchmark::State& state) {
    const Distribution distribution = solved("1000d100");
    for ([[maybe_unused]] auto iteration : state) {
        const Probability tail = distribution.chance(Comparison::AtLeast, 99'000);
        benchmark::DoNotOptimize(statisticsOf(distribution));
        benchmark::DoNotOptimize(distribution.plot(Comparison::Exactly));
        benchmark::DoNotOptimize(atLeastOncePercent(tail, 100));
        benchmark::DoNotOptimize(rollsNeeded(tail, 99));
    }
}

/// With the counts that the Experiment page shows.
void millionRollsOf3d6(benchmark::State& state) {
    const auto formula = dice::Formula::parse("3d6").value();
    const Distribution distribution = solved("3d6");
    for ([[maybe_unused]] auto iteration : state) {
        dice::Experiment experiment(formula, distribution, 1);
        benchmark::DoNotOptimize(experiment.roll(1'000'000));
        benchmark::DoNotOptimize(experiment.tally(Comparison::Exactly, 10, 10));
    }
}

void largeSums(benchmark::internal::Benchmark* benchmark) {
    benchmark->Args({100, 100})->Args({1000, 6})->Args({1000, 100});
}

BENCHMARK(peakMemory)->Apply(largeSums)->Iterations(1);
BENCHMARK(againstFlint)->Apply(largeSums);
BENCHMARK(slowestCase);
BENCHMARK_CAPTURE(formula, keep, "100d20kh50");
BENCHMARK_CAPTURE(formula, middle, "30d20dh10dl10");
BENCHMARK_CAPTURE(formula, drop_lowest, "2500d6dl1");
BENCHMARK_CAPTURE(formula, drop_highest, "2500d6dh1");
BENCHMARK_CAPTURE(formula, drop_two, "2500d6dl2");
BENCHMARK_CAPTURE(formula, drop_both_ends, "2500d6dl1dh1");
BENCHMARK_CAPTURE(formula, drop_of_d20, "1000d20kh999");
BENCHMARK_CAPTURE(formula, drop_of_rerolled, "2500d6ro1dl1");
BENCHMARK_CAPTURE(formula, compound, "10d6!!");
BENCHMARK_CAPTURE(formula, compound_keep, "10d10!!kh5");
BENCHMARK_CAPTURE(formula, exploding_drop, "20d6!dl1");
BENCHMARK_CAPTURE(formula, two_sums, "100d100 + 100d20");
BENCHMARK_CAPTURE(formula, six_lets,
                  "let a = d20 in let b = d20 in let c = d20 in let e = d20 in let f = d20 in "
                  "let g = d20 in a*a + b*b + c*c + e*e + f*f + g*g");
BENCHMARK(figuresOf1000d100);
BENCHMARK(millionRollsOf3d6);

} // namespace

int main(int count, char** arguments) {
    benchmark::SetDefaultTimeUnit(benchmark::kMillisecond);
    benchmark::Initialize(&count, arguments);
    benchmark::RunSpecifiedBenchmarks();
}
