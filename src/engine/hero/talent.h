#pragma once

#include "engine/dsa/rules.h"
#include "engine/internal/hero/talent_details.h"
#include "engine/text/numbers.h"

#include <array>
#include <optional>
#include <string>
#include <vector>

namespace alea::hero {

enum class TalentKind { Talent, Spell, Liturgy };

/// How armour weighs on a talent. In 4.1 the penalty is `factor` * BE + `offset`, never below 0.
struct EncumbranceRule {
    /// Optional is the game master's call: off unless the player ticks it.
    enum class Applies { Never, Optional, Always };

    Applies applies = Applies::Never;
    int factor = 1;
    int offset = 0;

    friend bool operator==(const EncumbranceRule&, const EncumbranceRule&) = default;
};

inline constexpr Range kEncumbranceFactorRange{0, 9};
inline constexpr Range kEncumbranceOffsetRange{-30, 30};

/// A talent, spell or liturgy of one hero.
struct Talent {
    /// Unique within a hero, the same for the same talent of two heroes, and never changed.
    std::string id;
    /// German for a talent of the rules, otherwise whatever the file or the player called it.
    std::string name;
    TalentKind kind = TalentKind::Talent;
    /// An open attribute is picked at the check.
    std::array<std::optional<dsa::Attribute>, 3> attributes;
    int value = 0;
    EncumbranceRule encumbrance;
    /// A combat talent is listed, but not rolled on 3d20.
    bool combat = false;
    bool aptitude = false;
    bool incompetent = false;
    std::vector<std::string> specialisations;
    /// Astral points of a spell, or karma points of a liturgy; 0 until the player enters it.
    int cost = 0;
    bool favourite = false;
    /// Added by the player, so importing the hero again keeps it.
    bool custom = false;
    TalentDetails details{};

    friend bool operator==(const Talent&, const Talent&) = default;
};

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
    /// The SK, ZK or MR of the target, for a spell or liturgy that is resisted.
    int resistance = 0;
    /// Paralysis does not count for what needs neither movement nor speech.
    bool motionless = false;
    /// Rapture helps with what pleases the hero's god.
    bool pleasing = false;

    friend bool operator==(const Situation&, const Situation&) = default;
};

} // namespace alea::hero
