#include "engine/internal/hero/rest.h"
#include "playing_hero.h"

namespace alea::hero {
namespace {

using namespace test;
using testing::HasSubstr;

Hero wearyHero(dsa::Rules rules) {
    Hero hero = playingHero(rules);
    hero.life.current = hero.astral.current = hero.karma.current = 10;
    hero.fate.current = 1;
    return hero;
}

Result<Hero> nightOf(const Hero& hero, std::string_view faces, const RestTerms& terms = {}) {
    Generator generator(1);
    return rest(hero, terms, faces, generator, {100});
}

/// Of life, astral and karma points. Taking the night back must undo it.
std::array<int, 3> gainsOf(const Hero& hero, std::string_view faces, const RestTerms& terms = {}) {
    const Hero after = nightOf(hero, faces, terms).value();
    EXPECT_EQ(takeBackEvent(after, 0), hero);
    EXPECT_EQ(after.fate, hero.fate);
    return {after.life.current - hero.life.current, after.astral.current - hero.astral.current,
            after.karma.current - hero.karma.current};
}

TEST(Rest, RollsEachEnergyApartIn5) {
    const Hero hero = wearyHero(dsa::Rules::Dsa5);
    EXPECT_EQ(gainsOf(hero, "1 3 6"), (std::array{1, 3, 6}));
    EXPECT_EQ(gainsOf(hero, "1 3 6", {.modifier = -2}), (std::array{0, 1, 4}));
    EXPECT_EQ(gainsOf(hero, "1 3 6", {.harsh = true}), (std::array{1, 2, 3}));
    EXPECT_EQ(gainsOf(withTrait(withTrait(hero, "ADV_44", 2), "DISADV_38", 1), "1 3 6"),
              (std::array{3, 2, 6}));
    EXPECT_THAT(gainsOf(hero, ""), testing::Each(testing::AllOf(testing::Ge(1), testing::Le(6))));
    EXPECT_EQ(nightOf(hero, "", {.sick = true}), hero);
}

TEST(Rest, AddsChecksAndRestoresStaminaIn41) {
    Hero hero = wearyHero(dsa::Rules::Dsa41);
    hero.stamina = {4, 30};
    EXPECT_EQ(nightOf(hero, "").value().stamina, (Points{30, 30}));
    EXPECT_EQ(gainsOf(hero, "3 12 3 14", {.harsh = true, .sick = true}), (std::array{4, 3, 1}));
    EXPECT_EQ(
        gainsOf(withTrait(withTrait(hero, "Schnelle Heilung", 2), "Astraler Block"), "3 14 3 12"),
        (std::array{6, 2, 1}));
    hero = withTrait(withTrait(hero, "Regeneration I"), "Regeneration II");
    hero = withTrait(withTrait(hero, "Astrale Regeneration", 1), "Schlechte Regeneration");
    EXPECT_EQ(gainsOf(hero, "1 11 3 14"), (std::array{0, 7, 1}));
}

TEST(Rest, StopsAtTheMaximumAndClearsRapture) {
    Hero hero = playingHero();
    EXPECT_EQ(nightOf(hero, ""), hero);
    hero.karma.current = 28;
    hero.conditions.rapture = 1;
    hero.conditions.karmaSpent = 12;
    EXPECT_EQ(restDice(hero, {}).size(), 1U);
    EXPECT_EQ(gainsOf(hero, "6"), (std::array{0, 0, 2}));
    EXPECT_EQ(nightOf(hero, "6").value().conditions, Conditions());
}

TEST(Rest, RefusesFacesThatDoNotFit) {
    const Hero hero = wearyHero(dsa::Rules::Dsa5);
    EXPECT_EQ(refusalOf(nightOf(hero, "1 2")), "This takes 3 faces, not 2.");
    for (const char* faces : {"1 2 7", "1 2 25", "0 1 2", "1 x 2"}) {
        EXPECT_THAT(refusalOf(nightOf(hero, faces)), HasSubstr("from 1 to 6")) << faces;
    }
    EXPECT_THAT(refusalOf(nightOf(hero, "", {.modifier = 99})), HasSubstr("The modifier"));
}

} // namespace
} // namespace alea::hero
