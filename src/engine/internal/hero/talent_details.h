#pragma once

#include <optional>
#include <string>

namespace alea::hero {

/// In the order of a sheet.
enum class TalentGroup {
    Physical,
    Social,
    Nature,
    Knowledge,
    Craft,
    Languages,
    Gifts,
    Other,
    Combat,
    Spells,
    Rituals,
    Liturgies,
    Ceremonies,
};

/// What a target sets against a spell or liturgy.
enum class Resistance { None, Spirit, Toughness, MagicResistance };

struct TalentDetails {
    /// Where the player or the file put it, if the rules' tables do not say.
    std::optional<TalentGroup> group;
    Resistance resistedBy = Resistance::None;
    /// The id of the talent whose value a liturgy or ritual of 4.1 is rolled on.
    std::string rolledOn;
    /// Counts towards every check, with the edition's sign: the grade of a liturgy, say.
    int modifier = 0;
    /// So many points of the cost lower the maximum for good.
    int permanentCost = 0;

    friend bool operator==(const TalentDetails&, const TalentDetails&) = default;
};

} // namespace alea::hero
