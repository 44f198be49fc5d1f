#pragma once

#include "engine/dice/detail/syntax/numbers.h"

namespace alea::dice::detail {

/// Reads what follows the closing brace of a group that began at `start`. Roll20's count on a group
/// of one gives a dice term. `swept` tells whether a sweep's parameter is among the members.
[[nodiscard]] Node parseGroup(ParseState& state, std::size_t start, std::vector<Node> members,
                              bool swept);

} // namespace alea::dice::detail
