#include "engine/internal/kernel/multiplier.h"

#include <utility>

namespace alea::kernel {
namespace {

/// A pattern with more terms than this is not looked for.
constexpr std::size_t kLongestPattern = 4;
/// A division goes block by block, so it is slower than a term.
constexpr std::size_t kDivisionPasses = 2;

} // namespace

Multiplier::Multiplier(std::vector<Term> terms, Budget& budget) : terms_(std::move(terms)) {
    expand(1, 1, budget);
    // The ends of a die break its pattern, so look in the middle.
    const std::size_t middle = terms_.size() / 2;
    for (std::size_t i = middle + 1; i <= middle + kLongestPattern && i < terms_.size(); ++i) {
        const mpz_class ratio = terms_[i].factor / terms_[middle].factor;
        if (sgn(ratio) > 0 && mpz_size(ratio.get_mpz_t()) == 1 &&
            expand(terms_[i].slot - terms_[middle].slot, ratio, budget)) {
            break;
        }
    }
}

bool Multiplier::expand(std::size_t period, const mpz_class& ratio, Budget& budget) {
    std::vector<Term> expanded;
    mpz_class factor;
    for (auto plain = terms_.begin(), moved = plain; moved != terms_.end();) {
        budget.spend(copyWork(static_cast<double>(mpz_size(factor.get_mpz_t()) * GMP_NUMB_BITS)));
        std::size_t slot = moved->slot + period;
        factor = 0;
        if (plain != terms_.end() && plain->slot <= slot) {
            slot = plain->slot;
            factor = (plain++)->factor;
        }
        if (moved->slot + period == slot) {
            mpz_submul(factor.get_mpz_t(), (moved++)->factor.get_mpz_t(), ratio.get_mpz_t());
        }
        if (sgn(factor) != 0) {
            expanded.push_back({slot, factor});
        }
    }
    if (expanded.size() + kDivisionPasses >= terms_.size()) {
        return false;
    }
    terms_ = std::move(expanded);
    divisors_.push_back({period, mpz_getlimbn(ratio.get_mpz_t(), 0)});
    return true;
}

double Multiplier::passes() const {
    std::size_t passes = kDivisionPasses * divisors_.size();
    for (const Term& term : terms_) {
        passes += mpz_size(term.factor.get_mpz_t());
    }
    return static_cast<double>(passes);
}

void Multiplier::multiply(const Packed& other, Packed& product, Budget& budget) const {
    for (const Term& term : terms_) {
        budget.spend(packedWork(
            static_cast<double>(other.limbs().size() * mpz_size(term.factor.get_mpz_t()))));
        product.add(term.slot, other.limbs(), term.factor);
    }
    for (const Divisor& divisor : divisors_) {
        budget.spend(kDivisionPasses * packedWork(static_cast<double>(product.limbs().size())));
        product.divide(divisor.period, divisor.ratio);
    }
}

} // namespace alea::kernel
