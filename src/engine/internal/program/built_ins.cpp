#include "engine/internal/program/built_ins.h"

#include "engine/internal/kernel/combine.h"
#include "engine/internal/program/limits.h"
#include "engine/internal/program/pool_questions.h"

#include <algorithm>
#include <array>
#include <numeric>

namespace alea::program {
namespace {

using Call = BuiltIn::Call;

/// A die if the value is a pool, and else a number.
Value changed(const Value& value, const std::function<Outcome(Outcome)>& change, Budget& budget) {
    if (value.pool() == nullptr) {
        return change(value.total(budget));
    }
    return Value::ofDie(kernel::mapped(value.odds(budget), change, budget), budget);
}

Value absolute(const Call& call) {
    const auto size = [](Outcome value) { return calculate(kernel::Unary::Absolute, value); };
    return changed(call.arguments[0], size, call.budget);
}

Value countOf(std::span<const Outcome> wanted, const Value& among, Budget& budget) {
    const auto matches = [wanted](Outcome item) { return std::ranges::count(wanted, item); };
    const Pool* pool = among.pool();
    const std::size_t looks = pool != nullptr ? pool->faces.size() : among.listed().size();
    budget.pay({.work = static_cast<double>(looks) * static_cast<double>(wanted.size())});
    if (pool != nullptr) {
        return Value::ofDie(sumOfScores(*pool, matches, budget), budget);
    }
    Outcome count = 0;
    for (const Outcome item : among.listed()) {
        count += matches(item);
    }
    return count;
}

Value count(const Call& call) {
    return countOf(call.arguments[0].listed(), call.arguments[1], call.budget);
}

Value contains(const Call& call) {
    return changed(
        countOf(call.arguments[1].listed(), call.arguments[0], call.budget),
        [](Outcome matches) { return matches > 0 ? 1 : 0; }, call.budget);
}

Value explode(const Call& call) {
    Budget& budget = call.budget;
    const Histogram die = call.arguments[0].odds(budget);
    if (die.empty()) {
        return call.arguments[0];
    }
    const Outcome top = die.outcomes.back();
    const Histogram lower =
        kernel::parted(die, [top](Outcome face) { return face < top; }, budget).met;
    Histogram sum = die;
    for (Outcome depth = 0; depth < call.settings.explodeDepth; ++depth) {
        Histogram deeper;
        deeper.add(lower, sum.total, budget);
        deeper.add(sum, die.weights.back(), budget, top);
        sum = std::move(deeper);
    }
    return Value::ofDie(std::move(sum), budget);
}

enum class End { Highest, Middle, Lowest };

/// So many of all the dice and items that follow the first argument.
Histogram keptOf(const Call& call, End end) {
    const auto values = call.arguments.subspan(1);
    Outcome size = 0;
    for (const Value& value : values) {
        size += sizeOf(value);
    }
    const Outcome kept = std::clamp<Outcome>(*call.arguments[0].number(), 0, size);
    Items positions(static_cast<std::size_t>(kept));
    std::iota(positions.begin(), positions.end(), end == End::Middle ? (size - kept) / 2 + 1 : 1);
    return sumAtPositions(values, positions, end != End::Lowest, call.budget);
}

template <End kEnd>
Value keptOfDice(const Call& call) {
    const Value& dice = call.arguments[1];
    return dice.isEmptyDie() ? dice : Value::ofDie(keptOf(call, kEnd), call.budget);
}

template <End kEnd>
Value keptOfAll(const Call& call) {
    Histogram sum = keptOf(call, kEnd);
    return std::ranges::any_of(call.arguments, &Value::pool)
               ? Value::ofDie(std::move(sum), call.budget)
               : sum.outcomes[0];
}

template <kernel::Operator kExtreme>
Value extreme(const Call& call) {
    const Value& a = call.arguments[0];
    const Value& b = call.arguments[1];
    if (a.number() != nullptr && b.number() != nullptr) {
        return kernel::calculate(kExtreme, *a.number(), *b.number());
    }
    Budget& budget = call.budget;
    return Value::ofDie(kernel::combined(kExtreme, a.odds(budget), b.odds(budget), budget), budget);
}

Value maximum(const Call& call) {
    const Pool& pool = *call.arguments[0].pool();
    if (pool.faces.empty()) {
        return 0;
    }
    return pool.isHand
               ? pool.sum().outcomes.back()
               : calculate(kernel::Operator::Multiply, pool.faces.outcomes.back(), pool.count);
}

/// Each roll of a pool would be summed afterwards, so its order does not matter.
template <bool kSorts>
Value reordered(const Call& call) {
    const Value& value = call.arguments[0];
    if (value.pool() != nullptr) {
        return Value::ofDie(value.odds(call.budget), call.budget);
    }
    Items items(value.listed().begin(), value.listed().end());
    if (kSorts) {
        const auto size = static_cast<double>(items.size());
        call.budget.spend(size * kernel::roughLog2(size + 1) * 3 * kItemWork);
        std::ranges::sort(items);
    }
    if (!kSorts || call.settings.highestFirst) {
        std::ranges::reverse(items);
    }
    return Value::ofItems(std::move(items), call.budget);
}

template <kernel::PoolQuestion (*kQuestion)()>
Value ask(const Call& call) {
    return asked(kQuestion(), call.arguments, call.budget);
}

Value sets(const Call& call) {
    return asked(setsOf(*call.arguments[0].number()), call.arguments.subspan(1), call.budget);
}

/// Only the highest die of the second pool matters.
Value above(const Call& call) {
    std::array values{call.arguments[0], call.arguments[1]};
    if (values[1].pool() != nullptr && values[1].pool()->count > 1) {
        const Outcome first = 1;
        values[1] = Value::ofDie(sumAtPositions({&values[1], 1}, {&first, 1}, true, call.budget),
                                 call.budget);
    }
    return asked(diceAbove(), values, call.budget);
}

Value draw(const Call& call) {
    const Outcome size = *call.arguments[0].number();
    const std::span cards = call.arguments[1].listed();
    if (size < 0 || size > std::ssize(cards)) {
        fail(say::kBadDraw, {size, std::ssize(cards)});
    }
    // Without a face, a hand of none would pass for the empty die.
    return Value::ofHand(size == 0 ? Histogram::single(0) : facesOf(cards, call.budget),
                         static_cast<int>(size), call.budget);
}

constexpr auto kBuiltIns = std::to_array<BuiltIn>({
    {"highest N:n of DICE:d", "-*", keptOfDice<End::Highest>, say::kHelpHighest},
    {"lowest N:n of DICE:d", "-*", keptOfDice<End::Lowest>, say::kHelpLowest},
    {"middle N:n of DICE:d", "-*", keptOfDice<End::Middle>, say::kHelpMiddle},
    {"highest of A:n and B:n", "**", extreme<kernel::Operator::Max>, say::kHelpLarger},
    {"lowest of A:n and B:n", "**", extreme<kernel::Operator::Min>, say::kHelpSmaller},
    {"count VALUES:s in DICE:s", "-*", count, say::kHelpCount},
    {"explode DIE:d", "*", explode, say::kHelpExplode},
    {"largest set in DICE:s", "*", ask<largestSet>, say::kHelpLargestSet},
    {"sets of N:n in DICE:s", "-*", sets, say::kHelpSets},
    {"longest straight in DICE:s", "*", ask<longestStraight>, say::kHelpStraight},
    {"wins of A:s against B:s", "**", ask<pairedWins>, say::kHelpWins},
    {"dice of A:s above B:s", "**", above, say::kHelpAbove},
    {"best of A:s cancelled by B:s", "**", ask<bestUncancelled>, say::kHelpCancelled},
    {"draw N:n from CARDS:s", "--", draw, say::kHelpDraw},
    {"absolute N:n", "*", absolute, say::kHelpAbsolute},
    {"DICE:s contains N:n", "*-", contains, say::kHelpContains},
    {"maximum of DICE:d", "*", maximum, say::kHelpMaximum},
    {"sort ITEMS:s", "*", reordered<true>, say::kHelpSort},
    {"reverse ITEMS:s", "*", reordered<false>, say::kHelpReverse},
    {"highest N:n of A:s and B:s", "-**", keptOfAll<End::Highest>, say::kHelpHighestOfAll},
    {"lowest N:n of A:s and B:s", "-**", keptOfAll<End::Lowest>, say::kHelpLowestOfAll},
    {"highest N:n of A:s and B:s and C:s", "-***", keptOfAll<End::Highest>, say::kHelpHighestOfAll},
    {"lowest N:n of A:s and B:s and C:s", "-***", keptOfAll<End::Lowest>, say::kHelpLowestOfAll},
});

} // namespace

std::string BuiltIn::signature() const {
    std::string words;
    for (std::size_t i = 0; i < header.size(); ++i) {
        if (header[i] == ':') {
            words += '?';
            ++i;
        } else if (header[i] < 'A' || header[i] > 'Z') {
            words += header[i];
        }
    }
    return words;
}

std::vector<Type> BuiltIn::types() const {
    std::vector<Type> all;
    for (std::size_t i = header.find(':'); i != header.npos; i = header.find(':', i + 1)) {
        all.push_back(typeNamed(header[i + 1]));
    }
    return all;
}

std::span<const BuiltIn> builtIns() {
    return kBuiltIns;
}

} // namespace alea::program
