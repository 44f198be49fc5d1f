#include "engine/hero/names.h"
#include "support/hero_files.h"

#include <gmock/gmock.h>

namespace alea::hero {
namespace {

using namespace test;
using namespace testing;

ImportedHero optolithWith(std::string_view from, std::string_view to) {
    return firstHeroIn(edited(heroFixture("optolith.json"), from, to));
}

class Optolith : public Test {
protected:
    ImportedHero imported = firstHeroIn(heroFixture("optolith.json"));
    Hero& hero = imported.hero;
};

TEST_F(Optolith, AttributesComeInAnyOrderAreFinalAndDefaultToEight) {
    EXPECT_EQ(hero.name, "Jördis Möwenflug");
    EXPECT_EQ(hero.rules, dsa::Rules::Dsa5);
    EXPECT_EQ(hero.attributes, (AttributeValues{12, 15, 10, 8, 9, 13, 11, 14}));
}

TEST_F(Optolith, HasAllTalentsAndOnlyTheKnownSpells) {
    EXPECT_THAT(englishLines(contents(hero)),
                ElementsAre("59 talents", "2 spells", "1 liturgy", "2 specialisations",
                            "3 advantages", "2 disadvantages", "2 special abilities", "1 item",
                            "33 life points", "5 fate points"));
    EXPECT_EQ(talentNamed(hero, "Klettern").value, 7);
    EXPECT_EQ(talentNamed(hero, "Reiten").value, 0);
    EXPECT_EQ(checkAbbreviations(talentNamed(hero, "Adlerauge"), Language::German), "KL/IN/FF");
    EXPECT_EQ(talentNamed(hero, "Bann der Dunkelheit").kind, TalentKind::Liturgy);
    EXPECT_THAT(englishLines(imported.warnings), ElementsAre(HasSubstr("portrait")));
}

TEST_F(Optolith, AnUnknownSpellKeepsItsIdAndValue) {
    EXPECT_EQ(talentNamed(hero, "SPELL_9001").kind, TalentKind::Spell);
    const auto open = openTalents(hero);
    ASSERT_THAT(open, SizeIs(1));
    EXPECT_THAT(open[0].explanation.english(), StartsWith("SPELL_9001 (value 6) is unknown"));
}

TEST_F(Optolith, ReadsTraitsAndSpecialisations) {
    EXPECT_TRUE(talentNamed(hero, "Schwimmen").aptitude);
    EXPECT_TRUE(talentNamed(hero, "Singen").incompetent);
    EXPECT_TRUE(hero.wildMagic);
    EXPECT_THAT(talentNamed(hero, "Klettern").specialisations,
                ElementsAre("Bergsteigen", "Steilküsten"));
}

TEST_F(Optolith, AnEmptyListMeansNotOwned) {
    EXPECT_FALSE(optolithWith("[{}]", "[]").hero.wildMagic);
    EXPECT_EQ(optolithWith(R"("DISADV_31": [])", R"("DISADV_31": [{"tier": 1}])").hero.fate,
              (Points{4, 4}));
}

TEST_F(Optolith, AsksForWhatTheFileLacks) {
    using enum Question;
    EXPECT_THAT(imported.questions, ElementsAre(Encumbrance, Astral, Karma));
    EXPECT_THAT(optolithWith(R"("gr": 4)", R"("gr": 5)").questions, ElementsAre(Astral, Karma));
    EXPECT_THAT(optolithWith("R_1", "R_77").questions, Contains(Life));
}

TEST_F(Optolith, ThePortraitChangesNothingUnlessTheFileEndsInIt) {
    for (const char* portrait :
         {R"(A\/A)", R"(A\"A)", R"(A", "pet": {"avatar":"data:B"}, "note": "avatar)"}) {
        EXPECT_EQ(optolithWith("AAAA", portrait).hero, hero) << portrait;
    }
    const std::string text = heroFixture("optolith.json");
    EXPECT_THAT(refusalOf(importHeroes(text.substr(0, text.find("AAAA")))), HasSubstr("cut short"));
}

TEST_F(Optolith, WarnsOfWhatItCannotTakeAsItStands) {
    EXPECT_THAT(
        englishLines(optolithWith(R"("TAL_3": 7)", R"("TAL_3": 60)").warnings),
        Contains("Klettern is 60 in the file, which Alea does not allow. It came in as 50."));
    EXPECT_THAT(englishLines(optolithWith("TAL_9", "TAL_7").warnings),
                Contains(HasSubstr("both aptitude and incompetence")));
    EXPECT_THAT(englishLines(optolithWith("TAL_9", "SPELL_2").warnings),
                Contains(HasSubstr("“Analys Arkanstruktur”")));
}

TEST_F(Optolith, RefusesOldAndDamagedFiles) {
    const auto refusalWith = [](std::string_view from, std::string_view to) {
        return refusalOf(importHeroes(edited(heroFixture("optolith.json"), from, to)));
    };
    EXPECT_THAT(refusalWith(R"({"id": "ATTR_8", "value": 14})", R"(["ATTR_8", 14, 0])"),
                HasSubstr("newer Optolith"));
    EXPECT_THAT(refusalWith(R"("TAL_3": 7)", R"("TAL_3": "many")"), HasSubstr("talents.TAL_3"));
    EXPECT_THAT(refusalWith("ATTR_8", "ATTR_9"), HasSubstr("attr.values[0].id"));
}

} // namespace
} // namespace alea::hero
