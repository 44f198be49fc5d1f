#pragma once

#include "engine/internal/big_integer.h"
#include "engine/internal/kernel/arithmetic.h"
#include "engine/internal/kernel/budget.h"
#include "engine/internal/kernel/numbering.h"

#include <functional>
#include <vector>

namespace alea::kernel {

/// A distribution in the making, or a part of one, which may be empty. Read as a polynomial, with
/// outcomes for exponents and weights for coefficients, a sum of rolls is a product.
struct Histogram {
    /// Strictly ascending.
    std::vector<Outcome> outcomes;
    /// All positive.
    std::vector<mpz_class> weights;
    /// The sum of the weights.
    mpz_class total;

    [[nodiscard]] static Histogram single(Outcome outcome, const mpz_class& weight = 1);

    [[nodiscard]] std::size_t size() const { return outcomes.size(); }
    [[nodiscard]] bool empty() const { return outcomes.empty(); }
    [[nodiscard]] double bits() const;
    [[nodiscard]] double bytes() const;
    [[nodiscard]] mpq_class mean() const;

    /// The greatest common divisor of the distances between outcomes; 0 if there are none.
    [[nodiscard]] std::uint64_t stride() const;
    /// In an array with slots at that distance, which must divide stride().
    [[nodiscard]] Shape shape(std::uint64_t stride) const;
    /// The distance from the lowest outcome.
    [[nodiscard]] std::uint64_t offset(std::size_t index) const {
        return static_cast<std::uint64_t>(outcomes[index]) -
               static_cast<std::uint64_t>(outcomes[0]);
    }

    /// Adds to the highest outcome or above it. A weight of 0 is left out.
    void append(Outcome outcome, mpz_class weight);
    /// Adds `factor` times the weights of `other`, at its outcomes plus `shift`.
    void add(const Histogram& other, const mpz_class& factor, Budget& budget, Outcome shift = 0);
    void scale(const mpz_class& factor, Budget& budget);
    /// Divides the weights by what they have in common.
    void reduce(Budget& budget);

    friend bool operator==(const Histogram&, const Histogram&) = default;
};

[[nodiscard]] double bitsOf(const mpz_class& number);
using internal::raised;
[[nodiscard]] mpz_class binomial(int all, int chosen);

/// Refuses more outcomes than a result may have.
void checkOutcomeCount(double count);

[[nodiscard]] Histogram mapped(Histogram odds, const std::function<Outcome(Outcome)>& map,
                               Budget& budget);

struct Parts {
    Histogram met;
    Histogram others;
};
[[nodiscard]] Parts parted(Histogram odds, const std::function<bool(Outcome)>& test,
                           Budget& budget);

/// Collects weights whose outcomes come in any order.
class Tally {
public:
    explicit Tally(Budget& budget) : budget_(budget), hold_(budget) {}

    /// Adds `factor` times the weights of `odds`, each at the outcome that `map` gives.
    void add(const Histogram& odds, const mpz_class& factor,
             const std::function<Outcome(Outcome)>& map = std::identity{});
    void scale(const mpz_class& factor);
    [[nodiscard]] Histogram take();

private:
    Budget& budget_;
    Budget::Hold hold_;
    /// Not yet in order.
    Histogram odds_;
    Numbering places_{1};
};

/// One of several rolls, whose totals may differ, picked by weight.
class Mixture {
public:
    explicit Mixture(Budget& budget) : budget_(budget), tally_(budget) {}

    void add(const mpz_class& weight, const Histogram& odds);
    [[nodiscard]] Histogram take() { return tally_.take(); }

private:
    Budget& budget_;
    Tally tally_;
    /// The least common multiple of the totals so far.
    mpz_class commonTotal_ = 1;
};

} // namespace alea::kernel
