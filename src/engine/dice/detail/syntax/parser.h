#pragma once

#include "engine/dice/detail/syntax/syntax.h"

#include <string_view>

namespace alea::dice::detail {

/// Throws a Refusal.
[[nodiscard]] Syntax parseSyntax(std::string_view text, const ParseOptions& options);

/// The name, in lower case, at which parsing stops because nothing defines it.
[[nodiscard]] std::optional<std::string> firstUnknownName(std::string_view text, Dialect dialect);

} // namespace alea::dice::detail
