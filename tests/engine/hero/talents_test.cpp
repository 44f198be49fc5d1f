#include "engine/hero/names.h"
#include "engine/hero/new_hero.h"
#include "support/hero_files.h"

#include <gmock/gmock.h>

namespace alea::hero {
namespace {

using namespace test;
using namespace testing;

TEST(TalentTables, EveryTalentOfDsa5HasThreeAttributesAndThreeNames) {
    const Hero hero = newHero("Alrik", dsa::Rules::Dsa5);
    EXPECT_THAT(hero.talents, SizeIs(59));
    EXPECT_THAT(openTalents(hero), IsEmpty());
    for (const Talent& talent : hero.talents) {
        EXPECT_EQ(talentName(talent, Language::German), talent.name);
        EXPECT_THAT(talentName(talent, Language::English), Not(AnyOf("", talent.name)));
        EXPECT_THAT(talentName(talent, Language::Portuguese), Not(AnyOf("", talent.name)));
    }
}

TEST(TalentTables, TheExampleHeroClimbsFirst) {
    Talent climbing = exampleHero("Hunter").talents.front();
    EXPECT_EQ(talentName(climbing, Language::Portuguese), "Escalar");
    EXPECT_EQ(checkAbbreviations(climbing, Language::English), "COU/AGI/STR");
    climbing.name = "Kraxeln";
    EXPECT_EQ(talentName(climbing, Language::English), "Kraxeln");
}

TEST(TalentTables, CombatTalentsAndFamiliesOf41AreTranslated) {
    const Hero hero = firstHeroIn(heroFixture("helden_lists.xml")).hero;
    EXPECT_EQ(talentName(talentNamed(hero, "Bogen"), Language::English), "Bows");
    EXPECT_EQ(talentName(talentNamed(hero, "Ritualkenntnis: Hexe"), Language::English),
              "Ritual Lore: Hexe");
}

TEST(TalentSearch, IgnoresCaseAccentsAndLanguage) {
    using enum TalentSearch::Match;
    const Hero hero = newHero("Alrik", dsa::Rules::Dsa5);
    const Talent& talent = talentNamed(hero, "Körperbeherrschung");
    for (const auto& [query, match] : {std::pair("KÖRPER", Start),
                                       {"korper", Start},
                                       {"koerper", Start},
                                       {"body control", Whole},
                                       {"control body", Inside},
                                       {"corporal", Inside},
                                       {"klettern", None}}) {
        EXPECT_EQ(TalentSearch(query).match(talent), match) << query;
    }
}

TEST(NewHero, OtherRulesKeepWhatThePlayerEntered) {
    Hero hero = newHero("Alrik", dsa::Rules::Dsa41);
    talentNamed(hero, "Sinnenschärfe").value = 9;
    talentNamed(hero, "Klettern").value = -2;
    const Hero converted = withRules(hero, dsa::Rules::Dsa5);
    EXPECT_THAT(converted.talents, SizeIs(59));
    EXPECT_EQ(talentNamed(converted, "Sinnesschärfe").value, 9);
    EXPECT_EQ(talentNamed(converted, "Klettern").value, 0);
    EXPECT_EQ(converted.fate, (Points{3, 3}));
}

TEST(NewHero, AnOwnTalentGetsTheRulesIdOrAFreeOne) {
    Hero hero = newHero("Alrik", dsa::Rules::Dsa5);
    EXPECT_EQ(ownTalentId(hero, "adlerauge"), "SPELL_1");
    EXPECT_EQ(ownTalentId(hero, "Töpfern"), "own:topfern");
    hero.talents.front().id = "own:topfern";
    EXPECT_EQ(ownTalentId(hero, "Töpfern"), "own:topfern#2");
}

TEST(NewHero, RestLeavesOnlyTheArmour) {
    const Hero hero = rested(firstHeroIn(heroFixture("version1.alea")).hero);
    Conditions armour;
    armour.encumbrance = 1;
    EXPECT_EQ(hero.conditions, armour);
    EXPECT_EQ(hero.life, (Points{29, 29}));
    EXPECT_EQ(hero.temporaryChanges, AttributeValues{});
}

TEST(OwnTalents, KeepTheIdsThatAreStored) {
    EXPECT_EQ(
        ownTalentId(newHero("Alrik", dsa::Rules::Dsa5), "Æß Øl Łódź Œþ× ΣΩ ЁЖ e\u0301\u00A0Ẽ 漢🎲"),
        "own:aess ol lodz Œþ× σω ёж e Ẽ 漢🎲");
}

} // namespace
} // namespace alea::hero
