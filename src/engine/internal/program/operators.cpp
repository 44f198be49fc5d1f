#include "engine/internal/program/operators.h"

#include "engine/internal/kernel/combine.h"
#include "engine/internal/program/limits.h"
#include "engine/internal/program/pool_questions.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace alea::program {
namespace {

/// The two share their order up to Multiply.
constexpr kernel::Operator inKernel(Operator op) {
    static_assert(static_cast<int>(Operator::Multiply) ==
                  static_cast<int>(kernel::Operator::Multiply));
    return op == Operator::Divide ? kernel::Operator::DivideToZero
                                  : static_cast<kernel::Operator>(op);
}

Outcome negative(Outcome value) {
    return kernel::calculate(kernel::Unary::Negate, value);
}

/// A negative power is rounded toward zero.
Outcome power(Outcome base, Outcome exponent) {
    if (base == 0 && exponent < 0) {
        fail(say::kNegativePower);
    }
    if (base >= -1 && base <= 1) {
        return exponent == 0 || (base == -1 && exponent % 2 == 0) ? 1 : base;
    }
    Outcome product = exponent < 0 ? 0 : 1;
    for (Outcome i = 0; i < exponent; ++i) {
        product = kernel::narrowed(kernel::Wide{product} * base);
    }
    return product;
}

Value negated(const Value& value, Budget& budget) {
    const Pool* pool = value.pool();
    if (pool == nullptr) {
        return negative(value.total(budget));
    }
    Histogram faces = kernel::mapped(copyOf(pool->faces, budget), negative, budget);
    return pool->isHand ? Value::ofHand(std::move(faces), pool->count, budget)
                        : Value::ofDice(std::move(faces), pool->count, budget);
}

Value withEmptyDie(Operator op, const Value& left, const Value& right, Budget& budget) {
    if (op != Operator::Add && op != Operator::Or && op != Operator::Subtract) {
        return left.isEmptyDie() ? left : right;
    }
    if (right.isEmptyDie()) {
        return left.items() != nullptr ? left.total(budget) : left;
    }
    return op == Operator::Subtract ? negated(right, budget) : right;
}

Histogram oddsOf(Operator op, Histogram left, Histogram right, Budget& budget) {
    if (op == Operator::And || op == Operator::Or) {
        const auto truth = [](Outcome value) { return value != 0 ? 1 : 0; };
        left = kernel::mapped(std::move(left), truth, budget);
        right = kernel::mapped(std::move(right), truth, budget);
    }
    if (op != Operator::Power &&
        (op != Operator::Divide || !std::ranges::binary_search(right.outcomes, 0))) {
        return kernel::combined(inKernel(op), std::move(left), std::move(right), budget);
    }
    budget.require({.work = kernel::pairsWork(left.shape(0), right.shape(0))});
    kernel::Tally tally(budget);
    for (std::size_t i = 0; i < right.size(); ++i) {
        tally.add(left, right.weights[i],
                  [op, b = right.outcomes[i]](Outcome a) { return calculate(op, a, b); });
    }
    return tally.take();
}

/// At least one side is a sequence, and none is a pool.
Outcome compared(Operator op, const Value& left, const Value& right, Budget& budget) {
    budget.spend(static_cast<double>(left.listed().size() + right.listed().size()) * 2 * kItemWork);
    if (const Outcome* number = right.number()) {
        return std::ranges::count_if(*left.items(),
                                     [&](Outcome item) { return calculate(op, item, *number); });
    }
    if (const Outcome* number = left.number()) {
        return std::ranges::count_if(*right.items(),
                                     [&](Outcome item) { return calculate(op, *number, item); });
    }
    const auto order = *left.items() <=> *right.items();
    return calculate(op, order < 0 ? 0 : 1, order > 0 ? 0 : 1);
}

Histogram dieOf(const Value& sides, Budget& budget) {
    if (sides.number() == nullptr) {
        return sides.pool() != nullptr ? sides.odds(budget) : facesOf(*sides.items(), budget);
    }
    const Outcome last = *sides.number();
    const double count = std::max(std::abs(static_cast<double>(last)), 1.0);
    kernel::checkOutcomeCount(count);
    budget.spend(count * kernel::copyWork(0));
    Histogram die;
    die.weights.assign(static_cast<std::size_t>(count), 1);
    die.outcomes.resize(die.weights.size());
    std::iota(die.outcomes.begin(), die.outcomes.end(), std::min<Outcome>(last, 1));
    die.total = internal::toBig(die.size());
    return die;
}

Histogram rolledTimes(const Histogram& die, const Histogram& times, Budget& budget) {
    if (times.outcomes.front() < -kMaxDice || times.outcomes.back() > kMaxDice) {
        fail(say::kTooManyDice, {kMaxDice});
    }
    if (times.outcomes.front() >= 0) {
        return kernel::repeated(die, times, budget);
    }
    auto [below, others] = kernel::parted(times, [](Outcome count) { return count < 0; }, budget);
    const mpz_class weightBelow = below.total;
    kernel::Mixture mixture(budget);
    const Histogram sum =
        kernel::repeated(die, kernel::mapped(std::move(below), negative, budget), budget);
    mixture.add(weightBelow, kernel::mapped(sum, negative, budget));
    if (!others.empty()) {
        mixture.add(others.total, kernel::repeated(die, others, budget));
    }
    return mixture.take();
}

Value rolled(const Value& times, const Value& sides, Budget& budget) {
    if (times.pool() != nullptr) {
        const Histogram die = dieOf(sides, budget);
        return Value::ofDie(die.empty() ? die : rolledTimes(die, times.pool()->sum(), budget),
                            budget);
    }
    const Outcome count = times.total(budget);
    if (count == 1 && sides.pool() != nullptr) {
        return sides;
    }
    Histogram die = dieOf(sides, budget);
    if (die.empty() || count == 0) {
        return Value::ofDie(die.empty() ? die : Histogram::single(0), budget);
    }
    return count > 0 ? Value::ofDice(std::move(die), count, budget)
                     : Value::ofDice(kernel::mapped(std::move(die), negative, budget),
                                     negative(count), budget);
}

/// From the left, each with the number's sign.
Items digitsOf(Outcome number) {
    Items digits;
    do {
        digits.push_back(number % 10);
        number /= 10;
    } while (number != 0);
    std::ranges::reverse(digits);
    return digits;
}

Outcome sumAt(std::span<const Outcome> positions, const Items& items, Budget& budget) {
    budget.spend(static_cast<double>(positions.size()) * kItemWork);
    kernel::Wide sum = 0;
    for (const Outcome position : positions) {
        if (position >= 1 && position <= std::ssize(items)) {
            sum += items[static_cast<std::size_t>(position - 1)];
        }
    }
    return kernel::narrowed(sum);
}

Value picked(const Value& positions, const Value& from, bool highestFirst, Budget& budget) {
    if (positions.pool() != nullptr) {
        fail(say::kDiceAsPosition);
    }
    if (from.items() != nullptr) {
        return sumAt(positions.listed(), *from.items(), budget);
    }
    if (from.pool() != nullptr) {
        return Value::ofDie(sumAtPositions({&from, 1}, positions.listed(), highestFirst, budget),
                            budget);
    }
    budget.spend(kernel::kStepWork / 4);
    Items digits = digitsOf(*from.number());
    if (!highestFirst) {
        std::ranges::reverse(digits);
    }
    return sumAt(positions.listed(), digits, budget);
}

} // namespace

