#pragma once

#include "engine/dice/detail/syntax/modifiers.h"
#include "engine/dice/detail/syntax/scanner.h"

#include <string_view>
#include <vector>

namespace alea::dice::detail {

/// Reads what follows a term's dice, or a group's braces if `die` is null, and puts it in the order
/// in which the dialect applies it. Notes on likely slips go to `slips`.
[[nodiscard]] PoolRules parsePoolRules(Scanner& scanner, const Die* die,
                                       std::vector<Message>& slips);

/// Whether the letters are modifiers from first to last, as "khmin" is.
[[nodiscard]] bool spellsModifiers(std::u32string_view letters);

} // namespace alea::dice::detail
