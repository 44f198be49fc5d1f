#include "engine/hero/detail/raw_ids.h"
#include "engine/hero/reimport.h"
#include "engine/internal/hero/questions.h"
#include "sheet_heroes.h"

#include <gmock/gmock.h>

namespace alea::hero {
namespace {

using namespace test;
using namespace testing;

/// As it was stored before Alea read whole sheets.
Hero withoutSheet(Hero hero) {
    hero.profile = {};
    hero.stamina = {};
    std::erase_if(hero.talents,
                  [](const Talent& talent) { return !talent.details.rolledOn.empty(); });
    std::erase_if(hero.importedFacts, [](const std::string& fact) {
        return !fact.starts_with("name=") && !fact.contains("/specialisation=");
    });
    return hero;
}

class SheetReimport : public Test {
protected:
    void SetUp() override {
        editHero(hero, [](Hero& h) {
            h.profile.traits.push_back(knownTrait(h.rules, TraitKind::Advantage, "ADV_23", 2));
            std::erase_if(h.profile.traits,
                          [](const Trait& trait) { return trait.id == "ADV_18"; });
            h.profile.gear.push_back({.name = "Seil", .custom = true});
            itemNamed(h, "Fackel").amount = 1;
            itemNamed(h, "Lederrüstung").inUse = false;
            h.profile.purse[0] = 2;
            h.profile.notes = "Meine Notiz";
            h.profile.portrait = "\xFF\xD8\xFFown";
            h.profile.age = "32";
            talentNamed(h, "Bannbaladin").cost = 4;
            talentNamed(h, "Bannbaladin").details.resistedBy = Resistance::None;
            h.events.emplace_back();
            h.openChecks.emplace_back();
        });
        hero = withOverride(withOverride(hero, Derived::Astral, 41), Derived::Dodge, 9);
    }

    std::vector<std::string> update(std::string_view from, std::string_view to) {
        const Hero before = std::exchange(hero, mergeImport(hero, mage5(from, to)));
        return englishLines(describeChanges(before, hero, Language::English));
    }

    Hero hero = mage5().hero;
};

TEST_F(SheetReimport, AnUnchangedFileChangesNothing) {
    EXPECT_EQ(mergeImport(hero, mage5()), hero);
    EXPECT_EQ(mergeImport(priest41().hero, priest41()), priest41().hero);
}

TEST_F(SheetReimport, AnOverriddenPoolKeepsItsDistance) {
    EXPECT_THAT(update(R"("value": 15)", R"("value": 16)"),
                ElementsAre("Sagacity: 15 → 16", "Astral points: 41 → 42"));
}

TEST_F(SheetReimport, TraitsFollowTheFileWithoutTwins) {
    EXPECT_THAT(update(R"("ADV_25": [{"tier": 3}])", R"("ADV_9": [{}], "ADV_23": [{"tier": 3}])"),
                ElementsAre("Life points: 32 → 29", "Astral points: 41 → 42",
                            "Increased Arcane Power: 2 → 3", "New: Nimble",
                            "Removed: Increased Life Points III"));
}

TEST_F(SheetReimport, GearFollowsTheFileFieldByField) {
    EXPECT_THAT(update("Rucksack", "Gürtel"), SizeIs(1));
    EXPECT_EQ(itemNamed(hero, "Fackel").place, "Gürtel");
    EXPECT_EQ(itemNamed(hero, "Fackel").amount, 1);
    EXPECT_THAT(update("Fackel", "Laterne"), ElementsAre("New: Laterne", "Removed: Fackel"));
    EXPECT_THAT(update(R"("d": "12")", R"("d": "5")"), Contains("Money: 2 D 30 H → 5 D 30 H"));
}

TEST_F(SheetReimport, TypedNotesAreNeverLost) {
    update("Alrik", "Beorn");
    EXPECT_EQ(hero.profile.notes, "Meine Notiz\nNarbe am Kinn\nSchuldet Beorn Geld");
}

TEST_F(SheetReimport, AnOwnFileJoinsTheEvents) {
    ImportedHero file{hero, Source::Alea, {}, {}, {}};
    file.hero.events.push_back({.moment = {.seconds = 5}});
    hero.events.push_back({.moment = {.seconds = 9}});
    const auto events = mergeImport(hero, file).events;
    ASSERT_THAT(events, SizeIs(3));
    EXPECT_EQ(events[1].moment.seconds, 5);
}

TEST(SheetQuestions, AreAskedOnce) {
    const ImportedHero imported = firstHeroIn(heroFixture("optolith.json"));
    Hero hero = imported.hero;
    answer(hero, Question::Encumbrance, 0);
    answer(hero, Question::Astral, 30);
    EXPECT_THAT(openQuestions(hero, imported), ElementsAre(Question::Karma));
    EXPECT_EQ(openQuestions(Hero{}, imported), imported.questions);
}

TEST(StoredHero, GainsTheRightValuesByImportingAgain) {
    for (const ImportedHero& imported : {mage5(), priest41()}) {
        Hero stored = withoutSheet(imported.hero);
        answer(stored, Question::Life, 28);
        answer(stored, Question::Astral, 30);
        answer(stored, Question::Encumbrance, 3);
        EXPECT_EQ(mergeImport(stored, imported), imported.hero);
    }
}

TEST(StoredHero, GainsNamesUnlessThePlayerGaveOne) {
    const Hero fresh = mage5().hero;
    Hero stored = withoutSheet(fresh);
    stored.importedFacts.back() = "TAL_3/specialisation=#2";
    talentNamed(stored, "Klettern").specialisations = {"#2"};
    Talent& spell = stored.talents.at(59);
    ASSERT_EQ(spell.id, "SPELL_349");
    spell = {spell.id, spell.id, spell.kind, {}, spell.value, {}, false, false, false, {}};
    Hero named = stored;
    named.talents.at(59).name = "Mein Zauber";
    talentNamed(named, "Klettern").specialisations = {"Felsen"};

    detail::nameRawIds(stored);
    EXPECT_EQ(stored.talents, fresh.talents);
    detail::nameRawIds(named);
    named = mergeImport(named, mage5());
    EXPECT_EQ(named.talents.at(59).name, "Mein Zauber");
    EXPECT_THAT(talentNamed(named, "Klettern").specialisations, ElementsAre("Felsen"));
}

TEST(SheetCatchingUp, APointThatThePlayerEnteredFirstCountsOnce) {
    const Hero hero = withOverride(mage5().hero, Derived::Life, 33);
    EXPECT_EQ(mergeImport(hero, mage5(R"("lp": 2)", R"("lp": 3)")).life.maximum, 33);
}

TEST_F(SheetReimport, AnOldOwnFileInBetweenCostsNoEdit) {
    ImportedHero old;
    old.hero = withoutSheet(mage5().hero);
    const Hero merged = mergeImport(mergeImport(hero, old), mage5());
    EXPECT_EQ(merged.profile.purse[0], 2);
    EXPECT_EQ(itemNamed(merged, "Fackel").amount, 1);
}

TEST_F(SheetReimport, AnOwnFileWithoutNotesLeavesTheHeros) {
    ImportedHero copy;
    copy.hero = hero;
    copy.hero.profile.notes.clear();
    EXPECT_EQ(mergeImport(hero, copy).profile.notes, "Meine Notiz");
}

} // namespace
} // namespace alea::hero
