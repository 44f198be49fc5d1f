#pragma once

#include "engine/text/numbers.h"

#include <span>
#include <string_view>
#include <vector>

namespace alea::dsa::detail {

/// parseFaces() for dice of several kinds: one face for each of `dice`, which are not empty.
[[nodiscard]] Result<std::vector<int>> parseFacesOf(std::string_view text,
                                                    std::span<const Range> dice);

} // namespace alea::dsa::detail
