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

inline constexpr auto kAtListLine = ALEA_TEXT("list", "Line %1: %2");
inline constexpr auto kListNotText = ALEA_TEXT(
    "list",
    "This is not plain text. Save the list as CSV or text, or copy its cells and paste them.");
inline constexpr auto kListLength =
    ALEA_TEXT("list", "A list needs %1 to %2 entries, one a line. This one has %3.");
inline constexpr auto kListTooLong = ALEA_TEXT("list", "A wheel takes at most %1 entries.");
inline constexpr auto kOpenQuote =
    ALEA_TEXT("list", "A quotation mark opens here and never closes.");
inline constexpr auto kNoWeight = ALEA_TEXT(
    "list",
    "“%1” has no weight, though other lines have one. Give a weight on every line or on none.");
inline constexpr auto kTooManyCells = ALEA_TEXT(
    "list",
    "There is more here than a name and a weight. Put a name that holds a separator in straight quotation marks, or add a header with the columns Name and Weight.");
inline constexpr auto kWhichIsWeight = ALEA_TEXT(
    "list",
    "Either “%1” or “%2” could be the weight. Add a header with the columns Name and Weight.");
inline constexpr auto kWeightOrFace = ALEA_TEXT(
    "list",
    "The number in “%1” could be a weight, a face of a die or part of the name. Write a name, a comma and a weight, or number the faces without gaps.");
inline constexpr auto kNoFaces = ALEA_TEXT(
    "list", "Each line of a table needs a face or a range and a name, such as “1-3 Wolves”.");
inline constexpr auto kFacesBackwards =
    ALEA_TEXT("list", "The range from %1 to %2 runs backwards.");
inline constexpr auto kFaceTwice = ALEA_TEXT("list", "The face %1 is already given on line %2.");
inline constexpr auto kFaceMissing = ALEA_TEXT("list", "No line gives the face %1.");
inline constexpr auto kFaceOffDice = ALEA_TEXT("list", "%1 gives %2 to %3, never %4.");
inline constexpr auto kWhichDice = ALEA_TEXT(
    "list",
    "The table starts at %1, not at 1. If several dice are added for it, name them on the first line, such as “2d6”.");
inline constexpr auto kTableDiceTooLarge =
    ALEA_TEXT("list", "%1 has more outcomes than a wheel can hold.");
inline constexpr auto kSkippedHeading =
    ALEA_TEXT("list", "Line %1, “%2”, was read as a heading, not as an entry.");
inline constexpr auto kSkippedTotal =
    ALEA_TEXT("list", "Line %1, “%2”, was read as the sum of the weights, not as an entry.");
inline constexpr auto kNumbersAreWeights = ALEA_TEXT(
    "list",
    "The numbers 1 to %1 were read as weights. If they only count the lines, put “d%1” on the first line.");
inline constexpr auto kWeightedByDice =
    ALEA_TEXT("list", "Each entry has the chance that %1 gives its faces.");

} // namespace alea::msg
