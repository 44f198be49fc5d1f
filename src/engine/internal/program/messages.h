#pragma once

#include "engine/text/detail/catalogue.h"

namespace alea::msg::program {

inline constexpr auto kAtPlace = ALEA_TEXT("program", "In line %1, column %2: %3");

// Text
inline constexpr auto kNotText = ALEA_TEXT("program", "The program is not text in UTF-8.");
inline constexpr auto kOpenComment =
    ALEA_TEXT("program", "This comment never ends. Close it with another \\.");
inline constexpr auto kOpenText =
    ALEA_TEXT("program", "This text never ends. Close it with another \".");
inline constexpr auto kExpected = ALEA_TEXT("program", "“%1” should stand here.");
inline constexpr auto kNeverClosed = ALEA_TEXT("program", "This “%1” is never closed.");
inline constexpr auto kExpectedValue =
    ALEA_TEXT("program", "A number, dice, a variable, a sequence or a call should stand here.");
inline constexpr auto kExpectedStatement = ALEA_TEXT(
    "program",
    "“%1” cannot stand here. A statement starts with output, function, if, loop, set or result, or with a variable and a colon.");
inline constexpr auto kExpectedVariable =
    ALEA_TEXT("program", "A variable in capitals, such as N, should stand here.");
inline constexpr auto kExpectedText =
    ALEA_TEXT("program", "A text in double quotes should stand here.");
inline constexpr auto kExpectedType =
    ALEA_TEXT("program", "A parameter's type is n for a number, s for a sequence or d for dice.");
inline constexpr auto kBadFunctionName = ALEA_TEXT(
    "program",
    "A function's name is made of words in small letters other than “d”, and of parameters in capitals. Its body follows in { }.");
inline constexpr auto kNotInFunction = ALEA_TEXT("program", "“%1” cannot stand inside a function.");
inline constexpr auto kResultOutside = ALEA_TEXT(
    "program", "“result” can only stand inside a function. To show a value, write “output”.");
inline constexpr auto kResultNotLast =
    ALEA_TEXT("program", "Nothing can follow a result in its block.");
inline constexpr auto kLegacy = ALEA_TEXT(
    "program", "Alea does not run “legacy” formulas. Write it as formula \"…\" in table notation.");

// Slips
inline constexpr auto kWriteInstead = ALEA_TEXT("program", "Write “%1” instead of “%2”.");
inline constexpr auto kNeedsOutput =
    ALEA_TEXT("program", "To see its odds, write “output” before it: %1");
inline constexpr auto kTableNotation =
    ALEA_TEXT("program", "“%1” is table notation. In a program, write %2");
inline constexpr auto kCapitalVariable =
    ALEA_TEXT("program", "A variable's name has only capitals and _, as in %1.");
inline constexpr auto kAssignWithColon =
    ALEA_TEXT("program", "A variable is set with a colon, as in %1: 3");
inline constexpr auto kCommentSlip =
    ALEA_TEXT("program", "A comment stands between two backslashes: \\ like this \\");
inline constexpr auto kWholeNumbers = ALEA_TEXT(
    "program", "Programs know only whole numbers. For one and a half times X, write X * 3 / 2.");
inline constexpr auto kClosesNothing = ALEA_TEXT("program", "This “%1” was never opened.");
inline constexpr auto kNeedsOperator =
    ALEA_TEXT("program", "An operator, such as + or *, is missing before this.");
inline constexpr auto kNeedsNamed = ALEA_TEXT("program", "Write “named” before an output's name.");
inline constexpr auto kOneValueEach =
    ALEA_TEXT("program", "Each value needs an “output” of its own, with no comma between them.");
inline constexpr auto kCallInBrackets =
    ALEA_TEXT("program", "A function is called in square brackets, as in [%1].");
inline constexpr auto kBracketsCall =
    ALEA_TEXT("program", "Square brackets call a function. To group a calculation, write ( ).");
inline constexpr auto kNeedsNumber = ALEA_TEXT(
    "program",
    "A number should stand here, not dice. To test a roll, pass it to a function's parameter of type n, as in ROLL:n.");

// Running
inline constexpr auto kUnsetVariable = ALEA_TEXT("program", "The variable %1 has no value here.");
inline constexpr auto kUnknownFunction = ALEA_TEXT(
    "program", "There is no function [%1]. A function must be defined above its first use.");
inline constexpr auto kSimilarFunction =
    ALEA_TEXT("program", "There is no function [%1]. Did you mean [%2]?");
inline constexpr auto kConditionIsSequence =
    ALEA_TEXT("program", "A condition must be a number, not a sequence.");
inline constexpr auto kLoopNeedsSequence =
    ALEA_TEXT("program", "A loop runs over a sequence, such as {1..6}.");
inline constexpr auto kDiceAsBound =
    ALEA_TEXT("program", "The ends of a range and the number of repeats cannot be dice.");
inline constexpr auto kDiceAsPosition = ALEA_TEXT("program", "A position before @ cannot be dice.");
inline constexpr auto kNegativePower =
    ALEA_TEXT("program", "A number cannot be raised to a negative power.");
inline constexpr auto kUnknownSetting = ALEA_TEXT(
    "program",
    "The settings are \"position order\", \"maximum function depth\", \"explode depth\", \"formula dialect\" and \"formula depth\".");
inline constexpr auto kBadChoice = ALEA_TEXT("program", "This setting is \"%1\" or \"%2\".");
inline constexpr auto kBadDepth = ALEA_TEXT("program", "A depth must be a number of %1 or more.");
inline constexpr auto kBadFormulaDepth =
    ALEA_TEXT("program", "This depth must be a number from %1 to %2.");
inline constexpr auto kBadDraw =
    ALEA_TEXT("program", "%1 cards cannot be drawn from a deck of %2.");
inline constexpr auto kBadLabels =
    ALEA_TEXT("program", "Name each outcome once, as in \"0: miss, 1: hit\".");
inline constexpr auto kInFormula = ALEA_TEXT("program", "In the formula “%1”: %2");
inline constexpr auto kNotForFormula =
    ALEA_TEXT("program", "A formula can take %1 only as a number or as plain dice, such as 3d6.");

// Limits
inline constexpr auto kTooLong =
    ALEA_TEXT("program", "The program is longer than the limit of %1 characters.");
inline constexpr auto kTooNested =
    ALEA_TEXT("program", "Brackets and blocks are nested deeper than the limit of %1 levels.");
inline constexpr auto kTooManyItems =
    ALEA_TEXT("program", "This sequence is longer than the limit of %1 items.");
inline constexpr auto kTooManyDice =
    ALEA_TEXT("program", "This pool has more dice than the limit of %1.");
inline constexpr auto kTooManyOutputs =
    ALEA_TEXT("program", "The program has more outputs than the limit of %1.");
inline constexpr auto kTooManyCalls = ALEA_TEXT(
    "program", "More calls are open at once than the limit of %1. Does this recursion ever end?");
inline constexpr auto kStackFull = ALEA_TEXT(
    "program",
    "The open calls and their brackets take more room than the limit of %1 MB. Does this recursion ever end?");
inline constexpr auto kTooMuchWork = ALEA_TEXT(
    "program",
    "The program takes more work than the limit of about 20 seconds. Try fewer dice, a shorter loop or a lower depth.");

// Notes
inline constexpr auto kNoteDepth = ALEA_TEXT(
    "program",
    "The maximum function depth of %1 was reached, and deeper calls were left out. Raise it with: set \"maximum function depth\" to %2");
inline constexpr auto kNoteLeak = ALEA_TEXT(
    "program",
    "%1 is changed here. AnyDice wrongly carries that change over to the next roll, and so may answer otherwise. Alea starts each roll afresh.");
inline constexpr auto kNoteAtMost = ALEA_TEXT(
    "program", "AnyDice wrongly computes “dice <= sequence” as “>”, and so answers otherwise.");

// Built-in functions
inline constexpr auto kHelpHighest = ALEA_TEXT("program", "The sum of the N highest dice");
inline constexpr auto kHelpLowest = ALEA_TEXT("program", "The sum of the N lowest dice");
inline constexpr auto kHelpMiddle = ALEA_TEXT("program", "The sum of the N dice in the middle");
inline constexpr auto kHelpLarger = ALEA_TEXT("program", "The larger of the two");
inline constexpr auto kHelpSmaller = ALEA_TEXT("program", "The smaller of the two");
inline constexpr auto kHelpCount = ALEA_TEXT("program", "How many dice show one of the values");
inline constexpr auto kHelpExplode =
    ALEA_TEXT("program", "The top value adds another roll, up to the explode depth");
inline constexpr auto kHelpLargestSet =
    ALEA_TEXT("program", "How many dice show the most common face");
inline constexpr auto kHelpSets = ALEA_TEXT("program", "How many faces show at least N times");
inline constexpr auto kHelpStraight =
    ALEA_TEXT("program", "The length of the longest run of neighbouring values");
inline constexpr auto kHelpWins =
    ALEA_TEXT("program", "The pairs that A wins, highest against highest, as in Risk");
inline constexpr auto kHelpAbove = ALEA_TEXT("program", "How many dice of A beat the highest of B");
inline constexpr auto kHelpCancelled =
    ALEA_TEXT("program", "The highest die of A that no equal die of B cancels, or 0");
inline constexpr auto kHelpDraw =
    ALEA_TEXT("program", "A hand of N cards, drawn without putting any back");
inline constexpr auto kHelpAbsolute = ALEA_TEXT("program", "The number without its sign");
inline constexpr auto kHelpContains = ALEA_TEXT("program", "1 if a die shows N, else 0");
inline constexpr auto kHelpMaximum = ALEA_TEXT("program", "The highest sum that the dice can show");
inline constexpr auto kHelpSort = ALEA_TEXT("program", "The items in position order");
inline constexpr auto kHelpReverse = ALEA_TEXT("program", "The items from last to first");
inline constexpr auto kHelpHighestOfAll =
    ALEA_TEXT("program", "The sum of the N highest dice of mixed pools");
inline constexpr auto kHelpLowestOfAll =
    ALEA_TEXT("program", "The sum of the N lowest dice of mixed pools");

} // namespace alea::msg::program
