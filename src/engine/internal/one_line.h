#pragma once

#include "engine/text/numbers.h"

#include <algorithm>
#include <string>

namespace alea::internal {

/// Control characters become spaces, so that a user's text breaks no row and moves no cursor.
[[nodiscard]] inline std::string withoutControls(std::string text) {
    std::ranges::replace_if(text, [](unsigned char c) { return c < ' ' || c == 0x7F; }, ' ');
    return text;
}

/// The same for a name, which needs no space around it.
[[nodiscard]] inline std::string onOneLine(std::string name) {
    return std::string(trimmed(withoutControls(std::move(name))));
}

} // namespace alea::internal
