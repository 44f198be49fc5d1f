#include "engine/hero/detail/notation.h"
#include "engine/hero/new_hero.h"
#include "sheet_heroes.h"

#include <gmock/gmock.h>

namespace alea::hero {
namespace {

using namespace test;
using namespace testing;

int& attributeOf(Hero& hero, dsa::Attribute attribute) {
    return hero.attributes[static_cast<std::size_t>(attribute)];
}

void gainTrait(Hero& hero, TraitKind kind, const std::string& id, int level = 0) {
    editHero(hero,
             [&](Hero& h) { h.profile.traits.push_back(knownTrait(h.rules, kind, id, level)); });
}

std::vector<std::string> termLines(const Hero& hero, Derived which) {
    std::vector<std::string> lines;
    for (const auto& [label, amount] : derive(hero, which, Language::English).terms) {
        lines.push_back(label.english() + ": " + std::to_string(amount));
    }
    return lines;
}

TEST(DerivedValues, OfBothEditions) {
    const Hero mage = mage5().hero;
    EXPECT_EQ(derivedLine(mage), "LeP 32 AsP 37 KaP 0 SK 2 ZK 0 GS 6 INI 12 AW 5 RS 3 BE 1");
    EXPECT_EQ(listedValue(mage, Derived::Initiative), 14);
    const Hero priest = priest41().hero;
    EXPECT_EQ(derivedLine(priest),
              "LeP 33 AuP 29 AsP 38 KaP 24 MR 7 WS 9 INI 11 dodge 9 RS 4 BE 2");
    EXPECT_EQ(listedValue(priest, Derived::Initiative), 12);
    EXPECT_EQ(derivedLine(exampleHero("Alrik")), "");
}

TEST(DerivedValues, AnOverrideIsATermAndFollowsAnAttribute) {
    Hero hero = withOverride(withOverride(mage5().hero, Derived::Life, 35), Derived::Spirit, 4);
    hero.life.current -= 6;
    editHero(hero, [](Hero& h) {
        ++attributeOf(h, dsa::Attribute::Constitution);
        attributeOf(h, dsa::Attribute::Sagacity) += 3;
    });
    EXPECT_THAT(termLines(hero, Derived::Life),
                ElementsAre("Human: 5", "2 × CON 12: 24", "Increased Life Points III: 3",
                            "bought or lost: 2", "your change: 3"));
    EXPECT_EQ(hero.life, (Points{31, 37}));
    EXPECT_THAT(derivedLine(hero), HasSubstr("AsP 40 KaP 0 SK 5"));
    EXPECT_EQ(withOverride(hero, Derived::Life, std::nullopt).life, (Points{28, 34}));
}

TEST(DerivedValues, APoolThatTheEditSetStays) {
    Hero hero = mage5().hero;
    editHero(hero, [](Hero& h) {
        ++attributeOf(h, dsa::Attribute::Constitution);
        h.life = {20, 20};
    });
    EXPECT_EQ(hero.life.maximum, 20);
}

TEST(DerivedValues, FollowArmourAndConditions) {
    Hero hero = mage5().hero;
    hero.conditions.fear = 1;
    hero.conditions.pain = 2;
    hero.conditions.rapture = 1;
    EXPECT_EQ(currentValue(hero, Derived::Dodge), 2);
    EXPECT_EQ(currentValue(hero, Derived::Speed), 4);
    gainTrait(hero, TraitKind::Ability, "SA_41", 1);
    EXPECT_THAT(derivedLine(hero), EndsWith("GS 7 INI 13 AW 6 RS 3 BE 0"));
    editHero(hero, [](Hero& h) { itemNamed(h, "Lederrüstung").inUse = false; });
    EXPECT_THAT(derivedLine(hero), EndsWith("GS 8 INI 14 AW 7 RS 0 BE 0"));
}

TEST(DerivedValues, WithoutASpeciesTheKnownTermsStillCount) {
    Hero hero = newHero("Alt", dsa::Rules::Dsa5);
    EXPECT_THAT(derivedLine(hero), StartsWith("LeP ? AsP 0 KaP 0 SK ? ZK ? GS ? INI 8"));
    hero = withOverride(withOverride(hero, Derived::Life, 24), Derived::Speed, 6);
    editHero(hero, [](Hero& h) { ++attributeOf(h, dsa::Attribute::Constitution); });
    EXPECT_EQ(hero.life.maximum, 26);
    editHero(hero, [](Hero& h) { h.profile.speciesId = "R_4"; });
    EXPECT_THAT(derivedLine(hero), StartsWith("LeP 26 AsP 0 KaP 0 SK 0 ZK 0 GS 6"));
}

TEST(DerivedValues, TraitsBringPoolsAndFlags) {
    Hero hero = readyToPlay(newHero("Neu", dsa::Rules::Dsa5));
    EXPECT_EQ(hero.life, (Points{21, 21}));
    const Hero plain = hero;
    gainTrait(hero, TraitKind::Ability, "SA_677");
    gainTrait(hero, TraitKind::Advantage, "ADV_14", 2);
    gainTrait(hero, TraitKind::Advantage, "ADV_4");
    editHero(hero, [](Hero& h) { h.profile.traits.back().subject.text = "climbing"; });
    EXPECT_EQ(hero.astral, (Points{24, 24}));
    EXPECT_EQ(hero.fate.maximum, 5);
    EXPECT_TRUE(talentNamed(hero, "Klettern").aptitude);
    editHero(hero, [&plain](Hero& h) { h.profile = plain.profile; });
    EXPECT_EQ(hero, plain);
}

TEST(DerivedValues, AHeroMadeFor41IsAHuman) {
    Hero hero = readyToPlay(newHero("Neu", dsa::Rules::Dsa41));
    EXPECT_THAT(derivedLine(hero), StartsWith("LeP 22 AuP 22 AsP 0 KaP 0 MR 1"));
    EXPECT_EQ(readyToPlay(hero), hero);
    gainTrait(hero, TraitKind::Advantage, "Vollzauberer");
    gainTrait(hero, TraitKind::Advantage, "Hohe Lebenskraft", 2);
    gainTrait(hero, TraitKind::Disadvantage, "Tollpatsch");
    EXPECT_THAT(derivedLine(hero), StartsWith("LeP 24 AuP 22 AsP 24 KaP 0 MR 3"));
    EXPECT_TRUE(hero.clumsy);
    EXPECT_EQ(
        derive(readyToPlay(withRules(hero, dsa::Rules::Dsa5)), Derived::Life, Language::English)
            .byTheRules,
        21);
}

TEST(DerivedValues, ALiturgyFollowsItsLoreAndTheEditionsSign) {
    Hero hero = priest41().hero;
    editHero(hero, [](Hero& h) { talentNamed(h, "Liturgiekenntnis (Hesinde)").value = 12; });
    EXPECT_EQ(talentNamed(hero, "Liturgie: Feuersegen").value, 12);
    hero.openChecks.emplace_back().rules = dsa::Rules::Dsa41;
    const Hero moved = withRules(hero, dsa::Rules::Dsa5);
    EXPECT_EQ(talentNamed(moved, "Liturgie: Objektweihe (V)").details.modifier, -8);
    EXPECT_THAT(moved.openChecks, IsEmpty());
    EXPECT_EQ(moved.profile, hero.profile);
}

TEST(DerivedValues, AgreeWithTheCasesBesideTheProject) {
    const auto shared = sourcePath("../shared");
    if (!std::filesystem::exists(shared / "data/derived-cases.tsv")) {
        GTEST_SKIP() << "There are no cases in " << shared;
    }
    const std::string cases = contentOf(shared / "data/derived-cases.tsv");
    int compared = 0;
    for (const std::string_view line : detail::split(cases, '\n')) {
        const auto cells = detail::split(line, '\t');
        if (cells.size() < 4 || !cells[0].contains('/') || (!cells[1].empty() && cells[1] != "0")) {
            continue;
        }
        SCOPED_TRACE(line);
        const ImportedHero imported = firstHeroIn(contentOf(shared / "samples" / cells[0]));
        const Hero& hero = imported.hero;
        EXPECT_THAT(imported.questions, IsEmpty());
        const auto expect = [&](std::optional<int> value) {
            EXPECT_EQ(value, std::stoi(std::string(cells[3])));
            ++compared;
        };
        for (const Derived which : derivedValuesOf(hero.rules)) {
            if (derivedKey(which, hero.rules) == cells[2]) {
                expect(listedValue(hero, which));
            }
        }
        const int initiative = *derive(hero, Derived::Initiative, Language::German).value;
        if (cells[2] == "armour extra") {
            expect(*listedValue(hero, Derived::Initiative) - hero.conditions.encumbrance -
                   initiative);
        } else if (cells[2].starts_with("nkwaffe1 ") && cells[2].ends_with(": INI")) {
            expect(initiative);
        }
    }
    EXPECT_GT(compared, 0);
}

TEST(DerivedValues, ANewSuitOfDsa5ReplacesTheWornOne) {
    Hero hero = mage5().hero;
    editHero(hero, [](Hero& h) { itemNamed(h, "Winterkleidung").inUse = true; });
    EXPECT_EQ(derive(hero, Derived::Protection, Language::English).value, 1);
}

TEST(DerivedValues, ArmourThatExplainsATypedEncumbranceDoesNotAddToIt) {
    Hero hero = readyToPlay(newHero("Alrik", dsa::Rules::Dsa5));
    hero.conditions.encumbrance = 2;
    editHero(hero, [](Hero& h) {
        h.profile.gear.push_back({.name = "Kettenhemd",
                                  .armour = Armour{4 * kArmourUnit, 2 * kArmourUnit},
                                  .inUse = true});
    });
    EXPECT_EQ(hero.conditions.encumbrance, 2);
    editHero(hero, [](Hero& h) { h.profile.gear.back().inUse = false; });
    EXPECT_EQ(hero.conditions.encumbrance, 0);
}

} // namespace
} // namespace alea::hero
