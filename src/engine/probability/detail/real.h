#pragma once

#include "engine/probability/probability.h"

#include <mpfr.h>

namespace alea::detail {

/// An MPFR number. Computing twice, rounding down and then up, encloses an exact value.
class Real {
public:
    explicit Real(mpfr_prec_t precision) { mpfr_init2(value_, precision); }
    /// A bound on a chance: from below with MPFR_RNDD, from above with MPFR_RNDU.
    Real(const Probability& chance, mpfr_prec_t precision, mpfr_rnd_t direction) : Real(precision) {
        Real total(precision);
        mpfr_set_z(total, chance.total().get_mpz_t(), opposite(direction));
        mpfr_set_z(value_, chance.ways().get_mpz_t(), direction);
        mpfr_div(value_, value_, total, direction);
    }
    Real(const Real&) = delete;
    Real& operator=(const Real&) = delete;
    ~Real() { mpfr_clear(value_); }

    operator mpfr_ptr() { return value_; }

    [[nodiscard]] static mpfr_rnd_t opposite(mpfr_rnd_t direction) {
        return direction == MPFR_RNDD ? MPFR_RNDU : MPFR_RNDD;
    }

private:
    mpfr_t value_;
};

/// Nearly every rounding is settled at this precision.
inline constexpr mpfr_prec_t kFirstPrecision = 128;

[[nodiscard]] inline mpfr_prec_t bitsOf(const mpz_class& number) {
    return static_cast<mpfr_prec_t>(mpz_sizeinbase(number.get_mpz_t(), 2));
}

} // namespace alea::detail
