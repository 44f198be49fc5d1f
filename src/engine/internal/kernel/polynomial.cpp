#include "engine/internal/kernel/polynomial.h"

#include <utility>

namespace alea::kernel {
namespace {

std::vector<std::size_t> slotsOf(const Histogram& odds, std::uint64_t stride) {
    std::vector<std::size_t> slots(odds.size());
    for (std::size_t i = 0; i < slots.size(); ++i) {
        slots[i] = stride == 1 ? odds.offset(i) : odds.offset(i) / stride;
    }
    return slots;
}

} // namespace

Histogram fromSlots(Slots slots, Outcome lowest, std::uint64_t stride, mpz_class total) {
    Histogram odds{{}, std::move(slots), std::move(total)};
    odds.outcomes.reserve(odds.weights.size());
    for (std::size_t slot = 0; slot < odds.weights.size(); ++slot) {
        if (sgn(odds.weights[slot]) != 0) {
            if (odds.size() != slot) {
                odds.weights[odds.size()].swap(odds.weights[slot]);
            }
            odds.outcomes.push_back(
                static_cast<Outcome>(static_cast<std::uint64_t>(lowest) + slot * stride));
        }
    }
    odds.weights.resize(odds.size());
    checkOutcomeCount(static_cast<double>(odds.size()));
    return odds;
}

Slots schoolbookProduct(const Histogram& a, const Histogram& b, std::uint64_t stride,
                        Budget& budget) {
    const std::vector<std::size_t> slotsA = slotsOf(a, stride);
    const std::vector<std::size_t> slotsB = slotsOf(b, stride);
    const double row = static_cast<double>(b.size()) * multiplyWork(a.bits(), b.bits());
    Slots product(slotsA.back() + slotsB.back() + 1);
    budget.spend(kStepWork + static_cast<double>(product.size()) * copyWork(a.bits() + b.bits()));
    for (std::size_t i = 0; i < a.size(); ++i) {
        budget.spend(row);
        for (std::size_t j = 0; j < b.size(); ++j) {
            mpz_addmul(product[slotsA[i] + slotsB[j]].get_mpz_t(), a.weights[i].get_mpz_t(),
                       b.weights[j].get_mpz_t());
        }
    }
    return product;
}

Slots slidingProduct(const Histogram& odds, std::size_t width, std::uint64_t stride,
                     Budget& budget) {
    const std::vector<std::size_t> slots = slotsOf(odds, stride);
    const double each = copyWork(odds.bits()) + 2 * addWork(odds.bits());
    Slots product;
    product.reserve(slots.back() + width);
    mpz_class window;
    std::size_t entering = 0;
    std::size_t leaving = 0;
    for (std::size_t k = 0; k < slots.back() + width; ++k) {
        budget.spend(each);
        if (entering < slots.size() && slots[entering] == k) {
            window += odds.weights[entering++];
        }
        if (slots[leaving] + width == k) {
            window -= odds.weights[leaving++];
        }
        product.push_back(window);
    }
    return product;
}

// For the n-th power a of p: k p[0] a[k] is the sum, over j >= 1, of ((n+1) j - k) p[j] a[k-j].
Slots recurrentPower(const Histogram& odds, std::size_t times, std::uint64_t stride,
                     Budget& budget) {
    const std::vector<std::size_t> slots = slotsOf(odds, stride);
    const double each = static_cast<double>(odds.size() + 3) *
                        multiplyWork(odds.bits() * static_cast<double>(times), odds.bits());
    Slots power(slots.back() * times + 1);
    power[0] = raised(odds.weights[0], static_cast<std::int64_t>(times));
    mpz_class sum;
    mpz_class factor;
    for (std::size_t k = 1; k < power.size(); ++k) {
        budget.spend(each);
        sum = 0;
        for (std::size_t j = 1; j < slots.size() && slots[j] <= k; ++j) {
            // The array's length bounds these.
            factor =
                odds.weights[j] * (static_cast<int>((times + 1) * slots[j]) - static_cast<int>(k));
            mpz_addmul(sum.get_mpz_t(), power[k - slots[j]].get_mpz_t(), factor.get_mpz_t());
        }
        factor = odds.weights[0] * static_cast<int>(k);
        mpz_divexact(power[k].get_mpz_t(), sum.get_mpz_t(), factor.get_mpz_t());
    }
    return power;
}

} // namespace alea::kernel
