#pragma once

#include "engine/dice/detail/syntax/syntax.h"

namespace alea::dice::detail {

/// The exact distribution of a tree. Throws a Refusal.
[[nodiscard]] Evaluation evaluateSyntax(const Syntax& syntax, const Control& control);

} // namespace alea::dice::detail
