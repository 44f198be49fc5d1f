#include "engine/hero/names.h"
#include "support/hero_files.h"

#include <gmock/gmock.h>

namespace alea::hero {
namespace {

using namespace test;
using namespace testing;

std::string heldenWith(std::string_view from, std::string_view to) {
    return edited(heroFixture("helden_lists.xml"), from, to);
}

class Helden : public Test {
protected:
    [[nodiscard]] std::string checkOf(const std::string& name) const {
        return checkAbbreviations(talentNamed(hero, name), Language::German);
    }

    ImportedHero imported = firstHeroIn(heroFixture("helden_lists.xml"));
    Hero& hero = imported.hero;
};

TEST_F(Helden, AnAttributeIsValuePlusModAndNeverThePets) {
    EXPECT_EQ(hero.name, "Björn Süßholz");
    EXPECT_EQ(hero.rules, dsa::Rules::Dsa41);
    EXPECT_EQ(hero.attributes, (AttributeValues{12, 14, 13, 10, 9, 13, 12, 13}));
}

TEST_F(Helden, CountsWhatCameIn) {
    EXPECT_THAT(englishLines(contents(hero)),
                ElementsAre("6 talents", "2 combat talents", "3 spells", "2 specialisations",
                            "1 advantage", "1 disadvantage", "3 special abilities", "2 items",
                            "31 life points"));
    EXPECT_THAT(imported.warnings, IsEmpty());
    EXPECT_THAT(imported.notes, IsEmpty());
}

TEST_F(Helden, TrustsTheFilesCheckAndNegativeValues) {
    EXPECT_EQ(checkOf("Reiten"), "CH/CH/KK");
    EXPECT_EQ(talentNamed(hero, "Reiten").value, -2);
}

TEST_F(Helden, ReadsEachFormOfEncumbrance) {
    using enum EncumbranceRule::Applies;
    EXPECT_EQ(talentNamed(hero, "Klettern").encumbrance, (EncumbranceRule{Always, 2, 0}));
    EXPECT_EQ(talentNamed(hero, "Reiten").encumbrance, (EncumbranceRule{Always, 1, -2}));
    EXPECT_EQ(talentNamed(hero, "Schleichen").encumbrance, (EncumbranceRule{Always, 1, 0}));
    EXPECT_EQ(talentNamed(hero, "Sinnenschärfe").encumbrance.applies, Optional);
    EXPECT_EQ(talentNamed(hero, "Zechen").encumbrance.applies, Never);
    EXPECT_THAT(englishLines(firstHeroIn(heldenWith("BEx2", "BE/2")).warnings),
                ElementsAre(HasSubstr("“BE/2”")));
}

TEST_F(Helden, KeepsOpenAttributesOpen) {
    EXPECT_EQ(checkOf("Ritualkenntnis: Hexe"), "?/?/?");
    EXPECT_EQ(checkOf("Attributo"), "KL/CH/?");
    EXPECT_THAT(openTalents(hero), SizeIs(2));
}

TEST_F(Helden, KnowsCloseAndRangedCombatTalents) {
    EXPECT_TRUE(talentNamed(hero, "Säbel").combat);
    EXPECT_TRUE(talentNamed(hero, "Bogen").combat);
}

TEST_F(Helden, TellsSpellsOfOneNameApart) {
    EXPECT_EQ(talentNamed(hero, "Adlerschwinge [Elf] (Möwe)").value, 9);
    EXPECT_THAT(talentNamed(hero, "Adlerschwinge [Elf] (Möwe)").specialisations, IsEmpty());
    EXPECT_THAT(talentNamed(hero, "Adlerschwinge [Elf] (Luchs)").specialisations,
                ElementsAre("Dauer"));

    const Hero twins = firstHeroIn(heldenWith("Möwe", "Luchs")).hero;
    EXPECT_NE(twins.talents[8].id, twins.talents[9].id);
}

TEST_F(Helden, ReadsTraitsCostsAndSpecialisations) {
    EXPECT_TRUE(hero.clumsy && hero.fixedMatrix && !hero.wildMagic);
    EXPECT_EQ(talentNamed(hero, "Attributo").cost, 7);
    EXPECT_THAT(talentNamed(hero, "Klettern").specialisations, ElementsAre("Eis"));
}

TEST_F(Helden, AsksForWhatIsNotCertain) {
    using enum Question;
    EXPECT_THAT(imported.questions, ElementsAre(Encumbrance, Astral));
    EXPECT_EQ(firstHeroIn(heldenWith("Tollpatsch", "Hohe Lebenskraft")).hero.life.maximum, 31);
    EXPECT_THAT(firstHeroIn(heldenWith("Lebensenergie", "Leben")).questions, Contains(Life));
}

TEST_F(Helden, ReadsTheOldLayoutWithSeveralHeroesOnOneLine) {
    const auto heroes = importHeroes(heroFixture("helden_flat.xml")).value();
    ASSERT_THAT(heroes, SizeIs(2));
    EXPECT_THAT(englishLines(contents(heroes[0].hero)),
                ElementsAre("1 talent", "1 spell", "1 specialisation", "1 disadvantage",
                            "1 special ability"));
    EXPECT_TRUE(heroes[0].hero.wildMagic);
    EXPECT_EQ(heroes[1].hero.name, "Alrike");
    EXPECT_EQ(talentNamed(heroes[1].hero, "Klettern").value, 9);
}

TEST_F(Helden, NamesTheHeroAndEntryThatAreDamaged) {
    EXPECT_EQ(refusalOf(importHeroes(heldenWith("Charisma", "Glück"))),
              "Björn Süßholz: The entry “Charisma” is missing.");
    EXPECT_THAT(refusalOf(importHeroes(heldenWith(R"(value="7")", R"(value="x")"))),
                HasSubstr("Klettern.value"));
    EXPECT_THAT(refusalOf(importHeroes(heldenWith("</vt>", "</tv>"))),
                HasSubstr("not valid XML at line 24"));
}

TEST_F(Helden, ExpandsNoEntity) {
    const std::string declared =
        heldenWith("<helden ", R"(<!DOCTYPE helden [<!ENTITY who "Someone">]><helden )");
    EXPECT_EQ(firstHeroIn(edited(declared, "Björn Süßholz", "&who;")).hero.name, "&who;");
}

} // namespace
} // namespace alea::hero
