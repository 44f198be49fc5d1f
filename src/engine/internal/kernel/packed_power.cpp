#include "engine/internal/kernel/multiplier.h"
#include "engine/internal/kernel/polynomial.h"

#include <algorithm>
#include <utility>

namespace alea::kernel {
namespace {

/// Those of a Multiplier with two runs of equal weights.
constexpr double kFewestPasses = 5;

/// An explosion's weights grow from the highest outcome down, so that way its ratio is whole.
std::vector<Multiplier::Term> termsFromTheTop(const Histogram& odds, std::uint64_t stride) {
    std::vector<Multiplier::Term> terms;
    terms.reserve(odds.size());
    for (std::size_t i = odds.size(); i-- > 0;) {
        terms.push_back(
            {(odds.offset(odds.size() - 1) - odds.offset(i)) / stride, odds.weights[i]});
    }
    return terms;
}

Packed powerOf(const Multiplier& die, std::size_t lastSlot, std::size_t times,
               const mpz_class& dieTotal, Budget& budget) {
    mpz_class total = 1;
    Packed power(1, total);
    Packed next(0, total);
    const mpz_class lastTotal = raised(dieTotal, static_cast<std::int64_t>(times));
    power.reserve(lastSlot * times + 1, lastTotal);
    next.reserve(lastSlot * times + 1, lastTotal);
    power.add(0, 1);
    for (std::size_t rolls = 1; rolls <= times; ++rolls) {
        // The slots are only as wide as the rolls so far need.
        total *= dieTotal;
        power.widen(total);
        next.reset(0);
        next.widen(total);
        next.reset(lastSlot * rolls + 1);
        die.multiply(power, next, budget);
        std::swap(power, next);
    }
    return power;
}

} // namespace

std::optional<Slots> packedPower(const Histogram& odds, std::size_t times, std::uint64_t stride,
                                 double workToBeat, Budget& budget) {
    const Shape shape = odds.shape(stride);
    const auto costWith = [&](double passes) {
        return packedPowerCost(shape, static_cast<double>(times), passes);
    };
    if (costWith(std::min(shape.count, kFewestPasses)).work >= workToBeat) {
        return std::nullopt;
    }
    const Multiplier die(termsFromTheTop(odds, stride), budget);
    const Cost cost = costWith(die.passes());
    if (cost.work >= workToBeat) {
        return std::nullopt;
    }
    budget.require(cost);
    Slots slots = powerOf(die, odds.offset(odds.size() - 1) / stride, times, odds.total, budget)
                      .unpacked(budget);
    std::ranges::reverse(slots);
    return slots;
}

} // namespace alea::kernel
