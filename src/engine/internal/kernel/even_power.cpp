#include "engine/internal/kernel/polynomial.h"

#include <bit>

namespace alea::kernel {
namespace {

static_assert(GMP_NUMB_BITS == 64);

struct Multiple {
    const mpz_class& number;
    /// Of at most 32 bits.
    mp_limb_t factor;

    [[nodiscard]] Wide limb(std::size_t index) const {
        return Wide{mpz_getlimbn(number.get_mpz_t(), static_cast<mp_size_t>(index))} * factor;
    }
};

/// Modulo 2^64, by Newton's method: each step doubles the five bits that are right at first.
mp_limb_t inverseOf(mp_limb_t odd) {
    mp_limb_t inverse = (3 * odd) ^ 2;
    for (int step = 0; step < 4; ++step) {
        inverse *= 2 - odd * inverse;
    }
    return inverse;
}

/// (a + b - c) / divisor, which must be whole and positive, with no number larger than that of `a`.
/// An exact division waits for each limb, and in one pass with it the products fill those waits.
void setQuotient(mpz_class& quotient, Multiple a, Multiple b, Multiple c, mp_limb_t divisor) {
    const int twos = std::countr_zero(divisor);
    const mp_limb_t odd = divisor >> twos;
    const mp_limb_t inverse = inverseOf(odd);
    const std::size_t size = mpz_size(a.number.get_mpz_t()) + 1;
    mp_limb_t* const limbs = mpz_limbs_write(quotient.get_mpz_t(), static_cast<mp_size_t>(size));
    Wide carry = 0;
    for (std::size_t i = 0; i < size; ++i) {
        carry += a.limb(i) + b.limb(i) - c.limb(i);
        limbs[i] = static_cast<mp_limb_t>(carry) * inverse;
        carry = (carry >> 64) - ((Wide{limbs[i]} * odd) >> 64);
    }
    if (twos > 0) {
        mpn_rshift(limbs, limbs, static_cast<mp_size_t>(size), static_cast<unsigned>(twos));
    }
    mpz_limbs_finish(quotient.get_mpz_t(), static_cast<mp_size_t>(size));
}

} // namespace

// With n dice of s sides, and terms of a negative index 0:
// k a[k] = (n+k-1) a[k-1] + (ns-n+s+1-k) a[k-s-1] - (ns+s-k) a[k-s].
// The weights rise up to the middle, and no factor is beyond a few times the limit on outcomes.
Slots evenPower(std::size_t sides, std::size_t dice, Budget& budget) {
    const std::size_t last = dice * (sides - 1);
    Slots ways(last + 1);
    ways.front() = ways.back() = 1;
    const double bits = bitsOf(internal::toBig(sides)) * static_cast<double>(dice);
    const double each = 2 * copyWork(bits) + 6 * multiplyWork(bits, 0);
    const mpz_class zero;
    for (std::size_t k = 1; k <= last / 2; ++k) {
        setQuotient(ways[k], {ways[k - 1], dice + k - 1},
                    {k > sides ? ways[k - sides - 1] : zero, last + sides + 1 - k},
                    {k >= sides ? ways[k - sides] : zero, dice * sides + sides - k}, k);
        ways[last - k] = ways[k];
        budget.spend(each);
    }
    return ways;
}

} // namespace alea::kernel
