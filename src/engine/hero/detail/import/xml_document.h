#pragma once

#include "engine/text/message.h"

#include <pugixml.hpp>

#include <string_view>

namespace alea::hero::detail {

/// Parses decoded text, whatever encoding it declares. It is refused if it is cut, malformed or too
/// deep. A document type is skipped, so no entity is expanded and no other file is opened.
[[nodiscard]] Result<void> parseXml(std::string_view text, pugi::xml_document& document);

} // namespace alea::hero::detail
