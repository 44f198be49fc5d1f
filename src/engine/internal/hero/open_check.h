#pragma once

#include "engine/dsa/verdict.h"
#include "engine/hero/log_entry.h"
#include "engine/hero/talent.h"

#include <optional>
#include <vector>

namespace alea::hero {

/// A cumulative check that the player has not started again. It outlasts the log's entries of it.
struct OpenCheck {
    struct Setting {
        Situation situation;
        LogEntry::Terms terms;

        friend bool operator==(const Setting&, const Setting&) = default;
    };

    struct Try {
        Moment moment;
        dsa::CheckOutcome outcome;
        /// What held until this try, if it changed that. Taking the try back restores it.
        std::optional<Setting> replaced{};

        friend bool operator==(const Try&, const Try&) = default;
    };

    /// As at the last try. Its talentId tells open checks apart, and is empty for a free check.
    Situation situation;
    dsa::Rules rules = dsa::Rules::Dsa5;
    LogEntry::Terms terms{};
    std::vector<Try> tries{};

    friend bool operator==(const OpenCheck&, const OpenCheck&) = default;
};

} // namespace alea::hero
