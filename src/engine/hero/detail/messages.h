#pragma once

#include "engine/text/detail/catalogue.h"

namespace alea::msg {

// Files that are refused.
inline constexpr auto kNoHeroFile = ALEA_TEXT(
    "import",
    "This is not a hero file. Alea reads its own .alea files, Optolith's JSON export and Helden-Software's XML export.");
inline constexpr auto kZipArchive = ALEA_TEXT(
    "import",
    "This is a zip archive, such as Helden-Software's .hld file. In Helden-Software, export the hero as XML instead.");
inline constexpr auto kPluginXml = ALEA_TEXT(
    "import",
    "This is the XML that Helden-Software writes for plugins. In Helden-Software, export the hero as XML instead.");
inline constexpr auto kFoundryActor = ALEA_TEXT(
    "import", "This is an actor of Foundry VTT. Export the hero from Optolith as JSON instead.");
inline constexpr auto kDarkAidHero = ALEA_TEXT(
    "import",
    "This is a hero of The Dark Aid. Enter the hero in Optolith and export it as JSON, or make a new hero in Alea.");
inline constexpr auto kOptolithStore = ALEA_TEXT(
    "import",
    "This is Optolith's own store of all heroes. In Optolith, export each hero as JSON instead.");
inline constexpr auto kPdfDocument = ALEA_TEXT(
    "import",
    "This is a PDF. Export the hero from Optolith as JSON, or from Helden-Software as XML, instead.");
inline constexpr auto kOldOptolith = ALEA_TEXT(
    "import",
    "An Optolith older than 1.1 wrote this file. Open the hero in a newer Optolith and export it again.");
inline constexpr auto kBadXml = ALEA_TEXT("import", "The file is not valid XML at line %1.");
inline constexpr auto kNoHeroInFile =
    ALEA_TEXT("import", "This file of Helden-Software holds no hero.");
inline constexpr auto kRepeatedId = ALEA_TEXT("import", "Two talents have the id “%1”.");
inline constexpr auto kAboutHero = ALEA_TEXT("import", "%1: %2");

// What came in.
inline constexpr auto kTalentCount = ALEA_PLURAL("import", "%n talents", "%n talent");
inline constexpr auto kCombatTalentCount =
    ALEA_PLURAL("import", "%n combat talents", "%n combat talent");
inline constexpr auto kSpellCount = ALEA_PLURAL("import", "%n spells", "%n spell");
inline constexpr auto kLiturgyCount = ALEA_PLURAL("import", "%n liturgies", "%n liturgy");
inline constexpr auto kSpecialisationCount =
    ALEA_PLURAL("import", "%n specialisations", "%n specialisation");
inline constexpr auto kTraitCount = ALEA_PLURAL("import", "%n traits", "%n trait");
inline constexpr auto kRitualCount = ALEA_PLURAL("import", "%n rituals", "%n ritual");
inline constexpr auto kAdvantageCount = ALEA_PLURAL("import", "%n advantages", "%n advantage");
inline constexpr auto kDisadvantageCount =
    ALEA_PLURAL("import", "%n disadvantages", "%n disadvantage");
inline constexpr auto kAbilityCount =
    ALEA_PLURAL("import", "%n special abilities", "%n special ability");
inline constexpr auto kCantripCount = ALEA_PLURAL("import", "%n cantrips", "%n cantrip");
inline constexpr auto kBlessingCount = ALEA_PLURAL("import", "%n blessings", "%n blessing");
inline constexpr auto kLanguageCount = ALEA_PLURAL("import", "%n languages", "%n language");
inline constexpr auto kItemCount = ALEA_PLURAL("import", "%n items", "%n item");
inline constexpr auto kAstralCount = ALEA_PLURAL("import", "%n astral points", "%n astral point");
inline constexpr auto kKarmaCount = ALEA_PLURAL("import", "%n karma points", "%n karma point");
inline constexpr auto kLifeCount = ALEA_PLURAL("import", "%n life points", "%n life point");
inline constexpr auto kFateCount = ALEA_PLURAL("import", "%n fate points", "%n fate point");

// What needs the player.
inline constexpr auto kUnknownTalentId =
    ALEA_TEXT("import", "%1 (value %2) is unknown: name it and pick its attributes.");
inline constexpr auto kTalentLeftOpen =
    ALEA_TEXT("import", "%1 leaves an attribute open: pick it at the check.");
inline constexpr auto kAskEncumbrance =
    ALEA_TEXT("import", "Enter the armour's encumbrance, or the odds read too high.");
inline constexpr auto kAskLife =
    ALEA_TEXT("import", "Enter the maximum of life points, which the file lacks.");
inline constexpr auto kAskAstral =
    ALEA_TEXT("import", "Enter the maximum of astral points, which the file lacks.");
inline constexpr auto kAskKarma =
    ALEA_TEXT("import", "Enter the maximum of karma points, which the file lacks.");

// What was read otherwise than it stands in the file.
inline constexpr auto kMovedIntoRange =
    ALEA_TEXT("import", "%1 is %2 in the file, which Alea does not allow. It came in as %3.");
inline constexpr auto kUnknownEncumbranceRule = ALEA_TEXT(
    "import",
    "%1 has the encumbrance rule “%2”, which Alea does not know. Encumbrance counts for it only when ticked.");
inline constexpr auto kStraySpecialisation = ALEA_TEXT(
    "import", "The specialisation “%1” was left out: it names no talent or spell of the hero.");
inline constexpr auto kStrayTrait = ALEA_TEXT(
    "import",
    "The trait “%1” was left out: it is for “%2”, which is no talent or spell of the hero.");
inline constexpr auto kOpposingTraits = ALEA_TEXT(
    "import",
    "%1 has both aptitude and incompetence, which the rules forbid. It came in with neither.");
inline constexpr auto kOddValue =
    ALEA_TEXT("import", "%1 is “%2” in the file, which Alea cannot use. That value was left out.");
inline constexpr auto kIdWithoutName =
    ALEA_TEXT("import", "Alea has no name for %1. Edit it on the sheet to give it one.");
inline constexpr auto kTraitOfUnknownKind =
    ALEA_TEXT("import", "Alea does not know “%1”, and lists it among the advantages.");
inline constexpr auto kLiturgyWithoutGrade =
    ALEA_TEXT("import", "Alea does not know the grade of “%1”. Enter its modifier and cost.");
inline constexpr auto kCoinsAsGear =
    ALEA_TEXT("import", "“%1” does not fit into the purse, and is listed with the gear.");
inline constexpr auto kPortraitIsNoPicture =
    ALEA_TEXT("import", "The portrait is no picture that Alea can read, and was left out.");
inline constexpr auto kPortraitTooLargeToImport =
    ALEA_TEXT("import", "The portrait is too large, and was left out.");

// What a sound file does not tell.
inline constexpr auto kArmourTakenAsWorn = ALEA_TEXT(
    "import",
    "The file does not say which armour is worn. Alea took “%1”; you can change that in the gear.");
inline constexpr auto kWeaponWithoutInitiative =
    ALEA_TEXT("import", "Alea does not know “%1”, so INI leaves it out.");

// The terms of a derived value, and traits.
inline constexpr auto kOwnWords = ALEA_TEXT("import", "%1");
inline constexpr auto kNativeLanguage = ALEA_TEXT("import", "%1 (native)");
inline constexpr auto kTermBought = ALEA_TEXT("import", "bought or lost");
inline constexpr auto kTermOptionalRule = ALEA_TEXT("import", "optional rule");
inline constexpr auto kTermOwnBonus = ALEA_TEXT("import", "race, training and bought");
inline constexpr auto kTermEncumbrance = ALEA_TEXT("import", "encumbrance");
inline constexpr auto kTermArmour = ALEA_TEXT("import", "armour");
inline constexpr auto kTermLimit = ALEA_TEXT("import", "kept within its limits");
inline constexpr auto kTermYourChange = ALEA_TEXT("import", "your change");
inline constexpr auto kTermEntered = ALEA_TEXT("import", "the rest, as you entered it");

// What an import changed.
inline constexpr auto kChangedFromTo = ALEA_TEXT("import", "%1: %2 → %3");
inline constexpr auto kTalentGained = ALEA_TEXT("import", "New: %1, value %2");
inline constexpr auto kFeatureGained = ALEA_TEXT("import", "New: %1");
inline constexpr auto kNoLongerInFile = ALEA_TEXT("import", "Removed: %1");
inline constexpr auto kOtherChanges =
    ALEA_TEXT("import", "Points, conditions, the log or other details changed.");
inline constexpr auto kChangeOfName = ALEA_TEXT("import", "Name");
inline constexpr auto kChangeOfRules = ALEA_TEXT("import", "The rule set is now the file's.");
inline constexpr auto kChangeOfLife = ALEA_TEXT("import", "Life points");
inline constexpr auto kChangeOfAstral = ALEA_TEXT("import", "Astral points");
inline constexpr auto kChangeOfKarma = ALEA_TEXT("import", "Karma points");
inline constexpr auto kChangeOfStamina = ALEA_TEXT("import", "Stamina");
inline constexpr auto kChangeOfEncumbrance = ALEA_TEXT("import", "Encumbrance");
inline constexpr auto kChangeOfAdventurePoints = ALEA_TEXT("import", "Adventure points");
inline constexpr auto kChangeOfPurse = ALEA_TEXT("import", "Money");
inline constexpr auto kChangeOfFate = ALEA_TEXT("import", "Fate points");
inline constexpr auto kImportedClumsy = ALEA_TEXT("import", "Clumsy");
inline constexpr auto kImportedWildMagic = ALEA_TEXT("import", "Wild magic");
inline constexpr auto kImportedFixedMatrix = ALEA_TEXT("import", "Fixed matrix");
inline constexpr auto kImportedAptitude = ALEA_TEXT("import", "Aptitude");
inline constexpr auto kImportedIncompetent = ALEA_TEXT("import", "Incompetent");
inline constexpr auto kImportedSpecialisation = ALEA_TEXT("import", "Specialisation “%1”");
inline constexpr auto kFeatureOfTalent = ALEA_TEXT("import", "%1 (%2)");

} // namespace alea::msg
