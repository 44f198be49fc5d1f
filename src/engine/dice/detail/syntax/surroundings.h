#pragma once

#include "engine/dice/detail/syntax/numbers.h"

/// What a chat puts around a formula: a command before it, and words or a comment after it.
namespace alea::dice::detail {

/// Skips spaces and a command such as `/roll`, and tells whether there was one.
bool skipCommand(Scanner& scanner);

/// Skips labels, trailing words and a comment behind the `formula` just read. They reach to the
/// end of the text or, if `enclosed`, to the next `]]`. Words get a note.
void skipRemarks(ParseState& state, const Node& formula, bool enclosed);

} // namespace alea::dice::detail
