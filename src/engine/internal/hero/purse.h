#pragma once

#include "engine/internal/hero/profile.h"

#include <cstddef>
#include <optional>

namespace alea::hero {

/// The purse after paying `count` of the coin at that place, or nothing if it holds less in all.
/// When those run out, larger coins are changed, and then smaller ones make up the rest.
[[nodiscard]] std::optional<Purse> payFrom(Purse purse, std::size_t coin, int count);

} // namespace alea::hero
