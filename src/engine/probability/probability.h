#pragma once

#include <gmpxx.h>

#include <compare>

namespace alea {

/// An exact chance: `ways` of `total`. It stays unreduced, since "6 of 36" is what a player counts
/// and reducing numbers of thousands of digits is slow.
class Probability {
public:
    Probability() = default;
    /// Needs 0 <= ways <= total and total > 0.
    Probability(mpz_class ways, mpz_class total);
    /// Implicit, so that rule code can work in fractions.
    Probability(const mpq_class& fraction);

    [[nodiscard]] const mpz_class& ways() const { return ways_; }
    [[nodiscard]] const mpz_class& total() const { return total_; }
    [[nodiscard]] bool isImpossible() const { return ways_ == 0; }
    [[nodiscard]] bool isCertain() const { return ways_ == total_; }

    [[nodiscard]] Probability complement() const;
    [[nodiscard]] mpq_class reduced() const;

    /// For plotting only. A chance below about 1e-308 gives 0, where log10() still works.
    [[nodiscard]] double toDouble() const;
    [[nodiscard]] double log10() const;

    friend bool operator==(const Probability& a, const Probability& b);
    friend std::strong_ordering operator<=>(const Probability& a, const Probability& b);

private:
    mpz_class ways_ = 0;
    mpz_class total_ = 1;
};

} // namespace alea
