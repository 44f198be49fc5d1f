#pragma once

#include "engine/hero/hero.h"

#include <string>
#include <string_view>
#include <vector>

namespace alea::hero {

/// A hero with the talents that everybody has under those rules, all at 0: the basic talents of
/// 4.1, or the 59 of DSA 5, which Basic borrows.
[[nodiscard]] Hero newHero(std::string name, dsa::Rules rules);

/// The hunter that the first start opens on. Climbing is the first talent.
[[nodiscard]] Hero exampleHero(std::string name);

/// The hero under other rules. A talent that both editions have takes the new edition's form and
/// keeps what the player entered; any other stays if the player touched it. Only a number that the
/// new rules forbid, such as a value below 0, moves to the nearest that they allow.
[[nodiscard]] Hero withRules(Hero hero, dsa::Rules rules);

/// Whether withRules() would leave all of the hero's numbers as they are.
[[nodiscard]] bool fitsRules(const Hero& hero, dsa::Rules rules);

/// The hero with full life points and without temporary changes or conditions. Armour stays on.
[[nodiscard]] Hero rested(Hero hero);

/// What the rules know and the hero lacks, to offer when the player adds a talent: the special
/// talents of 4.1, or the spells and liturgies of DSA 5. Each is ready to be added as it is.
[[nodiscard]] std::vector<Talent> learnableTalents(const Hero& hero);

/// An id for a talent that the player adds, which the hero does not use yet. Heroes who add the
/// same name get the same id, and a name that the rules know gets the rules' id.
[[nodiscard]] std::string ownTalentId(const Hero& hero, std::string_view name);

} // namespace alea::hero
