#pragma once

#include "engine/hero/import.h"

#include <string_view>

namespace alea::hero::detail {

/// Takes the picture of a base64 data URI. One that is broken or far too large leaves a warning.
void readPortrait(std::string_view uri, ImportedHero& imported);

} // namespace alea::hero::detail
