#pragma once

#include <algorithm>
#include <string>

namespace alea::internal {

/// Control characters become spaces, so that a user's text breaks no row and moves no cursor.
[[nodiscard]] inline std::string onOneLine(std::string text) {
    std::ranges::replace_if(text, [](unsigned char c) { return c < ' ' || c == 0x7F; }, ' ');
    return text;
}

} // namespace alea::internal
