#pragma once

#include "engine/hero/hero.h"

#include <string>
#include <string_view>
#include <vector>

// Hero::importedFacts: "name=Alrik", "life=29", "clumsy", "TAL_3/aptitude".
namespace alea::hero::detail {

[[nodiscard]] std::string fact(std::string_view key, std::string_view value);
[[nodiscard]] std::string fact(std::string_view key, int value);
[[nodiscard]] std::string talentFact(const Talent& talent, std::string_view fact);
[[nodiscard]] std::string specialisationFact(const Talent& talent, std::string_view name);

/// Everything about a freshly read hero that both its tool and the player can change.
[[nodiscard]] std::vector<std::string> factsOf(const Hero& hero);

} // namespace alea::hero::detail
