#pragma once

#include "engine/text/message.h"

#include <string>
#include <string_view>

namespace alea::internal {

/// The text of a file that a user imports, as valid UTF-8. A BOM names UTF-8 or UTF-16. Without
/// one, bytes that are not UTF-8 are Windows-1252, which is what "Latin-1" means in practice.
[[nodiscard]] Result<std::string> decodeText(std::string_view bytes);

[[nodiscard]] bool isUtf8(std::string_view bytes);

} // namespace alea::internal
