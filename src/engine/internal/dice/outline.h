#pragma once

#include "engine/dice/formula.h"

#include <map>

namespace alea::dice {

/// As much of a die as it takes to draw it.
struct DieShape {
    /// Each face counts as often as its weight. 0 where the sides are rolled.
    std::int64_t sides = 0;
    Outcome lowest = 0;
    Outcome highest = 0;

    friend bool operator==(const DieShape&, const DieShape&) = default;
};

/// What a formula's text tells without any odds.
struct Outline {
    struct Term {
        /// The "dice" of a group and of a re-rolled total are totals of other terms.
        enum class Kind { Dice, Digits, Group, RerolledTotal };

        Kind kind = Kind::Dice;
        DieShape shape = {};
        /// Those of a group.
        std::vector<Span> members = {};
    };

    /// The formula proper, without a pasted command or comment.
    Span body;
    /// It asks a question, and gives 1 for yes and 0 for no.
    bool isCondition = false;
    /// By their start and length.
    std::map<std::pair<std::size_t, std::size_t>, Term> terms;

    [[nodiscard]] const Term& termAt(Span span) const {
        return terms.at({span.start, span.length});
    }
};

[[nodiscard]] Outline outlineOf(const Formula& formula);

} // namespace alea::dice
