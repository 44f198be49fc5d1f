#pragma once

#include "engine/dsa/rules.h"

#include <array>
#include <span>

namespace alea::dsa {

/// What an edition of the rules calls things, allows and has. Ask this instead of comparing Rules.
struct Edition {
    Rules rules;
    /// As in --rules and in JSON.
    const char* key;
    /// These are the same in every language. They are null for Basic, which has no terms of its
    /// own.
    const char* name = nullptr;
    const char* valueTerm = nullptr;
    const char* resultTerm = nullptr;
    /// "QS %1".
    const char* resultPattern = nullptr;
    /// The same three for a spell.
    const char* spellValueTerm = nullptr;
    const char* spellResultTerm = nullptr;
    const char* spellResultPattern = nullptr;

    Range values = valueRange(rules);
    /// The columns of a printed sheet.
    std::span<const int> printedModifiers;

    bool hasModifiers = false;
    bool hasSpecialisations = false;
    /// Criticals and botches, and with them clumsiness.
    bool hasCriticals = false;
    /// Life, astral and karma points, and costs to pay from them.
    bool hasPoints = false;
    /// Cumulative, opposed and group checks.
    bool hasCombinedChecks = false;

    /// eBE: each talent has a formula for what encumbrance costs it.
    bool hasEncumbranceFormulas = false;
    bool hasCombatTalents = false;
    bool hasFixedMatrix = false;
    /// AuP.
    bool hasStamina = false;
    bool hasBadTraits = false;

    /// QS, with the fixed goal and the partial success of a cumulative check.
    bool hasQuality = false;
    bool hasConditions = false;
    bool hasFatePoints = false;
    bool hasShifts = false;
    /// Aptitude and incompetence.
    bool hasAptitude = false;
    bool hasRoutine = false;
    /// A second d20 decides on the critical or botch of a single one.
    bool confirmsCriticals = false;
    /// A check against a value below 1 cannot be tried.
    bool needsPositiveTargets = false;
    /// Harsh surroundings and sickness count in a night's rest.
    bool hasRestTerms = false;
};

inline constexpr std::array kBasicModifiers{0};
inline constexpr std::array kDsa41Modifiers{-7, -3, 0, 3, 5, 7, 10, 12, 18};
inline constexpr std::array kDsa5Modifiers{3, 2, 1, 0, -1, -2, -3, -4, -5};

/// In the order of Rules.
inline constexpr std::array kEditions{
    Edition{.rules = Rules::Basic, .key = "basic", .printedModifiers = kBasicModifiers},
    Edition{.rules = Rules::Dsa41,
            .key = "4.1",
            .name = "DSA 4.1",
            .valueTerm = "TaW",
            .resultTerm = "TaP*",
            .resultPattern = "%1 TaP*",
            .spellValueTerm = "ZfW",
            .spellResultTerm = "ZfP*",
            .spellResultPattern = "%1 ZfP*",
            .printedModifiers = kDsa41Modifiers,
            .hasModifiers = true,
            .hasSpecialisations = true,
            .hasCriticals = true,
            .hasPoints = true,
            .hasCombinedChecks = true,
            .hasEncumbranceFormulas = true,
            .hasCombatTalents = true,
            .hasFixedMatrix = true,
            .hasStamina = true,
            .hasBadTraits = true},
    Edition{.rules = Rules::Dsa5,
            .key = "5",
            .name = "DSA 5",
            .valueTerm = "FW",
            .resultTerm = "QS",
            .resultPattern = "QS %1",
            .spellValueTerm = "FW",
            .spellResultTerm = "QS",
            .spellResultPattern = "QS %1",
            .printedModifiers = kDsa5Modifiers,
            .hasModifiers = true,
            .hasSpecialisations = true,
            .hasCriticals = true,
            .hasPoints = true,
            .hasCombinedChecks = true,
            .hasQuality = true,
            .hasConditions = true,
            .hasFatePoints = true,
            .hasShifts = true,
            .hasAptitude = true,
            .hasRoutine = true,
            .confirmsCriticals = true,
            .needsPositiveTargets = true,
            .hasRestTerms = true},
};

[[nodiscard]] constexpr const Edition& editionOf(Rules rules) {
    return kEditions[static_cast<std::size_t>(rules)];
}

} // namespace alea::dsa
