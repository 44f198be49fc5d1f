#pragma once

#include "engine/internal/kernel/messages.h"

namespace alea::msg::dice {

using namespace kernel;

// The slider calculator
inline constexpr auto kNumberOfDice = ALEA_TEXT("dice", "The number of dice");
inline constexpr auto kNumberOfSides = ALEA_TEXT("dice", "The number of sides");
inline constexpr auto kBonus = ALEA_TEXT("dice", "The bonus");
inline constexpr auto kNumberOfRolls = ALEA_TEXT("dice", "The number of rolls");
inline constexpr auto kDepth = ALEA_TEXT("dice", "The limit on explosions");
inline constexpr auto kTargetRaised = ALEA_TEXT(
    "dice", "A total of %1 cannot be rolled, so the target moved to the lowest possible, %2.");
inline constexpr auto kTargetLowered = ALEA_TEXT(
    "dice", "A total of %1 cannot be rolled, so the target moved to the highest possible, %2.");

// Syntax
inline constexpr auto kEmpty = ALEA_TEXT("dice", "The formula is empty. Try 2d6+3.");
inline constexpr auto kEndsEarly =
    ALEA_TEXT("dice", "The formula ends where a number or dice should follow.");
inline constexpr auto kValueExpected =
    ALEA_TEXT("dice", "A number or dice should stand here, not “%1”.");
inline constexpr auto kOperatorExpected =
    ALEA_TEXT("dice", "An operator such as + or * is missing before “%1”.");
inline constexpr auto kUnexpected = ALEA_TEXT("dice", "“%1” does not belong here.");
inline constexpr auto kMissing = ALEA_TEXT("dice", "“%1” is missing here.");
inline constexpr auto kNumberExpected = ALEA_TEXT("dice", "A whole number is missing here.");
inline constexpr auto kNotWhole =
    ALEA_TEXT("dice", "Only whole numbers are allowed. Divide instead, as in 3d6*3/2.");
inline constexpr auto kNotText =
    ALEA_TEXT("dice", "The formula holds a control character or a byte that is not UTF-8 text.");
inline constexpr auto kOpenLabel = ALEA_TEXT("dice", "This label has no closing “]”.");
inline constexpr auto kUnknownName = ALEA_TEXT("dice", "The name “%1” is unknown.");
inline constexpr auto kDropLetter = ALEA_TEXT(
    "dice",
    "To drop the lowest or the highest die, write dl1 or dh1 in place of “-%1”, as in 4d6dl1.");
inline constexpr auto kNotTheParameter =
    ALEA_TEXT("dice", "“%1” is not the parameter of a sweep, so a plain number must stand here.");
inline constexpr auto kNameExpected =
    ALEA_TEXT("dice", "“let” needs a name made of letters, as in let r = d20 in r + r.");
inline constexpr auto kReservedName =
    ALEA_TEXT("dice", "“%1” has a meaning of its own and cannot be a name.");
inline constexpr auto kNeedsBrackets = ALEA_TEXT("dice", "Here “%1” must stand in brackets.");
inline constexpr auto kChainedComparison =
    ALEA_TEXT("dice", "Comparisons do not chain. Join them with “and”.");
inline constexpr auto kArgumentCount =
    ALEA_PLURAL("dice", "“%1” takes %n values.", "“%1” takes one value.");
inline constexpr auto kTwoOrMore = ALEA_TEXT(
    "dice", "“%1” takes two or more values. To keep one die of a pool, write 2d20kh1 or 2d20kl1.");
inline constexpr auto kInnerDivision = ALEA_TEXT(
    "dice", "“%1” rounds only a division that is the last step inside it, as in %1((a+b)/c).");

// Dice and modifiers
inline constexpr auto kNoSides = ALEA_TEXT("dice", "A die needs at least one side.");
inline constexpr auto kRolledNumber = ALEA_TEXT(
    "dice",
    "A fixed number must stand here, and “%1” is rolled. To compare two totals, put spaces around the comparison.");
inline constexpr auto kBackwardRange =
    ALEA_TEXT("dice", "A range of faces must ascend, as in d{0..9}.");
inline constexpr auto kUnknownModifier = ALEA_TEXT("dice", "The modifier “%1” is not supported.");
inline constexpr auto kLooseDrop = ALEA_TEXT(
    "dice",
    "An operator such as + is missing before these dice. To drop dice, “d” must touch them, as in 4d6d1.");
inline constexpr auto kLooseExplosion =
    ALEA_TEXT("dice", "To multiply, write *. To explode, “x” must touch its dice, as in 2d6x.");
inline constexpr auto kNegativeKeep =
    ALEA_TEXT("dice", "The number of dice to keep or drop cannot be negative.");
inline constexpr auto kConditionExpected =
    ALEA_TEXT("dice", "“%1” needs a condition that touches it, as in %1>=5 or %1=1.");
inline constexpr auto kLooseCondition = ALEA_TEXT(
    "dice",
    "This could be the re-roll's condition or a comparison of the total. For the first, leave out the space, as in 2d6ro<=2. For the second, add brackets, as in (2d6ro) <= 2.");
inline constexpr auto kCountedTwice =
    ALEA_TEXT("dice", "A term can count successes once and failures once.");
inline constexpr auto kFailuresAlone = ALEA_TEXT(
    "dice", "Failures are subtracted from a count of successes, and this term has no such count.");
inline constexpr auto kEndlessReroll =
    ALEA_TEXT("dice", "Every face would be re-rolled, so the re-rolling would never end.");
inline constexpr auto kAlwaysExplodes =
    ALEA_TEXT("dice", "Every face would explode. At least one face must not.");
inline constexpr auto kNeverExplodes = ALEA_TEXT(
    "dice", "No face of this die meets the condition, so it never explodes. To multiply, write *.");
inline constexpr auto kNeverCounts = ALEA_TEXT(
    "dice",
    "No single die can meet this condition. To compare the total, put spaces around the comparison, as in 3d6 >= 10.");
inline constexpr auto kGroupOfOne = ALEA_TEXT(
    "dice",
    "A group of one formula has only one total to keep or count. For its dice, leave out the braces, as in 4d6kh3.");
inline constexpr auto kKeepOnOneTotal = ALEA_TEXT(
    "dice",
    "A group of one formula has only one total to keep. To keep among different dice, list each, as in {d6, d6, d8}kh2.");
inline constexpr auto kCountOnOneTotal = ALEA_TEXT(
    "dice",
    "This group has only one total to count. To compare that total, use round brackets and spaces, as in (1d20+1d4) >= 15.");
inline constexpr auto kTotalModifier = ALEA_TEXT(
    "dice",
    "Brackets can take one “ro” or “rr”, which re-rolls their total. Put “%1” on the dice inside them.");
inline constexpr auto kEndlessTotal =
    ALEA_TEXT("dice", "Every total would be re-rolled, so the re-rolling would never end.");
inline constexpr auto kUnequalExplosion = ALEA_TEXT(
    "dice",
    "“%1” cannot be an explosion's condition. Use =, < or >, as in 1d6!>1. To compare the total, put a space before it.");
inline constexpr auto kCapOutOfRange =
    ALEA_TEXT("dice", "A cap on re-rolls or explosions must be from 0 to %1.");
inline constexpr auto kBeforeCap =
    ALEA_TEXT("dice", "“%1” is not supported before “%2”, which has a cap.");
inline constexpr auto kGroupModifier =
    ALEA_TEXT("dice", "A group can only keep, drop or count. Put “%1” on the dice inside it.");
inline constexpr auto kSecondExplosion =
    ALEA_TEXT("dice", "A term can have only one explosion, and “%1” is a second.");
inline constexpr auto kBetweenKeeps =
    ALEA_TEXT("dice", "“%1” between two keeps or drops is not supported.");
inline constexpr auto kWithExplodingKeep = ALEA_TEXT(
    "dice",
    "“%1” is not supported in a term that adds dice with “%2” and then keeps or drops. It does work with !!.");

// Pasted text
inline constexpr auto kSquareBrackets = ALEA_TEXT(
    "dice", "Square brackets hold only a label, as in 2d6[fire]. In Alea, write %1 here.");
inline constexpr auto kNoLabel = ALEA_TEXT(
    "dice",
    "A label starts with a letter and holds no dice, as in 2d6[fire]. To add a value, write + and round brackets, as in 2d6 + (1d4).");
inline constexpr auto kMisplacedLabel = ALEA_TEXT(
    "dice", "A number or dice should stand here. A label follows its value, as in 2d6[fire].");
inline constexpr auto kLabelForSides =
    ALEA_TEXT("dice", "The sides of the die should stand here, as in 2d6[fire] or 2d{1,2,2}.");
inline constexpr auto kAnyDice =
    ALEA_TEXT("dice", "This looks like an AnyDice program, which is not a formula.");
inline constexpr auto kAnyDiceRespelled = ALEA_TEXT(
    "dice", "This looks like an AnyDice program. As a formula in the standard dialect, write %1.");
inline constexpr auto kMoreThanWords = ALEA_TEXT(
    "dice",
    "“%1” holds more than words, so it cannot be left out. Put a label in square brackets, as in 2d6[fire] + 3, or a comment after #.");
inline constexpr auto kRepeatSign = ALEA_TEXT(
    "dice",
    "“#” starts a comment, which would leave out all the dice. To add up several rolls, write repeat(6, 4d6kh3).");
/// %1 is a refusal.
inline constexpr auto kRoll20CanRead =
    ALEA_TEXT("dice", "%1 The Roll20 dialect can read this, as: %2.");
inline constexpr auto kStandardCanRead =
    ALEA_TEXT("dice", "%1 The standard dialect can read this, as: %2.");

// What the dice may do
inline constexpr auto kNegativeCount =
    ALEA_TEXT("dice", "This count can be negative (%1). Guard it with max(0, …).");
inline constexpr auto kDivisionByZero =
    ALEA_TEXT("dice", "This can be 0, and a division by zero has no result.");

// Limits
inline constexpr auto kTooLong =
    ALEA_TEXT("dice", "The formula is longer than the limit of %1 characters.");
inline constexpr auto kTooNested =
    ALEA_TEXT("dice", "The formula is nested deeper than the limit of %1 levels.");
inline constexpr auto kTooManyDice =
    ALEA_TEXT("dice", "This term has more dice than the limit of %1.");
inline constexpr auto kTooLongToRoll =
    ALEA_TEXT("dice", "Rolling this takes more steps than the limit of %1.");

// Notes
inline constexpr auto kNoteDsa =
    ALEA_TEXT("dice", "3W20 adds the three dice. For a DSA check, use the character sheet.");
inline constexpr auto kNoteTimes =
    ALEA_TEXT("dice", "“x%1” makes the dice explode on %1. To multiply, write *%1.");
inline constexpr auto kNoteDigits =
    ALEA_TEXT("dice", "d%1 is one die with %1 sides. Only d66 is read as digits.");
inline constexpr auto kNoteAllDropped =
    ALEA_TEXT("dice", "“%1” drops everything that it rolls, so it is always 0.");
inline constexpr auto kNoteWords =
    ALEA_TEXT("dice", "“%1” is not part of the formula, and is ignored.");
inline constexpr auto kNoteLooseModifier = ALEA_TEXT(
    "dice", "“%1” is read as a modifier of the dice. If it is only a remark, put # before it.");
inline constexpr auto kNoteCap = ALEA_TEXT(
    "dice",
    "In “%1”, the %2 caps how often this happens in the whole term, as in Foundry VTT. To compare the total, put spaces around the comparison.");
inline constexpr auto kNoteQuotient = ALEA_TEXT(
    "dice",
    "Each / rounds down at once, while other tools keep the fraction. To round only once, divide last, as in (a+b)/2 or a*3/2.");
inline constexpr auto kNoteAlwaysTrue = ALEA_TEXT(
    "dice",
    "“and” and “or” join conditions, and a total that is never 0 counts as yes. To set two rolls side by side, compare them as two formulas.");
inline constexpr auto kNoteRepeat = ALEA_TEXT(
    "dice",
    "The count comes first, so this adds up %2 as often as %1 shows. To roll %1 several times, write repeat(%2, %1).");
inline constexpr auto kNoteRoll20Reads =
    ALEA_TEXT("dice", "The Roll20 dialect would read this as: %1.");
inline constexpr auto kNoteStandardReads =
    ALEA_TEXT("dice", "The standard dialect would read this as: %1.");
inline constexpr auto kNoteRoll20Refuses =
    ALEA_TEXT("dice", "The Roll20 dialect would refuse this: %1");
inline constexpr auto kNoteStandardRefuses =
    ALEA_TEXT("dice", "The standard dialect would refuse this: %1");

} // namespace alea::msg::dice
