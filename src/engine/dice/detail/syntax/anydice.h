#pragma once

#include "engine/text/message.h"

#include <optional>
#include <string>
#include <string_view>

/// Tells AnyDice's language from a formula. All text is in the plain form that a Scanner holds.
namespace alea::dice::detail {

/// For what stands in square brackets.
[[nodiscard]] bool startsWithAnyDiceFunction(std::u32string_view content);

/// The place of a statement such as `output`, or of an `@` that picks a die.
[[nodiscard]] std::optional<Span> findAnyDiceWord(std::u32string_view text);

/// The text in Alea's spelling, where that means the same. It may still be no formula.
[[nodiscard]] std::optional<std::string> respelledAnyDice(std::u32string_view text);

} // namespace alea::dice::detail
