#pragma once

#include "engine/hero/hero.h"
#include "engine/hero/names.h"

#include <string>
#include <string_view>
#include <vector>

// What the rules' tables know, to show and to offer.
namespace alea::hero {

/// The English wording outside German, where there is one.
[[nodiscard]] const std::string& inLanguage(const Wording& wording, Language language);

/// talentName(), but outside German a spell or liturgy has its English name if the tables know it.
[[nodiscard]] std::string shownName(std::string_view id, std::string_view name, Language language);

/// "Exceptional Sense (Sight)", "Lucky II", "Garethi (native)", "Jähzorn 6", "Daggers 12".
[[nodiscard]] Message describe(const Trait& trait, dsa::Rules rules, Language language);

[[nodiscard]] TalentGroup groupOf(const Talent& talent);

/// Each is ready to be added as it is.
[[nodiscard]] std::vector<Trait> knownTraits(dsa::Rules rules, TraitKind kind);
[[nodiscard]] std::vector<Item> knownArmour(dsa::Rules rules);
/// The liturgies and rituals of 4.1 that the hero has the lore for and lacks.
[[nodiscard]] std::vector<Talent> learnableRites(const Hero& hero);

struct Species {
    std::string id;
    Wording name;
};

/// Those whose base values the rules know; none in 4.1, where the file's bonuses hold them.
[[nodiscard]] std::vector<Species> knownSpecies(dsa::Rules rules);

} // namespace alea::hero
