#pragma once

#include "engine/hero/import.h"

#include <string>
#include <string_view>
#include <vector>

// Hero::importedFacts: "name=Alrik", "life=29", "clumsy", "TAL_3/aptitude".
namespace alea::hero::detail {

[[nodiscard]] std::string fact(std::string_view key, std::string_view value);
[[nodiscard]] std::string fact(std::string_view key, int value);
[[nodiscard]] std::string talentFact(const Talent& talent, std::string_view fact);
[[nodiscard]] std::string specialisationFact(const Talent& talent, std::string_view name);
/// What resists the talent, its modifier and its permanent cost; empty if it has none of them.
[[nodiscard]] std::string detailsFact(const Talent& talent);
/// That the player was asked for the encumbrance, and with what in use.
[[nodiscard]] std::string unknownArmourFact(const Hero& hero);

/// Everything about a freshly read hero that both its tool and the player can change.
[[nodiscard]] std::vector<std::string> factsOf(const ImportedHero& imported);

} // namespace alea::hero::detail
