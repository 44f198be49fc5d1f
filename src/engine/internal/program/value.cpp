#include "engine/internal/program/value.h"

#include "engine/internal/kernel/combine.h"
#include "engine/internal/kernel/hand.h"
#include "engine/internal/kernel/numbering.h"
#include "engine/internal/program/limits.h"

#include <algorithm>

namespace alea::program {
namespace {

constexpr double kValueBytes = 100;
constexpr double kNewValueWork = 50;
constexpr double kSortWork = 40;

} // namespace

Sequence::Sequence(Items all, Budget& budget)
    : items(std::move(all)),
      hold(budget, kValueBytes + static_cast<double>(items.capacity() * sizeof(Outcome))) {
    budget.spend(kNewValueWork + static_cast<double>(items.size()) * kItemWork);
}

Pool::Pool(Histogram weights, int size, bool drawn, Budget& budget)
    : faces(std::move(weights)), count(size), isHand(drawn), budget_(budget),
      hold_(budget, 2 * kValueBytes + faces.bytes()) {
    budget.spend(kernel::kStepWork);
}

const Histogram& Pool::sum() const {
    if (count == 1 || faces.empty()) {
        return faces;
    }
    if (!sum_) {
        Histogram sum = isHand ? kernel::sumOfHand(faces, count, budget_)
                               : kernel::repeated(faces, count, budget_);
        hold_.add(sum.bytes());
        sum_ = std::move(sum);
    }
    return *sum_;
}

std::uint64_t Pool::hash() const {
    if (!hash_) {
        auto hash = static_cast<std::uint64_t>(count);
        for (std::size_t i = 0; i < faces.size(); ++i) {
            hash = kernel::mixedHash(hash, static_cast<std::uint64_t>(faces.outcomes[i]));
            hash = kernel::mixedHash(hash, mpz_getlimbn(faces.weights[i].get_mpz_t(), 0));
        }
        hash_ = hash;
    }
    return *hash_;
}

Value Value::ofItems(Items items, Budget& budget) {
    Value value;
    value.content_ = std::make_shared<const Sequence>(std::move(items), budget);
    return value;
}

Value Value::ofDice(Histogram faces, Outcome count, Budget& budget) {
    if (count > kMaxDice) {
        fail(say::kTooManyDice, {kMaxDice});
    }
    Value value;
    value.content_ =
        std::make_shared<const Pool>(std::move(faces), static_cast<int>(count), false, budget);
    return value;
}

Value Value::ofDie(Histogram faces, Budget& budget) {
    return ofDice(std::move(faces), 1, budget);
}

Value Value::ofHand(Histogram deck, int count, Budget& budget) {
    Value value;
    value.content_ = std::make_shared<const Pool>(std::move(deck), count, true, budget);
    return value;
}

Outcome Value::total(Budget& budget) const {
    if (number() != nullptr) {
        return *number();
    }
    budget.spend(static_cast<double>(items()->size()) * kItemWork);
    kernel::Wide sum = 0;
    for (const Outcome item : *items()) {
        sum += item;
    }
    return kernel::narrowed(sum);
}

Histogram Value::odds(Budget& budget) const {
    return pool() != nullptr ? copyOf(pool()->sum(), budget) : Histogram::single(total(budget));
}

std::uint64_t Value::hash() const {
    if (pool() != nullptr) {
        return pool()->hash();
    }
    std::uint64_t hash = content_.index() + 1;
    for (const Outcome item : listed()) {
        hash = kernel::mixedHash(hash, static_cast<std::uint64_t>(item));
    }
    return hash;
}

double Value::bytes() const {
    if (number() != nullptr) {
        return sizeof(Value);
    }
    return kValueBytes + (pool() != nullptr
                              ? kValueBytes + pool()->faces.bytes()
                              : static_cast<double>(items()->size() * sizeof(Outcome)));
}

bool operator==(const Value& a, const Value& b) {
    if (a.content_ == b.content_) {
        return true;
    }
    if (a.items() != nullptr && b.items() != nullptr) {
        return *a.items() == *b.items();
    }
    return a.pool() != nullptr && b.pool() != nullptr && a.pool()->count == b.pool()->count &&
           a.pool()->isHand == b.pool()->isHand && a.pool()->faces == b.pool()->faces;
}

Histogram facesOf(std::span<const Outcome> items, Budget& budget) {
    budget.spend(static_cast<double>(items.size()) * (kSortWork + kernel::copyWork(0)));
    Items sorted(items.begin(), items.end());
    std::ranges::sort(sorted);
    Histogram faces;
    for (const Outcome item : sorted) {
        faces.append(item, 1);
    }
    return faces;
}

Histogram copyOf(const Histogram& odds, Budget& budget) {
    budget.pay({static_cast<double>(odds.size()) * kernel::copyWork(odds.bits()), odds.bytes()});
    return odds;
}

} // namespace alea::program
