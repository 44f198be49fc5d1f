#pragma once

#include "engine/text/message.h"

#include <string>
#include <string_view>

namespace alea::io::detail {

/// A text file's content as valid UTF-8 without a BOM. UTF-16 is known by its BOM; bytes that are
/// not UTF-8 are read as Windows-1252, which is what "Latin-1" means in practice.
[[nodiscard]] Result<std::string> decodeText(std::string_view bytes);

[[nodiscard]] bool isUtf8(std::string_view bytes);

} // namespace alea::io::detail
