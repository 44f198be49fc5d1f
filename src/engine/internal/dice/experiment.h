#pragma once

#include "engine/dice/formula.h"
#include "engine/random/generator.h"

#include <array>

namespace alea::dice {

inline constexpr int kMaxExperimentRolls = 10'000'000;
/// The runs of misses after which a hit might be thought due.
inline constexpr std::array kDrySpells{1, 5, 10};

/// So many hits in so many tries.
struct Score {
    int hits = 0;
    int tries = 0;

    /// Needs a try.
    [[nodiscard]] Probability share() const { return {hits, tries}; }
    friend bool operator==(const Score&, const Score&) = default;
};

/// What an experiment's rolls say about one target.
struct Tally {
    Score all;
    /// As the rolls added up, at a few hundred places that end with `all`.
    std::vector<Score> course;
    /// The rolls that followed at least so many misses, for each of kDrySpells.
    std::array<Score, kDrySpells.size()> afterMisses;
    /// The rolls cut into series of one length, of which those with any hit count as one.
    Score series;
};

/// Real rolls of a formula, all of which are kept so that any target can be counted afterwards.
/// A seed gives the same rolls however they are asked for. Copies share the rolls that they have.
class Experiment {
public:
    Experiment(Formula formula, Distribution distribution, std::uint64_t seed);

    /// Rolls `count` times, or until `goesOn`, which it asks now and then, says no.
    /// A refusal leaves the rolls as they were.
    [[nodiscard]] Result<void> roll(int count, const std::function<bool()>& goesOn = {});

    [[nodiscard]] int size() const { return size_; }
    /// How often each of the distribution's outcomes came.
    [[nodiscard]] const std::vector<int>& counts() const { return counts_; }
    [[nodiscard]] const Roll& last() const { return *last_; }

    [[nodiscard]] Tally tally(Comparison comparison, Outcome target, int seriesLength) const;

private:
    /// Indices of outcomes.
    using Batch = std::vector<std::uint32_t>;

    Formula formula_;
    Distribution distribution_;
    Generator generator_;
    std::vector<std::shared_ptr<const Batch>> batches_;
    std::vector<int> counts_;
    std::shared_ptr<const Roll> last_ = std::make_shared<const Roll>();
    int size_ = 0;
};

/// Two standard deviations of the share of hits in so many rolls, for plotting only.
[[nodiscard]] double shareMargin(double chance, double rolls);

} // namespace alea::dice
