#include "engine/internal/kernel/packed.h"

#include <algorithm>

namespace alea::kernel {
namespace {

using Sum = std::span<mp_limb_t>;

Limbs digitsOf(const mpz_class& number) {
    return {mpz_limbs_read(number.get_mpz_t()), mpz_size(number.get_mpz_t())};
}

/// What does not fit in `sum` is lost.
void addMultiple(Sum sum, Limbs source, mp_limb_t factor, bool negative) {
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

void addMultiple(Sum sum, Limbs source, const mpz_class& factor) {
    const std::size_t limbs = std::min(mpz_size(factor.get_mpz_t()), sum.size());
    for (std::size_t i = 0; i < limbs; ++i) {
        addMultiple(sum.subspan(i), source,
                    mpz_getlimbn(factor.get_mpz_t(), static_cast<mp_size_t>(i)), sgn(factor) < 0);
    }
}

} // namespace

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
    for (std::size_t start = block; start < limbs_.size(); start += block) {
        addMultiple(Sum(limbs_).subspan(start), limbs().subspan(start - block, block), ratio,
                    false);
    }
}

void Packed::addWithin(std::size_t slot, const mpz_class& weight, const mpz_class& factor) {
    addMultiple(Sum(limbs_).subspan(slot * width_, width_), digitsOf(weight), factor);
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
