#pragma once

#include "engine/dsa/rules.h"
#include "engine/hero/log_entry.h"
#include "engine/hero/talent.h"
#include "engine/internal/hero/open_check.h"
#include "engine/internal/hero/profile.h"

#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <vector>

namespace alea::hero {

inline constexpr Range kPointsRange{-99, 999};
inline constexpr Range kMaximumPointsRange{0, 999};
inline constexpr Range kConditionRange{0, 4};
inline constexpr Range kEncumbrance41Range{0, 30};

[[nodiscard]] constexpr Range encumbranceRange(dsa::Rules rules) {
    return rules == dsa::Rules::Dsa5 ? kConditionRange : kEncumbrance41Range;
}

/// Life, astral, karma or fate points. A maximum of 0 means that the hero has none, or that the
/// player has not entered them yet.
struct Points {
    int current = 0;
    int maximum = 0;

    friend bool operator==(const Points&, const Points&) = default;
};

/// The points under a new maximum: as many are missing as before, but none goes below 0 for it.
[[nodiscard]] constexpr Points withMaximum(Points points, int maximum) {
    const int missing = points.maximum == 0 ? 0 : points.maximum - points.current;
    const int current =
        std::clamp(maximum - missing, std::min(points.current, 0), kPointsRange.max);
    return maximum == points.maximum ? points : Points{.current = current, .maximum = maximum};
}

/// Levels of the conditions of DSA 5. DSA 4.1 uses `encumbrance` alone, as its BE.
struct Conditions {
    int encumbrance = 0;
    /// Overrides the level that follows from the life points.
    std::optional<int> pain;
    int confusion = 0;
    int fear = 0;
    int paralysis = 0;
    int rapture = 0;
    int stupor = 0;
    /// The hero passed Self-Control at pain IV, and acts at −4 for as long as that pain lasts.
    bool enduresPain = false;
    /// Since the last rest. Each full ten bring a level of rapture.
    int karmaSpent = 0;

    friend bool operator==(const Conditions&, const Conditions&) = default;
};

/// One number for each dsa::Attribute, in its order.
using AttributeValues = std::array<int, dsa::kAttributeCount>;

struct Hero {
    std::string name;
    dsa::Rules rules = dsa::Rules::Basic;
    /// Who this is in the tool that the hero was imported from, such as "optolith:H_16415".
    /// Empty for a hero made in Alea.
    std::string origin;
    /// What that tool's file said last time about things that the player can edit too. The next
    /// import tells by these what the file changed and what the player did.
    std::vector<std::string> importedFacts;

    AttributeValues attributes{8, 8, 8, 8, 8, 8, 8, 8};
    /// Wounds, potions and the like, added to the attributes until the player clears them.
    AttributeValues temporaryChanges{};
    std::vector<Talent> talents;

    /// Tollpatsch: clumsy with talents.
    bool clumsy = false;
    /// Wilde Magie: clumsy with spells.
    bool wildMagic = false;
    /// Feste Matrix, for spells in 4.1.
    bool fixedMatrix = false;

    Points life;
    Points astral;
    Points karma;
    Points fate;
    Conditions conditions;
    /// Oldest first.
    std::vector<LogEntry> log;

    /// AuP, in 4.1.
    Points stamina{};
    Profile profile{};
    /// The rest of the log, oldest first.
    std::vector<Event> events{};
    std::vector<OpenCheck> openChecks{};

    friend bool operator==(const Hero&, const Hero&) = default;
};

} // namespace alea::hero
