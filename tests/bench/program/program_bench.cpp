#include "engine/internal/program/program.h"

#include <benchmark/benchmark.h>

#include <array>

namespace {

using namespace alea;

struct Case {
    const char* name;
    const char* text;
    /// Whether plain expansion ends within seconds.
    bool hasPlain = true;
};

/// One for each kind of short cut, and one that has none.
constexpr auto kCases = std::to_array<Case>({
    {"sum", "output 3d6 + 2"},
    {"count", "output [count {8..10} in 10d10]"},
    {"paired_wins", "output [wins of 5d6 against 5d6]"},
    {"merged_faces", R"(function: hits R:s { result: (R >= 8) + (R = 10) - (R = 1) }
                        output [hits 10d10])"},
    {"two_positions", R"(function: top R:s { result: 1@R * 2@R } output [top 6d20])"},
    {"same_dice", R"(function: hit A:n B:n { result: (A > 9) * 2d6 + (B > A) * 3d8 + A / B }
                     output [hit 1d20 1d20])"},
    {"recursion", R"(set "maximum function depth" to 99
                     function: left N:n { if N <= 0 { result: 0 } result: 1 + [left N - d6] }
                     output [left 16])"},
    {"every_roll", R"(function: odd R:s { N: 0 loop X over R { N: N + X - X / 2 * 2 } result: N }
                      output [odd 8d10])"},
    {"product", "output d100 * d100 * d100 * d100", false},
});

void runCase(benchmark::State& state, const char* text, program::Method method) {
    for ([[maybe_unused]] auto turn : state) {
        benchmark::DoNotOptimize(program::run(text, {}, method).value());
    }
}

} // namespace

int main(int argc, char** argv) {
    for (const auto& [name, text, hasPlain] : kCases) {
        benchmark::RegisterBenchmark(name, runCase, text, program::Method::Fastest)
            ->Unit(benchmark::kMillisecond);
        if (hasPlain) {
            benchmark::RegisterBenchmark((std::string(name) + "/plain").c_str(), runCase, text,
                                         program::Method::PlainExpansion)
                ->Unit(benchmark::kMillisecond);
        }
    }
    benchmark::Initialize(&argc, argv);
    benchmark::RunSpecifiedBenchmarks();
}
