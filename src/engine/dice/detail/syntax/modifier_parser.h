#pragma once

#include "engine/dice/detail/syntax/modifiers.h"
#include "engine/dice/detail/syntax/numbers.h"

#include <string_view>

namespace alea::dice::detail {

/// Reads what follows a term's dice, or a group's braces if `die` is null, and puts it in the order
/// in which the dialect applies it. `swept` tells whether a sweep's parameter shaped those dice.
[[nodiscard]] PoolRules parsePoolRules(ParseState& state, const Die* die, bool swept);
/// The same for dice whose sides are rolled.
[[nodiscard]] PoolRules parseRolledSidesRules(ParseState& state, bool swept);

/// Reads the `ro` or `rr` behind a closing bracket, if there is one. Refuses other modifiers.
[[nodiscard]] std::optional<Reroll> parseTotalReroll(ParseState& state);

/// Whether the letters are modifiers from first to last, as "khmin" is.
[[nodiscard]] bool spellsModifiers(std::u32string_view letters);

} // namespace alea::dice::detail
