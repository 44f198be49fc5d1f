#pragma once

#include "engine/dice/detail/syntax/syntax.h"

#include <optional>

namespace alea::dice::detail {

/// A tree with the same odds, in which each `let` encloses only the terms of a sum that use its
/// name. Names that never meet in a term then cost the sum of their outcomes, not the product.
/// Slots keep their numbers, so those of the enclosing lets may have gaps. Nothing without a `let`.
[[nodiscard]] std::optional<Node> withNarrowLets(const Node& root);

} // namespace alea::dice::detail
