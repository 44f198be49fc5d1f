#pragma once

#include "engine/dsa/rules.h"
#include "engine/internal/hero/log_details.h"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace alea::hero {

/// A check that was made, as facts, so that the log reads in any language.
struct LogEntry {
    enum class Kind { Single, Routine, Cumulative, Opposed, Attribute };
    /// What a cumulative check allowed and asked for at one of its tries.
    struct Terms {
        int tries = 1;
        int goal = 1;

        friend bool operator==(const Terms&, const Terms&) = default;
    };

    /// Seconds since 1970, UTC.
    std::int64_t time = 0;
    Kind kind = Kind::Single;
    dsa::Rules rules = dsa::Rules::Basic;
    /// Both are empty for a free check and for an attribute check.
    std::string talentId;
    std::string talentName;
    /// Which attribute an attribute check was on.
    std::optional<dsa::Attribute> attribute;
    /// The effective attribute values and talent value that the dice met.
    std::vector<int> targets;
    int value = 0;
    int modifier = 0;
    /// The faces that stood in the end; none for a routine check.
    std::vector<int> faces;
    bool passed = false;
    bool critical = false;
    bool botch = false;
    /// Points left, TaP* or QS of a pass.
    std::optional<int> result;
    /// Taking the entry back returns the point.
    bool spentFatePoint = false;
    /// For a try of a cumulative check that the player has not started again since.
    std::optional<Terms> tracked;
    /// An opposed check that is neither was a draw.
    bool won = false;
    bool lost = false;
    LogDetails details{};

    friend bool operator==(const LogEntry&, const LogEntry&) = default;
};

} // namespace alea::hero
