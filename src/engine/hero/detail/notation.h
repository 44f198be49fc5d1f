#pragma once

#include "engine/hero/talent.h"

#include <optional>
#include <string_view>
#include <vector>

// How German sheets, Helden-Software and Alea's own tables write a talent down.
namespace alea::hero::detail {

using CheckAttributes = decltype(Talent::attributes);

[[nodiscard]] std::vector<std::string_view> split(std::string_view text, char separator);

/// "MU" to "KK".
[[nodiscard]] std::optional<dsa::Attribute> parseAttribute(std::string_view abbreviation);

/// "MU/GE/KK", in brackets or not. Whatever is no attribute, such as "--" or "**", is open.
[[nodiscard]] CheckAttributes parseCheck(std::string_view text);

/// "BE", "BEx2", "BE-2", "0->BE", or nothing for a talent that armour does not hinder.
[[nodiscard]] std::optional<EncumbranceRule> parseEncumbrance(std::string_view text);

} // namespace alea::hero::detail
