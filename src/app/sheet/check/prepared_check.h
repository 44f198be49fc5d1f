#pragma once

#include "app/sheet/check/check_inputs.h"
#include "app/sheet/check/check_text.h"
#include "engine/dsa/cumulative.h"

#include <optional>
#include <vector>

namespace alea::app {

using AnyCheck = std::variant<dsa::Check, dsa::AttributeCheck>;

/// The check at hand and its odds, before any die is rolled.
struct PreparedCheck {
    struct Tracker {
        dsa::Cumulative state;
        dsa::CumulativeOdds odds;
    };
    struct Contest {
        dsa::Check opponent;
        dsa::Passive passive = dsa::Passive::Nobody;
        dsa::OpposedOdds odds;
        dsa::CheckOdds opponentOdds;
    };

    /// What the dice will meet: in a cumulative check, the next try.
    AnyCheck check;
    CheckTerms terms;
    /// Nothing for a free check and an attribute check.
    std::optional<std::array<dsa::Attribute, 3>> attributes{};
    std::vector<hero::ConditionLevel> conditions{};
    /// What the check's modifier holds besides the player's, as in hero::TalentCheck.
    int fromResistance = 0;
    int fromTalent = 0;
    int fromRapture = 0;
    /// A critical earns a d6 of further points.
    bool earnsExtraPoints = false;
    /// Why the check cannot be tried, if so.
    std::optional<Message> obstacle{};

    dsa::CheckOdds odds{};
    std::optional<Probability> withFate{};
    std::optional<dsa::CheckOutcome> routine{};
    std::optional<Tracker> tracker{};
    std::optional<Contest> contest{};

    /// The part of the check's modifier that the player did not type.
    [[nodiscard]] int impliedModifier() const { return fromResistance + fromTalent + fromRapture; }
};

/// `opponent` is null for typed values. `open` is the cumulative check under way, if any.
[[nodiscard]] Result<PreparedCheck> prepareCheck(const hero::Hero& hero, const hero::Hero* opponent,
                                                 const CheckInputs& inputs,
                                                 const hero::OpenCheck* open);

/// What the form folds away.
struct MoreOdds {
    /// Empty under the Basic rules.
    std::vector<dsa::ModifierChance> curve;
    /// Nothing for an attribute check.
    std::optional<dsa::Gains> gains;
};

[[nodiscard]] MoreOdds moreOddsOf(const PreparedCheck& prepared);

[[nodiscard]] dsa::Rules rulesOf(const AnyCheck& check);
[[nodiscard]] int modifierOf(const AnyCheck& check);

} // namespace alea::app