Outcome calculate(Operator op, Outcome left, Outcome right) {
    if (op == Operator::Power) {
        return power(left, right);
    }
    return op == Operator::Divide && right == 0 ? 0 : kernel::calculate(inKernel(op), left, right);
}

Value applied(Operator op, const Value& left, const Value& right, const Settings& settings,
              Budget& budget) {
    if (left.number() != nullptr && right.number() != nullptr && op <= Operator::Power) {
        if (op == Operator::Power && *right.number() < 0) {
            fail(say::kNegativePower);
        }
        return calculate(op, *left.number(), *right.number());
    }
    if (left.isEmptyDie() || right.isEmptyDie()) {
        return withEmptyDie(op, left, right, budget);
    }
    if (op == Operator::Dice) {
        return rolled(left, right, budget);
    }
    if (op == Operator::At) {
        return picked(left, right, settings.highestFirst, budget);
    }
    if (left.pool() != nullptr || right.pool() != nullptr) {
        return Value::ofDie(oddsOf(op, left.odds(budget), right.odds(budget), budget), budget);
    }
    return isComparison(op) ? compared(op, left, right, budget)
                            : calculate(op, left.total(budget), right.total(budget));
}

Value applied(Operator prefix, const Value& value, Budget& budget) {
    const Pool* pool = value.pool();
    switch (prefix) {
    case Operator::Dice:
        return rolled(1, value, budget);
    case Operator::Negate:
        return negated(value, budget);
    case Operator::Not:
        if (pool != nullptr) {
            return Value::ofDie(kernel::mapped(value.odds(budget), std::logical_not{}, budget),
                                budget);
        }
        return value.total(budget) == 0 ? 1 : 0;
    case Operator::Length:
        if (pool != nullptr) {
            return value.isEmptyDie() ? 0 : pool->count;
        }
        return value.items() != nullptr ? std::ssize(*value.items())
                                        : std::ssize(digitsOf(*value.number()));
    default:
        return value;
    }
}

} // namespace alea::program
