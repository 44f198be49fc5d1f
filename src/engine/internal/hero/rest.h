#pragma once

#include "engine/hero/hero_state.h"
#include "engine/random/generator.h"

#include <optional>
#include <string_view>
#include <vector>

// A night's regeneration.
namespace alea::hero {

struct RestTerms {
    /// Added to each d6.
    int modifier = 0;
    /// These two count in DSA 5 only.
    bool harsh = false;
    bool sick = false;
};

struct RestDie {
    Pool pool = Pool::Life;
    /// A d20 against this attribute, in 4.1. Otherwise it is a d6.
    std::optional<dsa::Attribute> check{};
    /// What traits add to a d6, or the highest face that passes the check.
    int number = 0;
};

/// The dice that the hero rolls, in the order in which they are typed. A full pool needs none.
[[nodiscard]] std::vector<RestDie> restDice(const Hero& hero, const RestTerms& terms);

/// The hero after the night, with an entry in the log. Blank faces are rolled.
[[nodiscard]] Result<Hero> rest(Hero hero, const RestTerms& terms, std::string_view faces,
                                Generator& generator, Moment now);

} // namespace alea::hero
