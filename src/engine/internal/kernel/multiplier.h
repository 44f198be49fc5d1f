#pragma once

#include "engine/internal/kernel/packed.h"

namespace alea::kernel {

/// A die's polynomial as a quotient with few terms, since each term of a product costs a pass.
/// Times 1 - x, a run of equal weights leaves two terms. Times 1 - r x^s as well, so does a
/// pattern that returns every s slots with r times the weight, as that of an exploding die does.
class Multiplier {
public:
    struct Term {
        std::size_t slot = 0;
        mpz_class factor;
    };

    /// By ascending slots.
    Multiplier(std::vector<Term> terms, Budget& budget);

    /// Those over a Packed that one product takes.
    [[nodiscard]] double passes() const;

    /// `product` must hold zeros, and be long enough.
    void multiply(const Packed& other, Packed& product, Budget& budget) const;

private:
    /// 1 - ratio x^period.
    struct Divisor {
        std::size_t period = 1;
        mp_limb_t ratio = 1;
    };

    /// Expands the quotient by 1 - ratio x^period, if that saves passes.
    bool expand(std::size_t period, const mpz_class& ratio, Budget& budget);

    std::vector<Term> terms_;
    std::vector<Divisor> divisors_;
};

} // namespace alea::kernel
