#include "engine/internal/kernel/ways_to_end.h"

namespace alea::kernel {

WaysToEnd::WaysToEnd(const mpz_class& weight, const mpz_class& worse, int dice, int kept,
                     Budget& budget)
    : dropped_(static_cast<unsigned>(dice - kept)), kept_(static_cast<unsigned>(kept)),
      weight_(weight), notBetter_(weight + worse), choices_(binomial(dice, kept)) {
    const double faceBits = bitsOf(notBetter_);
    const double bits = faceBits * dice;
    stepWork_ = waysStepWork(faceBits, dice);
    budget.pay({kStepWork + 2 * multiplyWork(bits, bits), bits / 2});
    rolls_ = raised(notBetter_, dropped_);
    excess_ = raised(worse, dropped_ + 1);
}

const mpz_class& WaysToEnd::next(Budget& budget) {
    budget.spend(stepWork_);
    const auto scale = [](mpz_class& number, unsigned numerator, unsigned denominator) {
        number *= numerator;
        mpz_divexact_ui(number.get_mpz_t(), number.get_mpz_t(), denominator);
    };
    ++showing_;
    rolls_ *= notBetter_;
    rolls_ -= excess_;
    excess_ *= weight_;
    scale(excess_, dropped_ + showing_, showing_);
    scale(choices_, kept_ - showing_ + 1, dropped_ + showing_);
    ways_ = choices_ * rolls_;
    return ways_;
}

} // namespace alea::kernel
