#pragma once

#include "engine/text/detail/catalogue.h"

namespace alea::msg {

inline constexpr auto kEntryCount = ALEA_TEXT("roulette", "The number of entries");
inline constexpr auto kNumberCount = ALEA_TEXT("roulette", "The count of numbers in a game");
inline constexpr auto kWeight = ALEA_TEXT("roulette", "A weight");
inline constexpr auto kGameWeight = ALEA_TEXT("roulette", "A weight in a game");
inline constexpr auto kAllZero =
    ALEA_TEXT("roulette", "At least one weight must be 1 or more, or nothing can be drawn.");
inline constexpr auto kBadDist =
    ALEA_TEXT("roulette", "With %1 numbers, dist must be 1 to %1 digits from 0 to 9, not “%2”.");

inline constexpr auto kBid = ALEA_TEXT("roulette", "A bid");
inline constexpr auto kBidTaken =
    ALEA_TEXT("roulette", "%1 is already taken. Bid any other number from 0 to %2.");
inline constexpr auto kBidStands =
    ALEA_TEXT("roulette", "The house has answered your bid of %1, so it stands. Spin the wheel.");
inline constexpr auto kNoBid = ALEA_TEXT("roulette", "Bid a number from 0 to %1 first.");

inline constexpr auto kBadEntryName =
    ALEA_TEXT("roulette", "A name must be one line of 1 to %1 characters.");
inline constexpr auto kLastEntry =
    ALEA_TEXT("roulette", "“%1” is the last entry left. Put the others back to go on.");

inline constexpr auto kAllHaveWon =
    ALEA_TEXT("roulette", "Everyone has won. Put the winners back to go on.");
inline constexpr auto kUnfinishedText =
    ALEA_TEXT("roulette", "The text of this wheel is unfinished. Mend or discard it to spin.");
inline constexpr auto kTooFewForTeams =
    ALEA_TEXT("roulette", "%1 teams need at least %1 entries, and %2 are present.");
inline constexpr auto kTeamCount = ALEA_TEXT("roulette", "The number of teams");

inline constexpr auto kAtListLine = ALEA_TEXT("list", "Line %1: %2");
inline constexpr auto kListNotText = ALEA_TEXT(
    "list",
    "This is not plain text. Save the list as CSV or text, or copy its cells and paste them.");
inline constexpr auto kListLength =
    ALEA_TEXT("list", "A list needs %1 to %2 entries, one a line. This one has %3.");
inline constexpr auto kListTooLong = ALEA_TEXT("list", "A wheel takes at most %1 entries.");
inline constexpr auto kListTooLarge = ALEA_TEXT(
    "list", "A wheel takes at most %1 entries, from a list of at most %2 lines and %3 cells.");
inline constexpr auto kListTooHeavy = ALEA_TEXT("list", "A list may have at most %1 MB.");
inline constexpr auto kListIsJson = ALEA_TEXT(
    "list", "This is JSON, not a list. Give one entry a line, or cells from a spreadsheet.");
inline constexpr auto kListIsSource = ALEA_TEXT(
    "list",
    "This is source text, such as HTML, XML or a program. Give one entry a line, or cells from a spreadsheet.");
inline constexpr auto kNoWeight = ALEA_TEXT(
    "list",
    "“%1” has no weight, though other lines have one. Give a weight on every line or on none.");
inline constexpr auto kBadListWeight =
    ALEA_TEXT("list", "“%1” is no weight. Write one such as 3, 0.5, 25% or 1/6.");
inline constexpr auto kNotPercent = ALEA_TEXT(
    "list",
    "“%1” has no %, though other lines have one. Give percentages on every line or on none.");
inline constexpr auto kThousandsOrDecimal = ALEA_TEXT(
    "list",
    "“%1” could be thousands or a decimal. Write thousands without a separator, or a decimal with another number of digits.");
inline constexpr auto kWeightsTooFine = ALEA_TEXT(
    "list", "This weight cannot be kept exactly: as whole numbers, the weights would pass %1.");
inline constexpr auto kTooManyCells = ALEA_TEXT(
    "list",
    "This line has more cells than the header. Put a name that holds a comma in straight quotation marks.");
inline constexpr auto kNoFaces = ALEA_TEXT(
    "list", "Each line of a table needs a face or a range and a name, such as “1-3 Wolves”.");
inline constexpr auto kFacesBackwards =
    ALEA_TEXT("list", "The range from %1 to %2 runs backwards.");
inline constexpr auto kFaceTwice = ALEA_TEXT("list", "The face %1 is already given on line %2.");
inline constexpr auto kFaceMissing = ALEA_TEXT("list", "No line gives the face %1.");
inline constexpr auto kFaceOffDice = ALEA_TEXT("list", "%1 gives %2 to %3, never %4.");
inline constexpr auto kOpenRange =
    ALEA_TEXT("list", "“%1” has an open end, so name the dice of this table, such as “2d6”.");
inline constexpr auto kBadTableDice = ALEA_TEXT("list", "The dice “%1”: %2");

inline constexpr auto kSkippedHeading =
    ALEA_TEXT("list", "Line %1, “%2”, was read as a heading, not as an entry.");
inline constexpr auto kSkippedTotal =
    ALEA_TEXT("list", "Line %1, “%2”, was read as the sum of the weights, not as an entry.");
inline constexpr auto kSkippedHeadings = ALEA_TEXT(
    "list", "Several lines were read as headings, not as entries. The last is line %1, “%2”.");
inline constexpr auto kOnlyFirstTable =
    ALEA_TEXT("list", "The table ends on line %1. What follows it was left out.");
inline constexpr auto kNumbersInNames = ALEA_TEXT(
    "list", "Numbers such as that in “%1” were read as part of the name, not as weights.");
inline constexpr auto kNumbersAsWeights =
    ALEA_TEXT("list", "Numbers such as that in “%1” were read as weights.");
inline constexpr auto kWhichIsWeight =
    ALEA_TEXT("list", "Several columns hold numbers. Column %1 was read as the weights.");
inline constexpr auto kNumbersCountLines =
    ALEA_TEXT("list", "The numbers %1 to %2 were taken to count the lines, not as weights.");
inline constexpr auto kFacesTakenAsEqual = ALEA_TEXT(
    "list", "The faces start at %1 and no dice are named, so each face has the same chance.");
inline constexpr auto kDiceAssumed =
    ALEA_TEXT("list", "The faces start at %1 and no dice are named, so %2 was assumed.");
inline constexpr auto kPercentSum =
    ALEA_TEXT("list", "The percentages add up to %1%, so each was taken as a share of that.");

} // namespace alea::msg
