#include "engine/hero/new_hero.h"
#include "engine/hero/reimport.h"
#include "support/hero_files.h"

#include <gmock/gmock.h>

namespace alea::hero {
namespace {

using namespace test;
using namespace testing;

class Reimport : public Test {
protected:
    void levelUp(std::string_view from, std::string_view to) { file = edited(file, from, to); }

    /// Imports the file again, and gives what that changed.
    std::vector<std::string> importAgain() {
        const Hero before = std::exchange(hero, mergeImport(hero, firstHeroIn(file)));
        return englishLines(describeChanges(before, hero, Language::English));
    }

    [[nodiscard]] std::optional<std::size_t>
    placeAmong(const std::vector<const Hero*>& heroes) const {
        return findSameHero(heroes, firstHeroIn(file));
    }

    std::string file = heroFixture("optolith.json");
    Hero hero = firstHeroIn(file).hero;
};

TEST_F(Reimport, ShowsWhatLevellingUpChanged) {
    levelUp(R"("value": 11)", R"("value": 12)");
    levelUp(R"("TAL_3": 7)", R"("TAL_3": 9)");
    levelUp(R"("SPELL_1": 0)", R"("SPELL_3": 1)");
    levelUp(R"("DISADV_48": [{"sid": "TAL_9"}])", R"("DISADV_48": [])");
    hero.life.current -= 5;
    EXPECT_THAT(importAgain(), ElementsAre("Constitution: 11 → 12", "Life points: 28/33 → 30/35",
                                           "Climbing: 7 → 9", "Removed: Incompetent (Singing)",
                                           "New: Armatrutz, value 1", "Removed: Adlerauge"));
    EXPECT_EQ(hero.life, (Points{30, 35}));
}

TEST_F(Reimport, KeepsEverythingThatThePlayerAdded) {
    using enum dsa::Attribute;
    hero.name = "Jö";
    hero.clumsy = true;
    hero.temporaryChanges[0] = -1;
    hero.conditions.fear = 2;
    hero.log.emplace_back();
    answer(hero, Question::Astral, 30);
    answer(hero, Question::Life, 40);
    answer(hero, Question::Encumbrance, 1);
    Talent& spell = talentNamed(hero, "SPELL_9001");
    spell.name = "Nebelwand";
    spell.attributes = {Courage, Sagacity, Charisma};
    spell.cost = 8;
    talentNamed(hero, "Klettern").favourite = true;
    talentNamed(hero, "Klettern").specialisations[0] = "Bäume";
    talentNamed(hero, "Schwimmen").aptitude = false;
    hero.talents.push_back(learnableTalents(hero).front());

    Hero expected = hero;
    talentNamed(expected, "Nebelwand").value = 8;
    levelUp(R"("SPELL_9001": 6)", R"("SPELL_9001": 8)");
    EXPECT_THAT(importAgain(), ElementsAre("Nebelwand: 6 → 8"));
    EXPECT_EQ(hero, expected);
}

TEST_F(Reimport, KeepsAttributesPickedForHeldenSoftwaresOpenTalents) {
    file = heroFixture("helden_lists.xml");
    hero = firstHeroIn(file).hero;
    talentNamed(hero, "Attributo").attributes[2] = dsa::Attribute::Strength;
    levelUp("(CH/CH/KK)", "(CH/GE/KK)");
    EXPECT_THAT(importAgain(), ElementsAre("Riding: CHA/CHA/STR → CHA/AGI/STR"));
}

TEST_F(Reimport, AnOwnFileWinsButKeepsOwnTalentsAndJoinsTheLogs) {
    file = heroFixture("version1.alea");
    hero = firstHeroIn(file).hero;
    hero.log.erase(hero.log.begin());
    hero.log.emplace_back().time = 1'800'000'000;
    hero.talents.push_back(learnableTalents(hero).back());
    hero.talents.front().value = 1;
    EXPECT_THAT(importAgain(), ElementsAre("Climbing: 1 → 7"));
    EXPECT_THAT(hero.talents, SizeIs(5));
    EXPECT_THAT(hero.log, SizeIs(3));
    EXPECT_TRUE(std::ranges::is_sorted(hero.log, {}, &LogEntry::time));
}

TEST_F(Reimport, KnowsAHeroByOriginAndOnlyThenByName) {
    const Hero typedIn = newHero(hero.name, dsa::Rules::Dsa5);
    const Hero otherEdition = newHero(hero.name, dsa::Rules::Dsa41);
    Hero namesake = hero;
    namesake.origin = "optolith:H_2";
    hero.name = "Renamed";
    EXPECT_EQ(placeAmong({&typedIn, &namesake, &hero}), 2);
    EXPECT_EQ(placeAmong({&namesake, &typedIn}), 1);
    EXPECT_EQ(placeAmong({&otherEdition, &namesake}), 1);
    EXPECT_EQ(placeAmong({&otherEdition}), std::nullopt);
    EXPECT_EQ(placeAmong({}), std::nullopt);
}

} // namespace
} // namespace alea::hero
