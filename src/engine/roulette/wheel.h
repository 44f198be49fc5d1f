#pragma once

#include "engine/probability/probability.h"
#include "engine/random/generator.h"
#include "engine/text/numbers.h"

#include <vector>

namespace alea::roulette {

inline constexpr Range kWheelSizes{2, 500};
inline constexpr Range kWheelWeights{0, 1'000'000};

/// Equal rays, clockwise from 12 o'clock. Each entry owns as many neighbouring rays as it weighs.
class Wheel {
public:
    /// Refuses a size or a weight out of range, and weights that are all zero.
    [[nodiscard]] static Result<Wheel> make(std::vector<int> weights);

    [[nodiscard]] int size() const { return static_cast<int>(weights_.size()); }
    [[nodiscard]] const std::vector<int>& weights() const { return weights_; }
    [[nodiscard]] int weight(int entry) const { return weights_[static_cast<std::size_t>(entry)]; }
    [[nodiscard]] Probability chance(int entry) const { return {weight(entry), rays()}; }

    [[nodiscard]] int rays() const { return ends_.back(); }
    [[nodiscard]] int firstRay(int entry) const;
    [[nodiscard]] int entryAt(int ray) const;
    [[nodiscard]] int drawRay(Generator& generator) const;

    friend bool operator==(const Wheel&, const Wheel&) = default;

private:
    explicit Wheel(std::vector<int> weights);

    std::vector<int> weights_;
    /// For each entry, the ray after its last.
    std::vector<int> ends_;
};

} // namespace alea::roulette
