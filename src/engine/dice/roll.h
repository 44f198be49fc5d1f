#pragma once

#include "engine/probability/distribution.h"
#include "engine/text/message.h"

#include <string>
#include <vector>

namespace alea::dice {

/// One die of a roll, or one total of a group such as `{d8, d6}kh1`.
struct RolledDie {
    /// What it is worth after all modifiers.
    Outcome value = 0;
    /// The face that stands, before any bound; after `!!`, then each face added into it.
    std::vector<Outcome> faces;
    /// The faces that re-rolls threw away, in order.
    std::vector<Outcome> rerolled;
    bool kept = true;
    bool exploded = false;
    /// An explosion of the die before it brought it in.
    bool added = false;
    /// In a counted pool: 1 for a success, -1 for a failure, 0 for neither or both.
    int score = 0;

    friend bool operator==(const RolledDie&, const RolledDie&) = default;
};

/// One dice term or group as it fell. Inside `repeat` a term falls several times.
struct RolledTerm {
    /// The term as it is written, and its place in the formula.
    std::string text;
    Span span;
    std::vector<RolledDie> dice;
    /// The value counts successes and is no sum.
    bool counted = false;
    Outcome value = 0;

    friend bool operator==(const RolledTerm&, const RolledTerm&) = default;
};

struct Roll {
    Outcome total = 0;
    /// In the order rolled; a group follows its members.
    std::vector<RolledTerm> terms;
    /// False if the record stops early, which it does after some 20,000 dice.
    bool complete = true;

    friend bool operator==(const Roll&, const Roll&) = default;
};

} // namespace alea::dice
