#pragma once

#include "engine/dsa/attempt.h"
#include "engine/dsa/detail/roll_table.h"
#include "engine/dsa/odds.h"
#include "engine/internal/dsa/edition.h"

namespace alea::dsa::detail {

/// A fate point may re-roll this: a failure, but no botch.
[[nodiscard]] inline bool allowsFateReroll(Rules rules, const CheckOutcome& outcome) {
    return editionOf(rules).hasFatePoints && outcome.kind == CheckOutcome::Kind::Failure;
}

/// The re-rolls of DSA 5, worked out for all 8,000 rolls at once. For a check that can be tried.
class Rerolls {
public:
    explicit Rerolls(const Check& check);

    /// For a check with aptitude or incompetence.
    [[nodiscard]] CheckOdds oddsWithTrait() const;
    [[nodiscard]] Probability successWithFate() const;

    [[nodiscard]] std::vector<Reroll> traitChoices(const Faces& faces) const;
    [[nodiscard]] std::vector<Reroll> fateChoices(const Faces& faces) const;

private:
    /// By the set of dice rolled again, a bit for each: the ways to pass, of 8,000.
    using FateWays = std::array<ByRoll<int>, 8>;

    [[nodiscard]] FateWays fateWays() const;
    /// The ways to pass from each roll, of 8,000, with the best use of a fate point.
    [[nodiscard]] ByRoll<int> bestFateWays() const;
    /// By die: higher for a better chance to pass, and then for a better mean QS.
    [[nodiscard]] std::array<ByRoll<int>, 3> aptitudeMerits() const;
    /// The ways to end on each roll after the trait's re-roll, of 160,000.
    [[nodiscard]] ByRoll<int> waysAfterTrait() const;

    Traits traits_;
    Referee referee_;
    ByRoll<CheckOutcome> outcomes_;
    ByRoll<int> passes_;
};

} // namespace alea::dsa::detail
