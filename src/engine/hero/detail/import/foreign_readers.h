#pragma once

#include "engine/hero/detail/messages.h"
#include "engine/hero/import.h"

#include <nlohmann/json_fwd.hpp>

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

// The readers of other tools' files.
namespace alea::hero::detail {

[[nodiscard]] Result<ImportedHero> readOptolith(const nlohmann::json& document);
[[nodiscard]] Result<std::vector<ImportedHero>> readHeldenSoftware(std::string_view text);

/// A number beyond this is damage and refuses the file. Within it, it may be a house rule.
inline constexpr Range kPlausibleRange{-99, 99};

/// The nearest value that Alea allows, with a warning if that is another.
[[nodiscard]] inline int fitted(std::string_view what, int value, Range range,
                                std::vector<Message>& warnings) {
    const int nearest = std::clamp(value, range.min, range.max);
    if (nearest != value) {
        warnings.push_back({msg::kMovedIntoRange, {std::string(what), value, nearest}});
    }
    return nearest;
}

[[nodiscard]] constexpr Points fullPoints(int maximum) {
    const int points = std::clamp(maximum, kMaximumPointsRange.min, kMaximumPointsRange.max);
    return {.current = points, .maximum = points};
}

} // namespace alea::hero::detail
