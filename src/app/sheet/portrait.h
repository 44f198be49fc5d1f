#pragma once

#include "engine/text/message.h"

#include <QImage>

#include <string>
#include <string_view>

namespace alea::app {

/// A picture of any size as the small square JPEG that a hero stores. It refuses what is no
/// picture, and one with so many pixels that decoding it would stall the window.
[[nodiscard]] Result<std::string> shrinkPortrait(std::string_view bytes);

/// Null if the bytes are no picture of a portrait's size.
[[nodiscard]] QImage portraitImage(std::string_view bytes);

} // namespace alea::app
