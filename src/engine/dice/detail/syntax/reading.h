#pragma once

#include "engine/dice/detail/syntax/syntax.h"

namespace alea::dice::detail {

/// The tree in words. Trees that differ in meaning differ in their reading.
[[nodiscard]] Message readingOf(const Node& node);

} // namespace alea::dice::detail
