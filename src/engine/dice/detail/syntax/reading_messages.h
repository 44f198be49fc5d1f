#pragma once

#include "engine/text/detail/catalogue.h"

/// The phrases that read a dice formula back. Each takes whole phrases as its arguments.
namespace alea::msg::reading {

inline constexpr auto kPlain = ALEA_TEXT("reading", "%1");
inline constexpr auto kBracketed = ALEA_TEXT("reading", "(%1)");
inline constexpr auto kList = ALEA_TEXT("reading", "%1; %2");

// Dice. In the "Rolled" forms, %1 is the formula that gives the number of dice.
inline constexpr auto kDice = ALEA_PLURAL("reading", "%n dice with %1", "%n die with %1");
inline constexpr auto kRolledDice = ALEA_TEXT("reading", "%1 dice with %2");
inline constexpr auto kSides = ALEA_PLURAL("reading", "%n sides", "%n side");
inline constexpr auto kRolledSides = ALEA_TEXT("reading", "%1 sides");
inline constexpr auto kFateFaces = ALEA_TEXT("reading", "the Fate faces -1, 0 and 1");
inline constexpr auto kDigitFaces = ALEA_TEXT("reading", "tens and units from 1 to 6 (11 to 66)");
inline constexpr auto kListedFaces = ALEA_TEXT("reading", "the faces {%1}");
inline constexpr auto kFaceRange = ALEA_TEXT("reading", "%1 to %2");
inline constexpr auto kWeightedFace = ALEA_TEXT("reading", "%1 with weight %2");
inline constexpr auto kGroup = ALEA_TEXT("reading", "the totals of {%1}");

// Conditions
inline constexpr auto kBelow = ALEA_TEXT("reading", "less than %1");
inline constexpr auto kOrLess = ALEA_TEXT("reading", "%1 or less");
inline constexpr auto kAbove = ALEA_TEXT("reading", "more than %1");
inline constexpr auto kOrMore = ALEA_TEXT("reading", "%1 or more");
inline constexpr auto kTopFace = ALEA_TEXT("reading", "the top face");

// Modifiers. %1 is the pool so far.
inline constexpr auto kKeepHighest =
    ALEA_PLURAL("reading", "%1, keeping the highest %n", "%1, keeping the highest");
inline constexpr auto kKeepLowest =
    ALEA_PLURAL("reading", "%1, keeping the lowest %n", "%1, keeping the lowest");
inline constexpr auto kDropHighest =
    ALEA_PLURAL("reading", "%1, dropping the highest %n", "%1, dropping the highest");
inline constexpr auto kDropLowest =
    ALEA_PLURAL("reading", "%1, dropping the lowest %n", "%1, dropping the lowest");
inline constexpr auto kExplode = ALEA_TEXT("reading", "%1, exploding on %2 into further dice");
inline constexpr auto kCompound =
    ALEA_TEXT("reading", "%1, exploding on %2 and adding into the same die");
inline constexpr auto kExplodeOnce = ALEA_TEXT("reading", "%1, exploding once on %2");
inline constexpr auto kRerollOnce = ALEA_TEXT("reading", "%1, re-rolling %2 once");
inline constexpr auto kRerollUntil =
    ALEA_TEXT("reading", "%1, re-rolling %2 until something else shows");
inline constexpr auto kCapped =
    ALEA_PLURAL("reading", "%1 (at most %n times in all)", "%1 (at most once in all)");
inline constexpr auto kTotal = ALEA_TEXT("reading", "the total of %1");
inline constexpr auto kAddToEach = ALEA_TEXT("reading", "%1, adding %2 to each");
inline constexpr auto kRaise = ALEA_TEXT("reading", "%1, raising each to at least %2");
inline constexpr auto kLower = ALEA_TEXT("reading", "%1, lowering each to at most %2");
inline constexpr auto kCount = ALEA_TEXT("reading", "%1, counting those that show %2");
inline constexpr auto kCountLessFailures =
    ALEA_TEXT("reading", "%1, counting those that show %2 and subtracting those that show %3");

// Operators and functions
inline constexpr auto kOr = ALEA_TEXT("reading", "%1 or %2");
inline constexpr auto kAnd = ALEA_TEXT("reading", "%1 and %2");
inline constexpr auto kNot = ALEA_TEXT("reading", "not %1");
inline constexpr auto kEqual = ALEA_TEXT("reading", "%1 equals %2");
inline constexpr auto kUnequal = ALEA_TEXT("reading", "%1 differs from %2");
inline constexpr auto kLess = ALEA_TEXT("reading", "%1 is less than %2");
inline constexpr auto kAtMost = ALEA_TEXT("reading", "%1 is at most %2");
inline constexpr auto kGreater = ALEA_TEXT("reading", "%1 is more than %2");
inline constexpr auto kAtLeast = ALEA_TEXT("reading", "%1 is at least %2");
inline constexpr auto kTruth = ALEA_TEXT("reading", "1 if %1, otherwise 0");
inline constexpr auto kNonZero = ALEA_TEXT("reading", "%1 is not 0");
inline constexpr auto kPlus = ALEA_TEXT("reading", "%1 plus %2");
inline constexpr auto kMinus = ALEA_TEXT("reading", "%1 minus %2");
inline constexpr auto kTimes = ALEA_TEXT("reading", "%1 times %2");
inline constexpr auto kDividedDown = ALEA_TEXT("reading", "%1 divided by %2 (rounded down)");
inline constexpr auto kDividedUp = ALEA_TEXT("reading", "%1 divided by %2 (rounded up)");
inline constexpr auto kDividedNearest =
    ALEA_TEXT("reading", "%1 divided by %2 (rounded to the nearest, halves up)");
inline constexpr auto kDividedToZero =
    ALEA_TEXT("reading", "%1 divided by %2 (rounded towards zero)");
inline constexpr auto kNegative = ALEA_TEXT("reading", "the negative of %1");
inline constexpr auto kAbsolute = ALEA_TEXT("reading", "the absolute value of %1");
inline constexpr auto kLowestOf = ALEA_TEXT("reading", "the lowest of {%1}");
inline constexpr auto kHighestOf = ALEA_TEXT("reading", "the highest of {%1}");
inline constexpr auto kIf = ALEA_TEXT("reading", "if %1, then %2, otherwise %3");
inline constexpr auto kRepeat =
    ALEA_PLURAL("reading", "the sum of %n separate rolls of %1", "%n roll of %1");
inline constexpr auto kRolledRepeat = ALEA_TEXT("reading", "the sum of %1 separate rolls of %2");
inline constexpr auto kLet = ALEA_TEXT("reading", "with %1 as one roll of %2: %3");

} // namespace alea::msg::reading
