#pragma once

#include "engine/hero/detail/messages.h"
#include "engine/hero/import.h"

#include <nlohmann/json_fwd.hpp>

#include <algorithm>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// The readers of other tools' files.
namespace alea::hero::detail {

[[nodiscard]] Result<ImportedHero> readOptolith(const nlohmann::json& document);
[[nodiscard]] Result<std::vector<ImportedHero>> readHeldenSoftware(std::string_view text);

/// A number beyond this is damage and refuses the file. Within it, it may be a house rule.
inline constexpr Range kPlausibleRange{-99, 99};

/// For what a file adds to a pool.
inline constexpr Range kBonusRange{-999, 999};

/// In the order of a Purse.
inline constexpr std::array<std::string_view, 4> kCoinNames{"Dukaten", "Silbertaler", "Heller",
                                                            "Kreuzer"};

/// The nearest value that Alea allows, with a warning if that is another.
[[nodiscard]] inline int fitted(std::string_view what, int value, Range range,
                                std::vector<Message>& warnings) {
    const int nearest = std::clamp(value, range.min, range.max);
    if (nearest != value) {
        warnings.push_back({msg::kMovedIntoRange, {std::string(what), value, nearest}});
    }
    return nearest;
}

[[nodiscard]] Wording sexWording(std::string_view german);

/// An empty line is left out.
void appendLine(std::string& text, std::string_view line);

/// Puts the coins at that place of the purse. Without a place, or with a count that is no plain
/// number, they join the gear as they are written, with a warning.
void addCoins(std::string_view name, std::string_view count, std::optional<std::size_t> coin,
              ImportedHero& imported);

/// Sets the pools and the encumbrance by the rules, and asks for the pools that they cannot tell.
void fillPools(ImportedHero& imported, std::span<const Derived> notInFile = {});

} // namespace alea::hero::detail
