#include "engine/internal/kernel/combine.h"

#include "engine/internal/big_integer.h"
#include "engine/internal/kernel/polynomial.h"

#include <algorithm>
#include <bit>
#include <numeric>
#include <utility>

namespace alea::kernel {
namespace {

/// The products of more pairs outgrow the processor's cache.
constexpr std::size_t kCachedPairs = 500'000;

Histogram pairByPair(Operator op, const Histogram& left, const Histogram& right, Budget& budget) {
    budget.require({.work = pairsWork(left.shape(0), right.shape(0))});
    Tally tally(budget);
    for (std::size_t i = 0; i < right.size(); ++i) {
        tally.add(left, right.weights[i],
                  [op, b = right.outcomes[i]](Outcome a) { return calculate(op, a, b); });
    }
    return tally.take();
}

/// The products with one factor are in order already. To merge those rows reads memory from front
/// to back, where a Tally of as many outcomes would wait for it at every pair.
Histogram mergedProducts(const Histogram& longer, const Histogram& shorter, Budget& budget) {
    budget.require({.work = pairsWork(longer.shape(0), shorter.shape(0))});
    struct Row {
        Outcome product = 0;
        std::uint32_t factor = 0;
        std::uint32_t step = 0;
    };
    const auto indexOf = [&](const Row& row) {
        return shorter.outcomes[row.factor] < 0 ? longer.size() - 1 - row.step : row.step;
    };
    const auto isLater = [](const Row& a, const Row& b) { return a.product > b.product; };
    std::vector<Row> rows;
    const auto push = [&](Row row) {
        row.product = narrowed(Wide{longer.outcomes[indexOf(row)]} * shorter.outcomes[row.factor]);
        rows.push_back(row);
        std::ranges::push_heap(rows, isLater);
    };
    for (std::uint32_t factor = 0; factor < shorter.size(); ++factor) {
        push({.factor = factor});
    }
    Histogram products{.outcomes = {}, .weights = {}, .total = longer.total * shorter.total};
    const double each = kTallyWork + multiplyWork(longer.bits(), shorter.bits());
    const double bytesEach = Shape{.bits = products.bits()}.bytes();
    Budget::Hold hold(budget);
    while (!rows.empty()) {
        budget.spend(each);
        std::ranges::pop_heap(rows, isLater);
        Row row = rows.back();
        rows.pop_back();
        if (products.empty() || products.outcomes.back() != row.product) {
            checkOutcomeCount(static_cast<double>(products.size() + 1));
            hold.add(bytesEach);
            products.outcomes.push_back(row.product);
            products.weights.emplace_back();
        }
        mpz_addmul(products.weights.back().get_mpz_t(), longer.weights[indexOf(row)].get_mpz_t(),
                   shorter.weights[row.factor].get_mpz_t());
        if (++row.step < longer.size()) {
            push(row);
        }
    }
    return products;
}

/// A comparison, Min or Max. The result depends only on the outcome that is further out, the
/// higher one (for Min the lower), and on whose it is: one walk along both settles all pairs.
Histogram byOrder(Operator op, const Histogram& left, const Histogram& right, Budget& budget) {
    const Shape result{.count = isExtreme(op) ? static_cast<double>(left.size() + right.size()) : 2,
                       .bits = left.bits() + right.bits()};
    const double each = 2 * (multiplyWork(left.bits(), right.bits()) + copyWork(result.bits));
    budget.require({static_cast<double>(left.size() + right.size()) * each / 2,
                    result.bytes() + left.bytes() + right.bytes()});
    // The weight of each side that the outcome at hand prevails over.
    mpz_class leftBeaten = op == Operator::Min ? left.total : 0;
    mpz_class rightBeaten = op == Operator::Min ? right.total : 0;
    Histogram extremes;
    mpz_class holds;
    const auto settle = [&](Outcome outcome, Outcome order, mpz_class weight) {
        budget.spend(each / 2);
        if (isExtreme(op)) {
            extremes.append(outcome, std::move(weight));
        } else if (calculate(op, order, 0) != 0) {
            holds += weight;
        }
    };
    const int direction = op == Operator::Min ? -1 : 1;
    for (std::size_t i = 0, j = 0; i < left.size() || j < right.size();) {
        if (j == right.size() || (i < left.size() && left.outcomes[i] <= right.outcomes[j])) {
            if (!isExtreme(op) && j < right.size() && left.outcomes[i] == right.outcomes[j]) {
                const mpz_class ties = left.weights[i] * right.weights[j];
                settle(0, 0, ties);
                settle(0, -1, -ties); // The right side's turn will count them as its wins.
            }
            settle(left.outcomes[i], 1, left.weights[i] * rightBeaten);
            leftBeaten += direction * left.weights[i++];
        } else {
            settle(right.outcomes[j], -1, right.weights[j] * leftBeaten);
            rightBeaten += direction * right.weights[j++];
        }
    }
    if (isExtreme(op)) {
        checkOutcomeCount(static_cast<double>(extremes.size()));
        return extremes;
    }
    Histogram truth = Histogram::single(0, left.total * right.total - holds);
    truth.append(1, holds);
    return truth;
}

Histogram bySquaring(const Histogram& one, std::uint64_t times, Budget& budget) {
    Histogram power = one;
    for (std::uint64_t bit = std::bit_floor(times) / 2; bit != 0; bit /= 2) {
        power = sumOf(power, power, budget);
        if ((times & bit) != 0) {
            power = sumOf(power, one, budget);
        }
    }
    return power;
}

} // namespace

Histogram sumOf(const Histogram& a, const Histogram& b, Budget& budget) {
    if (a.size() < b.size()) {
        return sumOf(b, a, budget);
    }
    Histogram sum;
    if (b.size() <= 1) {
        sum.add(a, b.total, budget, b.empty() ? 0 : b.outcomes[0]);
        return sum;
    }
    checkOutcomeCount(static_cast<double>(a.size() + b.size() - 1));
    const Outcome lowest = calculate(Operator::Add, a.outcomes.front(), b.outcomes.front());
    std::ignore = calculate(Operator::Add, a.outcomes.back(), b.outcomes.back());
    const std::uint64_t stride = std::gcd(a.stride(), b.stride());
    const Shape shapeB = b.shape(stride);
    const auto [method, cost] = planSum(a.shape(stride), shapeB);
    budget.require({cost.work, cost.bytes + a.bytes() + b.bytes()});
    switch (method) {
    case SumMethod::Pairs:
        return pairByPair(Operator::Add, a, b, budget);
    case SumMethod::Schoolbook:
        return fromSlots(schoolbookProduct(a, b, stride, budget), lowest, stride,
                         a.total * b.total);
    case SumMethod::Flint:
        budget.spend(cost.work);
        return fromSlots(flintProduct(a, b, stride), lowest, stride, a.total * b.total);
    case SumMethod::SlidingWindow:
        const Histogram& even = shapeB.even ? b : a;
        const Histogram& other = shapeB.even ? a : b;
        sum = fromSlots(slidingProduct(other, even.size(), stride, budget), lowest, stride,
                        other.total * internal::toBig(even.size()));
        sum.scale(even.weights[0], budget);
    }
    return sum;
}

Histogram repeated(const Histogram& one, std::int64_t times, Budget& budget) {
    if (times <= 1) {
        budget.pay({static_cast<double>(one.size()) * copyWork(one.bits()), 2 * one.bytes()});
        return times == 0 ? Histogram::single(0) : one;
    }
    const auto count = static_cast<std::uint64_t>(times);
    const Outcome lowest = calculate(Operator::Multiply, one.outcomes.front(), times);
    std::ignore = calculate(Operator::Multiply, one.outcomes.back(), times);
    checkOutcomeCount(static_cast<double>(one.size() - 1) * static_cast<double>(times) + 1);
    const std::uint64_t stride = one.stride();
    const auto [method, cost] = planRepeat(one.shape(stride), static_cast<double>(times));
    if (method != RepeatMethod::EvenRecurrence) {
        if (auto slots = packedPower(one, count, stride, cost.work, budget)) {
            return fromSlots(std::move(*slots), lowest, stride, raised(one.total, times));
        }
    }
    budget.require(cost);
    Histogram sum;
    switch (method) {
    case RepeatMethod::Squaring:
        return bySquaring(one, count, budget);
    case RepeatMethod::Recurrence:
        return fromSlots(recurrentPower(one, count, stride, budget), lowest, stride,
                         raised(one.total, times));
    case RepeatMethod::EvenRecurrence:
        sum = fromSlots(evenPower(one.size(), count, budget), lowest, stride,
                        raised(internal::toBig(one.size()), times));
        sum.scale(raised(one.weights[0], times), budget);
        break;
    case RepeatMethod::OneByOne:
        sum = one;
        for (std::int64_t i = 1; i < times; ++i) {
            sum = sumOf(sum, one, budget);
        }
    }
    return sum;
}

// Horner's scheme, from the highest count down.
Histogram repeated(const Histogram& one, const Histogram& times, Budget& budget) {
    if (times.size() == 1) {
        Histogram sum = repeated(one, times.outcomes[0], budget);
        sum.scale(times.total, budget);
        return sum;
    }
    const Histogram nothing = Histogram::single(0);
    Histogram sum;
    mpz_class unrolled = 1;
    for (std::size_t i = times.size(); i-- > 0;) {
        sum.add(nothing, times.weights[i] * unrolled, budget);
        const Histogram more =
            repeated(one, times.outcomes[i] - (i > 0 ? times.outcomes[i - 1] : 0), budget);
        sum = sumOf(sum, more, budget);
        unrolled *= more.total;
    }
    return sum;
}

Histogram combined(Operator op, Histogram left, Histogram right, Budget& budget) {
    if (right.size() == 1) {
        left.scale(right.total, budget);
        return mapped(
            std::move(left), [op, b = right.outcomes[0]](Outcome a) { return calculate(op, a, b); },
            budget);
    }
    if (left.size() == 1) {
        right.scale(left.total, budget);
        return mapped(
            std::move(right), [op, a = left.outcomes[0]](Outcome b) { return calculate(op, a, b); },
            budget);
    }
    if (isComparison(op) || isExtreme(op)) {
        return byOrder(op, left, right, budget);
    }
    if (op == Operator::Subtract) {
        const auto negated = [](Outcome b) { return calculate(Unary::Negate, b); };
        return sumOf(left, mapped(std::move(right), negated, budget), budget);
    }
    if (op == Operator::Multiply && left.size() * right.size() > kCachedPairs) {
        return left.size() > right.size() ? mergedProducts(left, right, budget)
                                          : mergedProducts(right, left, budget);
    }
    return op == Operator::Add ? sumOf(left, right, budget) : pairByPair(op, left, right, budget);
}

} // namespace alea::kernel
