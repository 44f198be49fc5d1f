#pragma once

#include "engine/hero/hero.h"
#include "engine/text/message.h"

#include <string>
#include <string_view>

namespace alea::hero {

/// The bytes of an .alea file, which holds everything in the Hero.
[[nodiscard]] std::string writeHero(const Hero& hero);

/// Reads an .alea file as Alea stores it, in UTF-8; importHeroes() takes other encodings too.
/// io::isFromNewerVersion() tells a later release's file from a damaged one.
[[nodiscard]] Result<Hero> readHero(std::string_view bytes);

} // namespace alea::hero
