#pragma once

#include "engine/dice/detail/syntax/scanner.h"
#include "engine/dice/detail/syntax/syntax.h"

namespace alea::dice::detail {

/// Whether the letters at the cursor open dice, as in `d6`, `W` or `dFkh`, and are no name.
[[nodiscard]] bool atDice(const Scanner& scanner);

/// Reads a term from its `d` on. `count` gives the number of dice, and its span is the term's
/// start.
[[nodiscard]] DiceTerm parseDiceTerm(Scanner& scanner, const Node& count,
                                     std::vector<Message>& slips);

/// Reads what follows the closing brace of a group that began at `start`.
[[nodiscard]] Group parseGroupRules(Scanner& scanner, std::size_t start, std::size_t members,
                                    std::vector<Message>& slips);

} // namespace alea::dice::detail
