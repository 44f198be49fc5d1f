#include "engine/internal/kernel/packed_sum.h"

#include "engine/internal/kernel/polynomial.h"
#include "engine/internal/kernel/refusal.h"

#include <algorithm>
#include <utility>

namespace alea::kernel {
namespace {

using Limbs = std::span<mp_limb_t>;

struct Term {
    /// The limb at which its slot starts.
    std::size_t start = 0;
    mpz_class factor;
};

/// The terms of the polynomial times 1 - x, which are few where weights come in equal runs.
std::vector<Term> differencesOf(const std::vector<Term>& terms, std::size_t width) {
    std::vector<Term> differences;
    for (const Term& term : terms) {
        if (differences.empty() || differences.back().start != term.start) {
            differences.push_back(term);
        } else if (mpz_cmpabs(differences.back().factor.get_mpz_t(), term.factor.get_mpz_t()) ==
                   0) {
            differences.back().start += width;
            continue;
        } else {
            differences.back().factor += term.factor;
        }
        differences.push_back({term.start + width, -term.factor});
    }
    return differences;
}

/// Adds modulo the length of `sum`, so the factor may be negative.
void addMultiple(Limbs sum, Limbs source, const mpz_class& factor) {
    const bool negative = factor < 0;
    const std::size_t limbs = std::min(mpz_size(factor.get_mpz_t()), sum.size());
    for (std::size_t i = 0; i < limbs; ++i) {
        const std::size_t length = std::min(source.size(), sum.size() - i);
        const mp_limb_t carry = (negative ? mpn_submul_1 : mpn_addmul_1)(
            &sum[i], source.data(), static_cast<mp_size_t>(length),
            mpz_getlimbn(factor.get_mpz_t(), static_cast<mp_size_t>(i)));
        if (const Limbs rest = sum.subspan(i + length); !rest.empty()) {
            (negative ? mpn_sub_1 : mpn_add_1)(rest.data(), rest.data(),
                                               static_cast<mp_size_t>(rest.size()), carry);
        }
    }
}

/// Divides by 1 - x: each slot takes on the one before it.
void accumulate(Limbs limbs, std::size_t width) {
    __uint128_t carry = 0;
    for (std::size_t i = width; i < limbs.size(); ++i) {
        carry += __uint128_t{limbs[i]} + limbs[i - width];
        limbs[i] = static_cast<mp_limb_t>(carry);
        carry >>= GMP_NUMB_BITS;
    }
}

} // namespace

bool PackedSum::suits(const Histogram& scores, int kept) {
    const Shape shape = scores.shape(scores.stride());
    return shape.length <= 8 * shape.count && shape.length * kept <= kMaxOutcomes;
}

PackedSum::PackedSum(const Histogram& scores, int kept, const mpz_class& total, Budget& budget)
    : budget_(budget), hold_(budget), lowestScore_(scores.outcomes.front()),
      lowestSum_(calculate(Operator::Multiply, lowestScore_, kept)),
      stride_(std::max<std::uint64_t>(scores.stride(), 1)), total_(total),
      width_(mpz_size(total.get_mpz_t())) {
    std::ignore = calculate(Operator::Multiply, scores.outcomes.back(), kept);
    const std::size_t slots = slotOf(scores.outcomes.back()) * static_cast<std::size_t>(kept) + 1;
    hold_.add(static_cast<double>(3 * slots * width_ * sizeof(mp_limb_t)));
    sum_.resize(slots * width_);
}

void PackedSum::add(const Histogram& better, Outcome score, std::span<const mpz_class> ways) {
    const std::size_t face = slotOf(score);
    const std::size_t low = better.empty() ? face : std::min(face, slotOf(better.outcomes.front()));
    const std::size_t high = better.empty() ? face : std::max(face, slotOf(better.outcomes.back()));
    std::vector<Term> terms;
    terms.reserve(better.size());
    for (std::size_t i = 0; i < better.size(); ++i) {
        terms.push_back({(slotOf(better.outcomes[i]) - low) * width_, better.weights[i]});
    }
    budget_.spend(kStepWork + 2 * static_cast<double>(terms.size()) * copyWork(better.bits()));
    std::vector<Term> differences = differencesOf(terms, width_);
    const bool byDifferences = differences.size() + 1 < terms.size();
    if (byDifferences) {
        terms = std::move(differences);
    }

    mp_limb_t one = 1;
    std::vector<mp_limb_t> partial;
    std::vector<mp_limb_t> next;
    for (std::size_t k = 0; k < ways.size(); ++k) {
        next.assign((k * (high - low) + 1) * width_, 0);
        for (std::size_t i = 0; k > 0 && i < terms.size(); ++i) {
            const mpz_class& factor = terms[i].factor;
            budget_.spend(
                packedWork(static_cast<double>(partial.size() * mpz_size(factor.get_mpz_t()))));
            addMultiple(Limbs(next).subspan(terms[i].start), partial, factor);
        }
        if (byDifferences) {
            accumulate(next, width_);
        }
        budget_.spend(2 * packedWork(static_cast<double>(next.size())));
        addMultiple(Limbs(next).subspan(k * (face - low) * width_), {&one, 1}, ways[k]);
        partial.swap(next);
    }
    addMultiple(Limbs(sum_).subspan((face + (ways.size() - 1) * low) * width_), partial, 1);
}

Histogram PackedSum::take() const {
    Slots slots(sum_.size() / width_);
    budget_.spend(static_cast<double>(slots.size()) * copyWork(bitsOf(total_)));
    for (std::size_t i = 0; i < slots.size(); ++i) {
        mpz_import(slots[i].get_mpz_t(), width_, -1, sizeof(mp_limb_t), 0, 0, &sum_[i * width_]);
    }
    return fromSlots(std::move(slots), lowestSum_, stride_, total_);
}

std::size_t PackedSum::slotOf(Outcome score) const {
    return (static_cast<std::uint64_t>(score) - static_cast<std::uint64_t>(lowestScore_)) / stride_;
}

} // namespace alea::kernel
