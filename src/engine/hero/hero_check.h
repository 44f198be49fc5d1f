#pragma once

#include "engine/dsa/attribute_check.h"
#include "engine/dsa/check.h"
#include "engine/hero/hero_state.h"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace alea::hero {

/// What the player sets for the check at hand. Whatever the hero's rules lack is ignored.
struct Situation {
    int modifier = 0;
    /// If set, the fields below are for this talent alone, and others take just the modifier.
    std::string talentId{};
    std::array<int, 3> shifts{};
    bool specialised = false;
    /// Counts encumbrance where that is the game master's call.
    bool optionalEncumbrance = false;
    /// For the attributes that the talent leaves open.
    std::array<std::optional<dsa::Attribute>, 3> picked{};

    friend bool operator==(const Situation&, const Situation&) = default;
};

/// A hero's check, and where its numbers came from.
struct TalentCheck {
    dsa::Check check;
    std::array<dsa::Attribute, 3> attributes{};
    /// The conditions behind the penalty in DSA 5. Their levels may add up to more than it.
    std::vector<ConditionLevel> conditions;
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
