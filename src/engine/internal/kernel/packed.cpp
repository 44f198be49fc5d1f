#include "engine/internal/kernel/packed.h"

#include <algorithm>
#include <utility>

namespace alea::kernel {
namespace {

using Sum = std::span<mp_limb_t>;

/// For fewer limbs than this, a call of GMP costs more than its loop saves.
constexpr std::size_t kShortBlock = 8;

Limbs digitsOf(const mpz_class& number) {
    return {mpz_limbs_read(number.get_mpz_t()), mpz_size(number.get_mpz_t())};
}

/// What does not fit in `sum` is lost.
inline void addMultiple(Sum sum, Limbs source, mp_limb_t factor, bool negative) {
    const mp_size_t length = std::min(std::ssize(source), std::ssize(sum));
    const mp_limb_t carry =
        factor == 1
            ? (negative ? mpn_sub_n : mpn_add_n)(sum.data(), sum.data(), source.data(), length)
            : (negative ? mpn_submul_1 : mpn_addmul_1)(sum.data(), source.data(), length, factor);
    const Sum rest = sum.subspan(static_cast<std::size_t>(length));
    if (carry != 0 && !rest.empty()) {
        (negative ? mpn_sub_1 : mpn_add_1)(rest.data(), rest.data(), std::ssize(rest), carry);
    }
}

inline void addMultiple(Sum sum, Limbs source, const mpz_class& factor) {
    const std::size_t limbs = std::min(mpz_size(factor.get_mpz_t()), sum.size());
    for (std::size_t i = 0; i < limbs; ++i) {
        addMultiple(sum.subspan(i), source,
                    mpz_getlimbn(factor.get_mpz_t(), static_cast<mp_size_t>(i)), sgn(factor) < 0);
    }
}

} // namespace

void Packed::reserve(std::size_t slots, const mpz_class& total) {
    limbs_.reserve(slots * mpz_size(total.get_mpz_t()));
}

void Packed::widen(const mpz_class& total) {
    const std::size_t narrow = std::exchange(width_, mpz_size(total.get_mpz_t()));
    if (narrow == width_) {
        return;
    }
    const std::size_t slots = limbs_.size() / narrow;
    limbs_.resize(slots * width_);
    for (std::size_t slot = slots; slot-- > 0;) {
        for (std::size_t i = width_; i-- > 0;) {
            limbs_[slot * width_ + i] = i < narrow ? limbs_[slot * narrow + i] : 0;
        }
    }
}

void Packed::negate() {
    mpn_neg(limbs_.data(), limbs_.data(), std::ssize(limbs_));
}

void Packed::add(std::size_t slot, Limbs other, const mpz_class& factor) {
    if (slot * width_ < limbs_.size()) {
        addMultiple(Sum(limbs_).subspan(slot * width_), other, factor);
    }
}

void Packed::add(std::size_t slot, const mpz_class& weight) {
    addMultiple(Sum(limbs_).subspan(slot * width_), digitsOf(weight), 1, false);
}

void Packed::divide(std::size_t period, mp_limb_t ratio) {
    const std::size_t block = period * width_;
    if (block < kShortBlock) {
        mp_limb_t carry = 0;
        for (std::size_t i = block; i < limbs_.size(); ++i) {
            const __uint128_t sum = __uint128_t{limbs_[i - block]} * ratio + limbs_[i] + carry;
            limbs_[i] = static_cast<mp_limb_t>(sum);
            carry = static_cast<mp_limb_t>(sum >> GMP_NUMB_BITS);
        }
        return;
    }
    for (std::size_t start = block; start < limbs_.size(); start += block) {
        addMultiple(Sum(limbs_).subspan(start), limbs().subspan(start - block, block), ratio,
                    false);
    }
}

void Packed::addWithin(std::size_t slot, std::size_t step, std::span<const mpz_class> factors,
                       const mpz_class& weight) {
    const Limbs digits = digitsOf(weight);
    // As wide as a slot, so that a factor of one limb leaves no carry to pass on.
    std::vector<mp_limb_t> padded(width_);
    std::ranges::copy(digits.first(std::min(digits.size(), width_)), padded.begin());
    const auto width = static_cast<mp_size_t>(width_);
    std::size_t start = slot * width_;
    for (std::size_t i = 0; i < factors.size() && start < limbs_.size(); ++i) {
        const mpz_srcptr factor = factors[i].get_mpz_t();
        if (mpz_size(factor) != 1) {
            addMultiple(Sum(limbs_).subspan(start, width_), digits, factors[i]);
        } else if (mpz_sgn(factor) < 0) {
            mpn_submul_1(&limbs_[start], padded.data(), width, mpz_getlimbn(factor, 0));
        } else {
            mpn_addmul_1(&limbs_[start], padded.data(), width, mpz_getlimbn(factor, 0));
        }
        start += step * width_;
    }
}

void Packed::accumulateWithin() {
    for (std::size_t start = width_; start < limbs_.size(); start += width_) {
        mpn_add_n(&limbs_[start], &limbs_[start], &limbs_[start - width_],
                  static_cast<mp_size_t>(width_));
    }
}

Slots Packed::unpacked(Budget& budget) const {
    const double each = copyWork(static_cast<double>(width_ * GMP_NUMB_BITS));
    Slots slots(limbs_.size() / width_);
    for (std::size_t i = 0; i < slots.size(); ++i) {
        budget.spend(each);
        mpz_t view;
        mpz_set(slots[i].get_mpz_t(),
                mpz_roinit_n(view, &limbs_[i * width_], static_cast<mp_size_t>(width_)));
    }
    return slots;
}

} // namespace alea::kernel
