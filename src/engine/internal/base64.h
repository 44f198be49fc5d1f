#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace alea::internal {

[[nodiscard]] std::string toBase64(std::string_view bytes);

/// Nothing if the text is not base64. White space is skipped, and the padding may be missing.
[[nodiscard]] std::optional<std::string> fromBase64(std::string_view text);

} // namespace alea::internal
