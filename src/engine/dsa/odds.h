#pragma once

#include "engine/dsa/verdict.h"
#include "engine/probability/probability.h"

#include <vector>

namespace alea::dsa {

/// The equally likely ways that a check can go, counted by outcome.
class CheckOdds {
public:
    struct Case {
        CheckOutcome outcome;
        int ways = 0;

        friend bool operator==(const Case&, const Case&) = default;
    };

    /// A certain failure.
    CheckOdds() = default;
    /// Each outcome stands at most once.
    explicit CheckOdds(std::vector<Case> cases);

    [[nodiscard]] const std::vector<Case>& cases() const { return cases_; }
    [[nodiscard]] int total() const { return total_; }

    /// Criticals included.
    [[nodiscard]] Probability success() const;
    [[nodiscard]] Probability critical() const;
    [[nodiscard]] Probability botch() const;
    /// The chance to pass with exactly, or with at least, these points left, TaP* or QS.
    [[nodiscard]] Probability exactly(int result) const;
    [[nodiscard]] Probability atLeast(int result) const;

private:
    std::vector<Case> cases_{{.outcome = {}, .ways = 1}};
    int total_ = 1;
};

#ifndef ALEA_WITHOUT_OLD_NAMES
using Odds = CheckOdds;
#endif

/// The odds of a check, with the re-roll of aptitude or incompetence and without a fate point.
[[nodiscard]] CheckOdds odds(const Check& check);

/// The chance to pass with one fate point and the best play. Outside DSA 5 the point adds nothing.
[[nodiscard]] Probability successWithFate(const Check& check);

struct ModifierChance {
    int modifier = 0;
    Probability success;
};

/// The chance to pass with each of these modifiers in place of the check's own.
[[nodiscard]] std::vector<ModifierChance> modifierCurve(const Check& check, Range modifiers);

/// What one more point would add to the chance to pass.
struct Gains {
    Probability value;
    /// By die. An attribute that two dice meet rises for both.
    std::array<Probability, 3> attributes;
};

[[nodiscard]] Gains oneMorePoint(const Check& check, const std::array<Attribute, 3>& attributes);

} // namespace alea::dsa
