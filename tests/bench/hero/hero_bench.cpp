// Reading, merging and writing hero files, each at a real size and at ten times that.
// "peak_MB" is the most heap memory that one run holds at a time.

#include "engine/hero/hero_file.h"
#include "engine/hero/import.h"
#include "engine/hero/reimport.h"

#include <benchmark/benchmark.h>
#include <malloc.h>
#include <pugixml.hpp>

#include <cstdlib>
#include <new>

namespace {

std::size_t heldBytes = 0;
std::size_t peakBytes = 0;

} // namespace

[[gnu::noinline]] void* operator new(std::size_t size) {
    void* memory = std::malloc(size);
    if (memory == nullptr) {
        throw std::bad_alloc();
    }
    heldBytes += malloc_usable_size(memory);
    peakBytes = std::max(peakBytes, heldBytes);
    return memory;
}

[[gnu::noinline]] void operator delete(void* memory) noexcept {
    heldBytes -= malloc_usable_size(memory);
    std::free(memory);
}

void operator delete(void* memory, std::size_t /*size*/) noexcept {
    operator delete(memory);
}

namespace alea::hero {
namespace {

/// What makes a real file large is its portrait.
std::string optolithFile(std::int64_t megabytes) {
    std::string talents;
    for (int number = 1; number <= 59; ++number) {
        talents += (number == 1 ? "\"TAL_" : ",\"TAL_") + std::to_string(number) + "\":7";
    }
    return R"({"clientVersion":"1.5.1","name":"Alrik","r":"R_1","attr":{"values":[]},"talents":{)" +
           talents + R"(},"avatar":"data:image/png;base64,)" +
           std::string(static_cast<std::size_t>(megabytes) << 20, 'A') + "\"}";
}

std::string heldenFile(std::int64_t spells) {
    std::string text = R"(<helden><held key="1" name="Alrik"><eigenschaften>)";
    for (std::size_t i = 0; i < dsa::kAttributeCount; ++i) {
        text.append(R"(<eigenschaft mod="0" value="12" name=")")
            .append(attributeName(static_cast<dsa::Attribute>(i), Language::German))
            .append("\"/>");
    }
    text += "</eigenschaften><zauberliste>";
    for (std::int64_t number = 0; number < spells; ++number) {
        text +=
            R"xml(<zauber kosten="7 AsP" probe=" (MU/IN/GE)" repraesentation="Elf" value="9" name="Adlerschwinge )xml" +
            std::to_string(number / 4) + R"(" variante="Tier )" + std::to_string(number) + "\"/>";
    }
    return text + "</zauberliste></held></helden>";
}

ImportedHero mageWith(std::int64_t spells) {
    return importHeroes(heldenFile(spells)).value().front();
}

void measure(benchmark::State& state, const auto& work) {
    const std::size_t heldBefore = peakBytes = heldBytes;
    for ([[maybe_unused]] auto run : state) {
        benchmark::DoNotOptimize(work());
    }
    state.counters["peak_MB"] = static_cast<double>(peakBytes - heldBefore) / (1 << 20);
}

void importOptolithMegabytes(benchmark::State& state) {
    const std::string bytes = optolithFile(state.range());
    measure(state, [&] { return importHeroes(bytes).value(); });
}

void importHeldenSpells(benchmark::State& state) {
    const std::string bytes = heldenFile(state.range());
    measure(state, [&] { return importHeroes(bytes).value(); });
}

void reimportSpells(benchmark::State& state) {
    const ImportedHero mage = mageWith(state.range());
    measure(state, [&] {
        return describeChanges(mage.hero, mergeImport(mage.hero, mage), Language::English);
    });
}

void loadSpells(benchmark::State& state) {
    const std::string bytes = writeHero(mageWith(state.range()).hero);
    measure(state, [&] { return readHero(bytes).value(); });
}

void saveSpells(benchmark::State& state) {
    const Hero mage = mageWith(state.range()).hero;
    measure(state, [&] { return writeHero(mage); });
}

BENCHMARK(importOptolithMegabytes)->Arg(3)->Arg(30)->Unit(benchmark::kMillisecond);
BENCHMARK(importHeldenSpells)->Arg(1'000)->Arg(10'000)->Unit(benchmark::kMillisecond);
BENCHMARK(reimportSpells)->Arg(1'000)->Arg(10'000)->Unit(benchmark::kMillisecond);
BENCHMARK(loadSpells)->Arg(1'000)->Arg(10'000)->Unit(benchmark::kMillisecond);
BENCHMARK(saveSpells)->Arg(1'000)->Arg(10'000)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace alea::hero

int main(int argc, char** argv) {
    pugi::set_memory_management_functions(operator new, operator delete);
    benchmark::Initialize(&argc, argv);
    benchmark::RunSpecifiedBenchmarks();
}
