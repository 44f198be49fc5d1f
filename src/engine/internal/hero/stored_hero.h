#pragma once

#include "engine/hero/hero.h"
#include "engine/text/message.h"

#include <string_view>
#include <vector>

namespace alea::hero {

struct StoredHero {
    Hero hero;
    /// What the hero opened without: a portrait that is damaged or too large.
    std::vector<Message> notes;
};

/// readHero(), with its notes.
[[nodiscard]] Result<StoredHero> readStoredHero(std::string_view bytes);

} // namespace alea::hero
