#pragma once

#include "engine/internal/kernel/histogram.h"

#include <span>

namespace alea::kernel {

/// The fast way to run the Horner schemes of a keep, where each die that stays is worth a fixed
/// score and the scores lie close together. A polynomial is one long integer with a weight in
/// every `width` limbs, so a term of a product is one pass of GMP and allocates nothing.
class PackedSum {
public:
    [[nodiscard]] static bool suits(const Histogram& scores, int kept);

    /// For sums of `kept` of the scores, whose weights stay within `total`.
    PackedSum(const Histogram& scores, int kept, const mpz_class& total, Budget& budget);

    /// For each k from 1, adds ways[k - 1] times the sum of k dice that are worth `score` and of
    /// kept - k rolls of `better`.
    void add(const Histogram& better, Outcome score, std::span<const mpz_class> ways);

    /// Once all that was added amounts to `total`.
    [[nodiscard]] Histogram take() const;

private:
    [[nodiscard]] std::size_t slotOf(Outcome score) const;

    Budget& budget_;
    Budget::Hold hold_;
    Outcome lowestScore_;
    Outcome lowestSum_;
    std::uint64_t stride_;
    mpz_class total_;
    std::size_t width_;
    std::vector<mp_limb_t> sum_;
};

} // namespace alea::kernel
