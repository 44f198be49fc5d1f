#pragma once

#include "engine/dice/detail/syntax/scanner.h"
#include "engine/dice/detail/syntax/syntax.h"

/// What rule books write in words that have another meaning in a formula.
namespace alea::dice::detail {

/// Refuses the `L` of `4d6-L` at the cursor, which would pass for the name of a sweep.
void refuseDropLetter(const Scanner& scanner);

/// Adds a note, once, on `1d8+3 or 1d10+3`, which is a certain yes.
void noteLogicOnTotals(const Node& node, std::vector<Message>& slips);

} // namespace alea::dice::detail
