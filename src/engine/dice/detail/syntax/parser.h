#pragma once

#include "engine/dice/detail/syntax/syntax.h"

#include <string_view>

namespace alea::dice::detail {

/// Throws a Refusal.
[[nodiscard]] Syntax parseSyntax(std::string_view text, const ParseOptions& options);

} // namespace alea::dice::detail
