#include "engine/internal/kernel/histogram.h"

#include "engine/internal/kernel/refusal.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace alea::kernel {
namespace {

constexpr double kMoveWork = 6;
constexpr double kTallyEntryBytes = 100;
constexpr double kNewEntryWork = 250;
/// A larger Tally outgrows the processor's cache.
constexpr std::size_t kCachedEntries = 50'000;

void addProduct(mpz_class& sum, const mpz_class& a, const mpz_class& b) {
    mpz_addmul(sum.get_mpz_t(), a.get_mpz_t(), b.get_mpz_t());
}

/// Sorts outcomes that are in any order, and joins equal ones.
Histogram inOrder(Histogram odds) {
    if (std::ranges::adjacent_find(odds.outcomes, std::greater_equal{}) == odds.outcomes.end()) {
        return odds;
    }
    std::vector<std::pair<Outcome, std::size_t>> order(odds.size());
    for (std::size_t i = 0; i < order.size(); ++i) {
        order[i] = {odds.outcomes[i], i};
    }
    std::sort(order.begin(), order.end());
    Histogram sorted;
    for (const auto& [outcome, index] : order) {
        sorted.append(outcome, std::move(odds.weights[index]));
    }
    return sorted;
}

} // namespace

double bitsOf(const mpz_class& number) {
    const auto [mantissa, exponent] = internal::magnitudeOf(number);
    // The chord under the logarithm is close enough, and exact at powers of two.
    return mantissa == 0 ? 0 : static_cast<double>(exponent) + 2 * mantissa - 2;
}

mpz_class binomial(int all, int chosen) {
    mpz_class ways;
    mpz_bin_uiui(ways.get_mpz_t(), static_cast<unsigned>(all), static_cast<unsigned>(chosen));
    return ways;
}

void checkOutcomeCount(double count) {
    if (count > kMaxOutcomes) {
        fail(msg::kernel::kTooManyOutcomes, {kMaxOutcomes});
    }
}

Histogram Histogram::single(Outcome outcome, const mpz_class& weight) {
    Histogram odds;
    odds.append(outcome, weight);
    return odds;
}

double Histogram::bits() const {
    return bitsOf(total);
}

double Histogram::bytes() const {
    return Shape{.count = static_cast<double>(size()), .bits = bits()}.bytes();
}

mpq_class Histogram::mean() const {
    mpz_class sum;
    for (std::size_t i = 0; i < size(); ++i) {
        sum += weights[i] * internal::toBig(outcomes[i]);
    }
    return mpq_class(sum) / total;
}

std::uint64_t Histogram::stride() const {
    std::uint64_t divisor = 0;
    for (std::size_t i = 1; i < size() && divisor != 1; ++i) {
        divisor = std::gcd(divisor, offset(i));
    }
    return divisor;
}

Shape Histogram::shape(std::uint64_t stride) const {
    const std::uint64_t lastSlot = stride == 0 ? 0 : offset(size() - 1) / stride;
    const bool even = lastSlot == size() - 1 &&
                      std::ranges::adjacent_find(weights, std::not_equal_to{}) == weights.end();
    return {static_cast<double>(size()), static_cast<double>(lastSlot) + 1, bits(), even};
}

void Histogram::append(Outcome outcome, mpz_class weight) {
    total += weight;
    if (!empty() && outcomes.back() == outcome) {
        weights.back() += weight;
    } else if (weight != 0) {
        outcomes.push_back(outcome);
        weights.push_back(std::move(weight));
    }
}

void Histogram::add(const Histogram& other, const mpz_class& factor, Budget& budget,
                    Outcome shift) {
    if (other.empty() || factor == 0) {
        return;
    }
    const Outcome lowest = calculate(Operator::Add, other.outcomes.front(), shift);
    std::ignore = calculate(Operator::Add, other.outcomes.back(), shift);
    const auto start = std::ranges::lower_bound(outcomes, lowest);
    std::size_t missing = 0;
    for (auto ours = start; const Outcome theirs : other.outcomes) {
        ours = std::find_if(ours, outcomes.end(), [&](Outcome o) { return o >= theirs + shift; });
        missing += ours == outcomes.end() || *ours != theirs + shift ? 1U : 0U;
    }
    addProduct(total, other.total, factor);
    const Shape grown{.count = static_cast<double>(size() + missing), .bits = bits()};
    checkOutcomeCount(grown.count);
    budget.pay({kStepWork + static_cast<double>(outcomes.end() - start) * kMoveWork +
                    static_cast<double>(missing) * copyWork(grown.bits) +
                    static_cast<double>(other.size()) * multiplyWork(other.bits(), bitsOf(factor)),
                grown.bytes() + other.bytes()});

    // Merges from the back, in place. The slots from `unread` up to `filled` hold zeros.
    std::size_t unread = size();
    std::size_t filled = size() + missing;
    outcomes.resize(filled);
    weights.resize(filled);
    for (std::size_t i = other.size(); i-- > 0;) {
        const Outcome outcome = other.outcomes[i] + shift;
        bool found = false;
        while (!found && unread > 0 && outcomes[unread - 1] >= outcome) {
            outcomes[--filled] = outcomes[--unread];
            weights[filled].swap(weights[unread]);
            found = outcomes[filled] == outcome;
        }
        if (!found) {
            outcomes[--filled] = outcome;
        }
        addProduct(weights[filled], other.weights[i], factor);
    }
}

