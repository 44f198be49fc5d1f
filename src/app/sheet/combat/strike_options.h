#pragma once

#include "app/sheet/combat/strike_form.h"

// The circumstances that can be set for the roll at hand.
namespace alea::app {

struct StrikeOption {
    QString text;
    bool chosen = false;
    /// It goes without saying.
    bool usual = false;
    std::function<Result<void>()> choose;
};

/// In groups, such as the bands of range.
[[nodiscard]] std::vector<std::vector<StrikeOption>> strikeOptions(StrikeForm& form);

} // namespace alea::app
