#pragma once

#include "engine/dice/formula.h"

#include <map>

namespace alea::dice {

/// As much of a die as it takes to draw it.
struct DieShape {
    /// Each face counts as often as its weight. 0 for a group's total, which is no die.
    std::int64_t sides = 0;
    Outcome lowest = 0;
    Outcome highest = 0;

    friend bool operator==(const DieShape&, const DieShape&) = default;
};

/// What a formula's text tells without any odds.
struct Outline {
    /// The formula proper, without a pasted command or comment.
    Span body;
    /// It asks a question, and gives 1 for yes and 0 for no.
    bool isCondition = false;
    /// The dice of each term, by the place where it starts.
    std::map<std::size_t, DieShape> shapes;

    [[nodiscard]] DieShape shapeOf(const RolledTerm& term) const;
};

[[nodiscard]] Outline outlineOf(const Formula& formula);

} // namespace alea::dice