void Histogram::scale(const mpz_class& factor, Budget& budget) {
    if (factor == 1) {
        return;
    }
    const double each = multiplyWork(bits(), bitsOf(factor)) + copyWork(bitsOf(factor));
    total *= factor;
    budget.require({static_cast<double>(size()) * each, bytes()});
    for (mpz_class& weight : weights) {
        budget.spend(each);
        weight *= factor;
    }
}

void Histogram::reduce(Budget& budget) {
    // The smallest weight is mostly 1, which settles it.
    mpz_class divisor = empty() ? total : *std::ranges::min_element(weights);
    for (std::size_t i = 0; i < size() && divisor != 1; ++i) {
        budget.spend(10 * multiplyWork(bits(), bitsOf(divisor)));
        divisor = gcd(divisor, weights[i]);
    }
    if (divisor > 1) {
        total /= divisor;
        for (mpz_class& weight : weights) {
            weight /= divisor;
        }
    }
}

Histogram mapped(Histogram odds, const std::function<Outcome(Outcome)>& map, Budget& budget) {
    budget.spend(static_cast<double>(odds.size()) * (kTallyWork + addWork(odds.bits())));
    std::ranges::transform(odds.outcomes, odds.outcomes.begin(), std::cref(map));
    return inOrder(std::move(odds));
}

Parts parted(Histogram odds, const std::function<bool(Outcome)>& test, Budget& budget) {
    budget.spend(static_cast<double>(odds.size()) * (kTallyWork + addWork(odds.bits())));
    Parts parts;
    for (std::size_t i = 0; i < odds.size(); ++i) {
        Histogram& part = test(odds.outcomes[i]) ? parts.met : parts.others;
        part.append(odds.outcomes[i], std::move(odds.weights[i]));
    }
    return parts;
}

void Tally::add(const Histogram& odds, const mpz_class& factor,
                const std::function<Outcome(Outcome)>& map) {
    addProduct(odds_.total, odds.total, factor);
    const double each = kTallyWork * (places_.size() > kCachedEntries ? 4 : 1) +
                        multiplyWork(odds.bits(), bitsOf(factor));
    const double bits = odds_.bits();
    for (std::size_t i = 0; i < odds.size(); ++i) {
        const Outcome outcome = map(odds.outcomes[i]);
        const std::size_t place = places_.numberOf({&outcome, 1});
        const bool isNew = place == odds_.size();
        if (isNew) {
            checkOutcomeCount(static_cast<double>(places_.size()));
            hold_.add(kTallyEntryBytes + bits / 8);
            odds_.outcomes.push_back(outcome);
            odds_.weights.emplace_back();
        }
        budget_.spend(isNew ? each + kNewEntryWork : each);
        addProduct(odds_.weights[place], odds.weights[i], factor);
    }
}

void Tally::scale(const mpz_class& factor) {
    hold_.add(static_cast<double>(odds_.size()) * bitsOf(factor) / 8);
    odds_.scale(factor, budget_);
}

Histogram Tally::take() {
    places_ = Numbering(1);
    return inOrder(std::exchange(odds_, {}));
}

void Mixture::add(const mpz_class& weight, const Histogram& odds) {
    if (odds.total == commonTotal_) {
        tally_.add(odds, weight);
        return;
    }
    budget_.spend(kStepWork + 10 * multiplyWork(bitsOf(commonTotal_), odds.bits()));
    const mpz_class growth = odds.total / gcd(commonTotal_, odds.total);
    tally_.scale(growth);
    commonTotal_ *= growth;
    tally_.add(odds, weight * (commonTotal_ / odds.total));
}

} // namespace alea::kernel
