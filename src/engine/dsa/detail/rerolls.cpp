#include "engine/dsa/detail/rerolls.h"

#include "engine/dsa/detail/tally.h"
#include "engine/internal/big_integer.h"

#include <bit>
#include <functional>

namespace alea::dsa::detail {
namespace {

/// Sets of dice in the order that breaks ties: fewer dice first, then the leftmost.
constexpr std::array<unsigned, 7> kDiceSets{0b001, 0b010, 0b100, 0b011, 0b101, 0b110, 0b111};

std::vector<std::size_t> diceOf(unsigned set) {
    std::vector<std::size_t> dice;
    for (std::size_t die = 0; die < 3; ++die) {
        if ((set >> die & 1U) != 0) {
            dice.push_back(die);
        }
    }
    return dice;
}

template <typename Make>
auto forEachDie(const Make& make) {
    return std::array{make(0UZ), make(1UZ), make(2UZ)};
}

/// The leftmost die whose table is highest at this roll.
std::size_t highestDie(const std::array<ByRoll<int>, 3>& tables, std::size_t roll) {
    const std::size_t best = tables[1][roll] > tables[0][roll] ? 1 : 0;
    return tables[2][roll] > tables[best][roll] ? 2 : best;
}

/// Moves the 20 ways of each roll that re-rolls this die to the rolls where they end, if the lower
/// face is kept.
void spreadToLowerFace(const ByRoll<int>& rerolling, std::size_t die, ByRoll<int>& ways) {
    forEachRun(die, [&](std::size_t first) {
        int higher = 0;
        for (int face = kSides; face > 0; --face) {
            const std::size_t roll = first + static_cast<std::size_t>(face - 1) * kStride[die];
            ways[roll] += higher + (kSides - face + 1) * rerolling[roll];
            higher += rerolling[roll];
        }
    });
}

} // namespace

Rerolls::Rerolls(const Check& check)
    : traits_(check.traits), referee_(check), outcomes_(kRolls), passes_(kRolls) {
    forEachRoll([&](const Faces& faces, std::size_t roll) {
        outcomes_[roll] = referee_.outcome(faces);
        passes_[roll] = outcomes_[roll].passed() ? 1 : 0;
    });
}

CheckOdds Rerolls::oddsWithTrait() const {
    const ByRoll<int> ways = waysAfterTrait();
    Tally tally(kMaxQuality);
    for (std::size_t roll = 0; roll < kRolls; ++roll) {
        tally.add(outcomes_[roll], ways[roll]);
    }
    return tally.odds();
}

Probability Rerolls::successWithFate() const {
    const ByRoll<int> best = bestFateWays();
    std::int64_t ways = 0;
    if (traits_.aptitude) {
        const auto sums = forEachDie([&](std::size_t die) { return sumOverLowerFace(best, die); });
        for (std::size_t roll = 0; roll < kRolls; ++roll) {
            ways += outcomes_[roll].isBotch() ? 0 : sums[highestDie(sums, roll)][roll];
        }
    } else {
        const ByRoll<int> ends =
            traits_.incompetent ? waysAfterTrait() : ByRoll<int>(kRolls, kSides);
        for (std::size_t roll = 0; roll < kRolls; ++roll) {
            ways += std::int64_t{ends[roll]} * best[roll];
        }
    }
    return {internal::toBig(ways), internal::toBig(std::int64_t{kRolls} * kSides * kRolls)};
}

std::vector<Reroll> Rerolls::traitChoices(const Faces& faces) const {
    const std::size_t roll = indexOf(faces);
    if (traits_.incompetent) {
        const std::size_t die = referee_.bestDie(faces);
        return {{{die}, {sumOverNewFace(passes_, die)[roll], kSides}}};
    }

    // Between dice that the odds hold equal, advise the one that leaves a fate point more to work
    // on.
    const auto merits = aptitudeMerits();
    const ByRoll<int> best = bestFateWays();
    const auto ranks = forEachDie([&](std::size_t die) {
        return std::pair(merits[die][roll], sumOverLowerFace(best, die)[roll]);
    });
    std::array dice{0UZ, 1UZ, 2UZ};
    std::ranges::stable_sort(dice, std::greater(), [&](std::size_t die) { return ranks[die]; });

    std::vector<Reroll> choices;
    choices.reserve(dice.size());
    for (const std::size_t die : dice) {
        choices.push_back({{die}, {sumOverLowerFace(passes_, die)[roll], kSides}});
    }
    return choices;
}

std::vector<Reroll> Rerolls::fateChoices(const Faces& faces) const {
    const FateWays ways = fateWays();
    std::vector<Reroll> choices;
    choices.reserve(kDiceSets.size());
    for (const unsigned set : kDiceSets) {
        choices.push_back({diceOf(set), {ways[set][indexOf(faces)], kRolls}});
    }
    std::ranges::stable_sort(choices, std::greater(), &Reroll::success);
    return choices;
}

Rerolls::FateWays Rerolls::fateWays() const {
    FateWays ways;
    ways[0] = passes_;
    for (int& passing : ways[0]) {
        passing *= kRolls;
    }
    for (const unsigned set : kDiceSets) {
        const auto die = static_cast<std::size_t>(std::countr_zero(set));
        ways[set] = sumOverNewFace(ways[set & (set - 1)], die);
        for (int& sum : ways[set]) {
            sum /= kSides;
        }
    }
    return ways;
}

ByRoll<int> Rerolls::bestFateWays() const {
    const FateWays ways = fateWays();
    ByRoll<int> best = ways[0];
    for (std::size_t roll = 0; roll < kRolls; ++roll) {
        if (allowsFateReroll(Rules::Dsa5, outcomes_[roll])) {
            for (const unsigned set : kDiceSets) {
                best[roll] = std::max(best[roll], ways[set][roll]);
            }
        }
    }
    return best;
}

std::array<ByRoll<int>, 3> Rerolls::aptitudeMerits() const {
    constexpr int kOutweighsAnyQuality = kSides * kMaxQuality + 1;
    ByRoll<int> merit(kRolls);
    for (std::size_t roll = 0; roll < kRolls; ++roll) {
        merit[roll] = passes_[roll] * kOutweighsAnyQuality + outcomes_[roll].result;
    }
    return forEachDie([&](std::size_t die) { return sumOverLowerFace(merit, die); });
}

ByRoll<int> Rerolls::waysAfterTrait() const {
    ByRoll<int> ways(kRolls);
    auto rerolling = forEachDie([](std::size_t) { return ByRoll<int>(kRolls); });
    if (traits_.incompetent) {
        forEachRoll([&](const Faces& faces, std::size_t roll) {
            rerolling[referee_.bestDie(faces)][roll] = 1;
        });
        for (std::size_t die = 0; die < 3; ++die) {
            std::ranges::transform(ways, sumOverNewFace(rerolling[die], die), ways.begin(),
                                   std::plus());
        }
        return ways;
    }

    const auto merits = aptitudeMerits();
    for (std::size_t roll = 0; roll < kRolls; ++roll) {
        if (outcomes_[roll].isBotch()) {
            ways[roll] = kSides;
        } else {
            rerolling[highestDie(merits, roll)][roll] = 1;
        }
    }
    for (std::size_t die = 0; die < 3; ++die) {
        spreadToLowerFace(rerolling[die], die, ways);
    }
    return ways;
}

} // namespace alea::dsa::detail
