#pragma once

#include "engine/internal/kernel/arithmetic.h"

#include <cstdint>
#include <span>
#include <vector>

namespace alea {
class Generator;
}

namespace alea::dice::detail {

// The notation is a front end of the kernel, and speaks in its terms.
using namespace kernel;

/// A test of one die against a number. The faces that meet it are always adjacent.
struct Condition {
    /// Any comparison but Unequal.
    Operator relation = Operator::Equal;
    Outcome number = 0;

    [[nodiscard]] bool holds(Outcome face) const {
        return calculateWide(relation, face, number) != 0;
    }
};

/// The faces first..last, each of the same weight.
struct FaceRun {
    Outcome first = 0;
    Outcome last = 0;
    std::int64_t weight = 1;

    [[nodiscard]] std::int64_t size() const { return last - first + 1; }
};

/// A plain die. It holds runs of faces, so a million sides cost nothing to parse or to roll.
class Die {
public:
    /// The runs may overlap, and then their weights add up. Refuses more faces than a formula may
    /// have outcomes, and a total weight past 64 bits.
    explicit Die(const std::vector<FaceRun>& runs);

    /// Ascending and disjoint; none where no face has any weight.
    [[nodiscard]] const std::vector<FaceRun>& runs() const { return runs_; }
    [[nodiscard]] std::int64_t faceCount() const { return faceCount_; }
    [[nodiscard]] std::int64_t totalWeight() const { return totalWeight_; }
    [[nodiscard]] Outcome lowest() const { return runs_.front().first; }
    [[nodiscard]] Outcome highest() const { return runs_.back().last; }

    [[nodiscard]] Die only(Condition condition) const;
    [[nodiscard]] Die without(std::span<const Condition> conditions) const;

    [[nodiscard]] Outcome roll(Generator& generator) const;

private:
    std::vector<FaceRun> runs_;
    std::int64_t faceCount_ = 0;
    std::int64_t totalWeight_ = 0;
};

} // namespace alea::dice::detail
