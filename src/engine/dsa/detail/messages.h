#pragma once

#include "engine/text/detail/catalogue.h"

namespace alea::msg {

// These open a sentence about a range.
inline constexpr auto kAnAttribute = ALEA_TEXT("dsa", "An attribute");
inline constexpr auto kTheTalentValue = ALEA_TEXT("dsa", "The talent value");
inline constexpr auto kTheModifier = ALEA_TEXT("dsa", "The modifier");
inline constexpr auto kAShift = ALEA_TEXT("dsa", "A shift");
inline constexpr auto kThePenalty = ALEA_TEXT("dsa", "The penalty");
inline constexpr auto kAFace = ALEA_TEXT("dsa", "A die's face");
inline constexpr auto kTheTries = ALEA_TEXT("dsa", "The number of tries");
inline constexpr auto kTheGoal = ALEA_TEXT("dsa", "The goal");
inline constexpr auto kTheCurrentPoints = ALEA_TEXT("dsa", "The points");
inline constexpr auto kTheChangeOfPoints = ALEA_TEXT("dsa", "The change");
inline constexpr auto kTheMaximumPoints = ALEA_TEXT("dsa", "The maximum");
inline constexpr auto kTheResistance = ALEA_TEXT("dsa", "The target's resistance");
inline constexpr auto kTheWholeModifier = ALEA_TEXT("dsa", "All modifiers together");
inline constexpr auto kThePayment = ALEA_TEXT("dsa", "The cost");

inline constexpr auto kBasicLacksModifier = ALEA_TEXT("dsa", "The Basic rules have no modifier.");
inline constexpr auto kBasicLacksSpecialisation =
    ALEA_TEXT("dsa", "The Basic rules have no specialisations.");
inline constexpr auto kBasicLacksClumsy =
    ALEA_TEXT("dsa", "The Basic rules have no trait “clumsy”.");
inline constexpr auto kBasicLacksCumulative =
    ALEA_TEXT("dsa", "The Basic rules have no cumulative checks.");
inline constexpr auto kShiftsNeedDsa5 = ALEA_TEXT("dsa", "Only DSA 5 shifts single attributes.");
inline constexpr auto kAptitudeNeedsDsa5 = ALEA_TEXT("dsa", "Only DSA 5 has the trait “aptitude”.");
inline constexpr auto kIncompetenceNeedsDsa5 =
    ALEA_TEXT("dsa", "Only DSA 5 has the trait “incompetent”.");
inline constexpr auto kFixedMatrixNeedsDsa41 =
    ALEA_TEXT("dsa", "Only DSA 4.1 has the trait “fixed matrix”.");
inline constexpr auto kBothTraits =
    ALEA_TEXT("dsa", "A talent cannot have both “aptitude” and “incompetent”.");

inline constexpr auto kCannotBeTried = ALEA_TEXT(
    "dsa", "The check cannot be tried: an attribute falls to %1, and must be at least 1.");
inline constexpr auto kIncapacitated =
    ALEA_TEXT("dsa", "The check cannot be tried: conditions incapacitate the hero.");
inline constexpr auto kTooConfused = ALEA_TEXT(
    "dsa",
    "The check cannot be tried: Confusion III bars spells, liturgies and knowledge talents.");
inline constexpr auto kFaceCount =
    ALEA_PLURAL("dsa", "This takes %n faces, not %1.", "This takes %n face, not %1.");
inline constexpr auto kNoSuchReroll = ALEA_TEXT("dsa", "The rules allow no such re-roll now.");
inline constexpr auto kCannotRaiseQuality =
    ALEA_TEXT("dsa", "A fate point raises the QS only once, after a pass, and up to 6.");
inline constexpr auto kNeedsConfirmation =
    ALEA_TEXT("dsa", "A %1 is confirmed by a second die: give both faces.");
inline constexpr auto kNeedlessConfirmation = ALEA_TEXT("dsa", "A %1 needs no second die here.");

inline constexpr auto kCombatTalentHasNoCheck =
    ALEA_TEXT("dsa", "A combat talent is not rolled on three dice.");
inline constexpr auto kPickOpenAttributes =
    ALEA_TEXT("dsa", "Pick the attributes that this check leaves open.");
inline constexpr auto kNotLearned = ALEA_TEXT("dsa", "not learned");
inline constexpr auto kMixedEditions =
    ALEA_TEXT("dsa", "Heroes of different rule sets cannot make a check together.");
inline constexpr auto kNoFatePoint = ALEA_TEXT("dsa", "There is no fate point left.");
inline constexpr auto kNoCostEntered = ALEA_TEXT("dsa", "Enter the cost first.");
inline constexpr auto kNoAstralPointsEntered =
    ALEA_TEXT("dsa", "Enter the hero's astral points first.");
inline constexpr auto kNoKarmaPointsEntered =
    ALEA_TEXT("dsa", "Enter the hero's karma points first.");
inline constexpr auto kTooFewAstralPoints =
    ALEA_TEXT("dsa", "Too few astral points: this costs %1, and the hero has %2.");
inline constexpr auto kTooFewKarmaPoints =
    ALEA_TEXT("dsa", "Too few karma points: this costs %1, and the hero has %2.");
inline constexpr auto kPaidAlready = ALEA_TEXT("dsa", "This is paid for already.");
inline constexpr auto kNothingToPayFor =
    ALEA_TEXT("dsa", "This check is on no spell or liturgy of the hero.");
inline constexpr auto kHowToTypeDice =
    ALEA_TEXT("dsa", "Type dice with + or − in front, such as +1d6 or −2d6+4.");
inline constexpr auto kTooManyTypedDice =
    ALEA_TEXT("dsa", "This takes up to %1 dice, with up to %2 sides.");
inline constexpr auto kPortraitLeftOut =
    ALEA_TEXT("dsa", "The portrait was left out: it is damaged or too large.");

} // namespace alea::msg
