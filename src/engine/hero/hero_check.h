#pragma once

#include "engine/dsa/attribute_check.h"
#include "engine/dsa/check.h"
#include "engine/hero/hero_state.h"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace alea::hero {

/// A hero's check, and where its numbers came from.
struct TalentCheck {
    dsa::Check check;
    std::array<dsa::Attribute, 3> attributes{};
    /// The conditions behind the penalty in DSA 5. Their levels may add up to more than it.
    std::vector<ConditionLevel> conditions;
    /// What the check's modifier holds besides the player's, with the edition's sign.
    int fromResistance = 0;
    int fromTalent = 0;
    int fromRapture = 0;
    /// Why the check is marked as incapacitated, where one condition bars just this kind of check.
    std::optional<Message> barred{};
};

/// Null if the hero has not learned it.
[[nodiscard]] const Talent* talentWithId(const Hero& hero, std::string_view id);

/// Refuses a combat talent, an open attribute that is not picked, and a number out of range.
[[nodiscard]] Result<TalentCheck> talentCheck(const Hero& hero, const Talent& talent,
                                              const Situation& situation = {});

/// The chance to pass, for a table's column; nothing where talentCheck() refuses.
[[nodiscard]] std::optional<Probability> quickChance(const Hero& hero, const Talent& talent,
                                                     const Situation& situation = {});

[[nodiscard]] dsa::AttributeCheck attributeCheck(const Hero& hero, dsa::Attribute attribute,
                                                 int modifier = 0);

/// The traits that a check on this talent has under the hero's rules.
[[nodiscard]] dsa::Traits traitsOf(const Hero& hero, const Talent& talent);

[[nodiscard]] dsa::CheckOutcome outcomeOf(const LogEntry& entry);

/// The conditions that weigh on a check, which encumbrance does only for some talents.
[[nodiscard]] std::vector<ConditionLevel> countingConditions(const Hero& hero, bool encumbered);

} // namespace alea::hero
