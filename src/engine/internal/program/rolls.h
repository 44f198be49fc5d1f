#pragma once

#include "engine/internal/program/value.h"

namespace alea::program {

/// Steps through the sorted rolls of like dice, or through the hands of a deck.
class Rolls {
public:
    /// Starts at the first roll. The pool must have faces, and outlive this.
    Rolls(const Pool& pool, bool highestFirst, Budget& budget);

    [[nodiscard]] const Items& items() const { return items_; }
    [[nodiscard]] const mpz_class& weight() const { return weights_.back(); }
    /// False after the last roll.
    bool next();

private:
    /// Gives the dice from `die` on the first faces that they can have, from `face` on.
    void fill(std::size_t die, std::size_t face);

    const Pool& pool_;
    bool highestFirst_;
    Budget& budget_;
    Budget::Hold hold_;
    double stepWork_;
    /// For each face, how many dice can show it or a later one.
    std::vector<std::size_t> room_;
    /// The face of each die, counted in position order.
    std::vector<std::size_t> faces_;
    Items items_;
    /// The ways to roll the first 0, 1, 2... dice.
    std::vector<mpz_class> weights_;
};

/// The number of a pool's sorted rolls; for a hand, at most that.
[[nodiscard]] double rollCount(const Pool& pool);

/// The values that an expanded argument takes, with their weights.
struct Cases {
    std::vector<Value> values = {};
    std::vector<mpz_class> weights = {};
    /// Or, unlisted, every roll of this pool.
    std::optional<Value> rollsOf = std::nullopt;
};

[[nodiscard]] Cases casesOfSum(const Histogram& sum, Budget& budget);

/// All that a function's body can learn of a roll.
struct View {
    /// For each, the sum of the dice at these positions.
    std::vector<Items> positions;
    /// For each, the sum of what the dice score. It has the score of each face.
    std::vector<Items> scores;
};

/// One face for all that score alike.
[[nodiscard]] Histogram mergedFaces(const Histogram& faces, const std::vector<Items>& scores,
                                    Budget& budget);

/// One roll for all that look alike.
[[nodiscard]] Cases casesInView(const Value& pool, View view, bool highestFirst, Budget& budget);

} // namespace alea::program
