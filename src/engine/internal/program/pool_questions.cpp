#include "engine/internal/program/pool_questions.h"

#include "engine/internal/kernel/combine.h"
#include "engine/internal/kernel/hand.h"
#include "engine/internal/kernel/keep.h"

#include <algorithm>
#include <array>
#include <numeric>

namespace alea::program {
namespace {

using kernel::PoolQuestion;
using State = PoolQuestion::State;
using Counts = std::span<const int>;

/// A sequence is a deck that is drawn whole.
std::vector<kernel::Pool> poolsToWalk(std::span<const Value> values, Budget& budget) {
    std::vector<kernel::Pool> pools;
    for (const Value& value : values) {
        if (const Pool* pool = value.pool()) {
            pools.push_back({copyOf(pool->faces, budget), pool->count, pool->isHand});
        } else {
            pools.push_back(
                {facesOf(value.listed(), budget), static_cast<int>(sizeOf(value)), true});
        }
    }
    return pools;
}

/// The walk for sequences, which have only one way to fall.
Outcome answerOfItems(const PoolQuestion& question, std::span<const Value> values, Budget& budget) {
    std::vector<std::pair<Outcome, std::size_t>> items;
    for (std::size_t i = 0; i < values.size(); ++i) {
        for (const Outcome item : values[i].listed()) {
            items.emplace_back(item, i);
        }
    }
    budget.spend(static_cast<double>(items.size() + 2) * kernel::kTallyWork);
    std::ranges::sort(items);
    if (question.highestFirst) {
        std::ranges::reverse(items);
    }
    State state = question.start;
    std::vector<int> counts(values.size());
    for (std::size_t i = 0; i < items.size(); ++i) {
        ++counts[items[i].second];
        if (i + 1 == items.size() || items[i + 1].first != items[i].first) {
            state = question.next(state, items[i].first, counts);
            std::ranges::fill(counts, 0);
        }
    }
    return question.answer(state);
}

Outcome plusTimes(Outcome sum, Outcome face, Outcome times) {
    return kernel::narrowed(sum + kernel::Wide{face} * times);
}

} // namespace

Value asked(const PoolQuestion& question, std::span<const Value> values, Budget& budget) {
    if (std::ranges::none_of(values, &Value::pool)) {
        return answerOfItems(question, values, budget);
    }
    return Value::ofDie(kernel::walk(poolsToWalk(values, budget), question, budget), budget);
}

PoolQuestion largestSet() {
    return {.next = [](State state, Outcome, Counts counts) {
        return State{std::max<Outcome>(state[0], counts[0])};
    }};
}

PoolQuestion setsOf(Outcome size) {
    return {.next = [size](State state, Outcome, Counts counts) {
        return State{state[0] + (counts[0] > 0 && counts[0] >= size ? 1 : 0)};
    }};
}

PoolQuestion longestStraight() {
    return {.next = [](State state, Outcome face, Counts counts) {
        const auto [longest, run, lastFace, unused] = state;
        if (counts[0] == 0) {
            return State{longest};
        }
        const Outcome length = run > 0 && lastFace + 1 == face ? run + 1 : 1;
        return State{std::max(longest, length), length, face};
    }};
}

PoolQuestion pairedWins() {
    // Going down, a die of the second pool loses if its partner has shown up before it.
    return {.next =
                [](State state, Outcome, Counts counts) {
                    const Outcome lead = state[1];
                    return State{state[0] + std::clamp<Outcome>(lead, 0, counts[1]),
                                 lead + counts[0] - counts[1]};
                },
            .highestFirst = true};
}

PoolQuestion diceAbove() {
    return {.next =
                [](State state, Outcome, Counts counts) {
                    const bool hasMet = state[1] != 0 || counts[1] > 0;
                    return hasMet ? State{state[0], 1} : State{state[0] + counts[0]};
                },
            .highestFirst = true,
            .isSettled = [](const State& state) { return state[1] != 0; }};
}

PoolQuestion bestUncancelled() {
    return {.next =
                [](State state, Outcome face, Counts counts) {
                    return state[1] == 0 && counts[0] > counts[1] ? State{face, 1} : state;
                },
            .highestFirst = true,
            .isSettled = [](const State& state) { return state[1] != 0; }};
}

Histogram sumOfScores(const Pool& pool, const std::function<Outcome(Outcome)>& score,
                      Budget& budget) {
    const Histogram scores = kernel::mapped(copyOf(pool.faces, budget), score, budget);
    return pool.isHand ? kernel::sumOfHand(scores, pool.count, budget)
                       : kernel::repeated(scores, pool.count, budget);
}

Histogram sumAtPositions(std::span<const Value> values, std::span<const Outcome> positions,
                         bool highestFirst, Budget& budget) {
    Outcome size = 0;
    for (const Value& value : values) {
        size += sizeOf(value);
    }
    budget.spend(static_cast<double>(size + std::ssize(positions)) * 3 * kItemWork);
    const Items among = positionsAmong(positions, size);
    const Outcome kept = among.back();
    if (kept == 0) {
        return Histogram::single(0);
    }
    const Outcome before = std::ranges::upper_bound(among, 0) - among.begin() - 1;
    const Outcome last = std::ranges::lower_bound(among, kept) - among.begin();
    const bool isWindow = last - before == kept &&
                          std::adjacent_find(among.begin() + before, among.begin() + last + 1) ==
                              among.begin() + last + 1;
    if (const Pool* pool = values[0].pool();
        isWindow && values.size() == 1 && pool != nullptr && !pool->isHand) {
        const kernel::Window window{static_cast<int>(highestFirst ? before : size - last),
                                    static_cast<int>(kept)};
        return kernel::keptSum(pool->faces, pool->count, window, std::identity{}, budget);
    }
    const PoolQuestion question{
        .next =
            [&](State state, Outcome face, Counts counts) {
                const Outcome placed =
                    std::min(std::accumulate(counts.begin(), counts.end(), state[1]), last);
                const Outcome times = among.begin()[placed] - among.begin()[state[1]];
                return State{plusTimes(state[0], face, times), placed};
            },
        .highestFirst = highestFirst,
        .isSettled = [last](const State& state) { return state[1] == last; }};
    return asked(question, values, budget).odds(budget);
}

Outcome sizeOf(const Value& value) {
    return value.pool() != nullptr ? value.pool()->count : std::ssize(value.listed());
}

Items positionsAmong(std::span<const Outcome> positions, Outcome size) {
    Items among(static_cast<std::size_t>(size) + 1);
    for (const Outcome position : positions) {
        if (position >= 1 && position <= size) {
            ++among[static_cast<std::size_t>(position)];
        }
    }
    std::partial_sum(among.begin(), among.end(), among.begin());
    return among;
}

} // namespace alea::program
