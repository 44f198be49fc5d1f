#pragma once

#include "engine/internal/kernel/polynomial.h"

#include <span>

namespace alea::kernel {

using Limbs = std::span<const mp_limb_t>;

/// A polynomial as one long integer with a weight in every `width` limbs, so that a term of a
/// product is one pass of GMP and allocates nothing. The integer wraps around at its length:
/// weights may be negative or too large on the way, if they fit in the end.
class Packed {
public:
    /// Zeros, with room for weights up to `total`.
    Packed(std::size_t slots, const mpz_class& total)
        : width_(mpz_size(total.get_mpz_t())), limbs_(slots * width_) {}

    [[nodiscard]] Limbs limbs() const { return limbs_; }
    [[nodiscard]] Limbs limbs(std::size_t slot, std::size_t slots) const {
        return limbs().subspan(slot * width_, slots * width_);
    }

    /// Starts anew with so many zeros.
    void reset(std::size_t slots) { limbs_.assign(slots * width_, 0); }
    void truncate(std::size_t slots) { limbs_.resize(slots * width_); }
    /// Sets memory aside for so many weights up to `total`.
    void reserve(std::size_t slots, const mpz_class& total);
    /// Makes room for weights up to a larger `total`. All weights must fit as they are.
    void widen(const mpz_class& total);
    void negate();
    /// Adds `factor` times another polynomial of this width, from `slot` on.
    void add(std::size_t slot, Limbs other, const mpz_class& factor);
    /// The weight must be positive.
    void add(std::size_t slot, const mpz_class& weight);
    /// Divides by 1 - ratio x^period.
    void divide(std::size_t period, mp_limb_t ratio);

    /// Adds `weight` times each factor, `step` slots apart, as far as there are slots. It wraps
    /// around within each slot, so that a negative weight borrows from no other.
    void addWithin(std::size_t slot, std::size_t step, std::span<const mpz_class> factors,
                   const mpz_class& weight);
    /// Divides by 1 - x, and wraps around within each slot too.
    void accumulateWithin();

    [[nodiscard]] Slots unpacked(Budget& budget) const;

private:
    std::size_t width_;
    std::vector<mp_limb_t> limbs_;
};

} // namespace alea::kernel
