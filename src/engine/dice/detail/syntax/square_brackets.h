#pragma once

#include "engine/dice/detail/syntax/scanner.h"

/// Single square brackets: a label here, and faces, a condition or a call in other tools.
namespace alea::dice::detail {

/// For use after a complete value. Skips spaces and labels, and tells whether there were any.
/// Refuses a bracket that is no label.
bool skipLabels(Scanner& scanner);

/// For a text that has parsed: a note on each label that other tools take as part of the roll, such
/// as `[W]` or `[drop lowest]`.
void noteTellingLabels(Scanner scanner, std::vector<Message>& slips);

/// Refuses the bracket at the cursor, if there is one, where a value or a condition should stand.
void refuseSquareBracket(const Scanner& scanner);
/// The same where a die's sides should stand.
void refuseSquareFaces(const Scanner& scanner);

} // namespace alea::dice::detail
