#pragma once

#include "engine/internal/kernel/histogram.h"

namespace alea::kernel {

/// Counts the rolls in which the last die that stays shows one face, where dice are kept from one
/// end. Each count leaves out the weights of the dice that beat the face.
class WaysToEnd {
public:
    /// The faces that it beats weigh `worse`.
    WaysToEnd(const mpz_class& weight, const mpz_class& worse, int dice, int kept, Budget& budget);

    /// The rolls in which one of the dice that stay shows the face, then two, and so on.
    const mpz_class& next(Budget& budget);

private:
    unsigned dropped_;
    unsigned kept_;
    unsigned showing_ = 0;
    mpz_class weight_;
    mpz_class notBetter_;
    /// Of the dice that do not beat the face: the rolls in which at most `dropped_` are worse, and
    /// those that one more worse die would spoil.
    mpz_class rolls_;
    mpz_class excess_;
    /// The ways to pick the dice that beat the face.
    mpz_class choices_;
    mpz_class ways_;
    double stepWork_;
};

} // namespace alea::kernel
