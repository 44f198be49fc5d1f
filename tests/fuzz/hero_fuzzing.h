#pragma once

#include "engine/hero/hero_file.h"
#include "engine/hero/import.h"
#include "engine/hero/reimport.h"

#include <cstdint>
#include <cstdlib>
#include <string_view>

namespace alea::test {

/// Whatever is imported can be saved and loaded again, and importing it twice changes nothing.
inline void fuzzImport(const std::uint8_t* data, std::size_t size) {
    const auto heroes = hero::importHeroes({reinterpret_cast<const char*>(data), size});
    if (!heroes) {
        if (heroes.error().english().empty()) {
            std::abort();
        }
        return;
    }
    for (const hero::ImportedHero& imported : *heroes) {
        if (hero::readHero(hero::writeHero(imported.hero)) != imported.hero ||
            hero::mergeImport(imported.hero, imported) != imported.hero) {
            std::abort();
        }
    }
}

} // namespace alea::test
