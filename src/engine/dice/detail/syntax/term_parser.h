#pragma once

#include "engine/dice/detail/syntax/numbers.h"

namespace alea::dice::detail {

/// Whether the letters at the cursor open dice, as in `d6`, `W` or `dFkh`, and are no name.
[[nodiscard]] bool atDice(const Scanner& scanner);

/// Whether dice follow the count just read: touching it, or spaced as in `3 W 6`.
[[nodiscard]] bool atCountedDice(const Scanner& scanner);

/// Reads a term from the end of its `count`, whose span is the term's start.
[[nodiscard]] Node parseDiceTerm(ParseState& state, Node count);

} // namespace alea::dice::detail
