#pragma once

#include "engine/hero/hero.h"

#include <string_view>
#include <vector>

// What a hero's traits do, by the effects tables in resources/sheet.
namespace alea::hero::detail {

struct Effect {
    const Trait* trait = nullptr;
    int amount = 0;
};

/// Each trait of the hero that has the effect, such as "LeP", "pain" or "regain_AsP".
[[nodiscard]] std::vector<Effect> effectsOn(const Hero& hero, std::string_view effect);
/// Their sum.
[[nodiscard]] int effectOn(const Hero& hero, std::string_view effect);

/// 0 if the hero lacks the trait, else at least 1.
[[nodiscard]] int levelOf(const Hero& hero, std::string_view traitId);

} // namespace alea::hero::detail
