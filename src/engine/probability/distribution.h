#pragma once

#include "engine/probability/probability.h"

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

namespace alea {

using Outcome = std::int64_t;

/// How a roll is held against a target.
enum class Comparison { Exactly, AtLeast, AtMost };

/// The exact chances of whole-number outcomes. It is immutable: copies share their storage, and
/// any thread may read it.
class Distribution {
public:
    /// 0 for certain.
    Distribution();
    /// Needs one or more strictly ascending outcomes, each with a positive weight, and the sum of
    /// those weights.
    Distribution(std::vector<Outcome> outcomes, std::vector<mpz_class> weights, mpz_class total);

    /// The outcomes that can happen, ascending.
    [[nodiscard]] std::span<const Outcome> outcomes() const;
    [[nodiscard]] std::size_t size() const { return outcomes().size(); }
    [[nodiscard]] Outcome min() const { return outcomes().front(); }
    [[nodiscard]] Outcome max() const { return outcomes().back(); }

    /// The ways, out of total(), to roll outcomes()[index].
    [[nodiscard]] mpz_class weight(std::size_t index) const;
    [[nodiscard]] const mpz_class& total() const;

    /// For any target, possible or not. The first AtLeast, AtMost or percentile() passes over all
    /// weights once; later calls take a few dozen additions.
    [[nodiscard]] Probability chance(Comparison comparison, Outcome target) const;

    /// The lowest outcome that at least `percent` (0 to 100) of all rolls do not exceed.
    [[nodiscard]] Outcome percentile(int percent) const;

    /// The chance at each of outcomes(), for plotting only. The time does not grow with the
    /// length of the weights.
    [[nodiscard]] std::vector<double> plot(Comparison comparison) const;
    /// The same as decimal logarithms, which are finite even where plot() underflows to 0.
    [[nodiscard]] std::vector<double> plotLog10(Comparison comparison) const;

    /// Equal chances, whatever the totals.
    friend bool operator==(const Distribution& a, const Distribution& b);

private:
    struct Storage;
    std::shared_ptr<const Storage> storage_;
};

} // namespace alea
