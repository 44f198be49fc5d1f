#include "engine/hero/hero_file.h"
#include "engine/internal/base64.h"
#include "sheet_heroes.h"

#include <gmock/gmock.h>

namespace alea::hero {
namespace {

using namespace test;
using namespace testing;

TEST(SheetImport, OptolithGivesThePerson) {
    const ImportedHero imported = mage5();
    const Profile& profile = imported.hero.profile;
    EXPECT_THAT(imported.warnings, IsEmpty());
    EXPECT_THAT(imported.questions, IsEmpty());
    EXPECT_EQ(profile.species, (Wording{"Mensch (Tulamiden)", "Human (Tulamydes)"}));
    EXPECT_EQ(profile.culture.text, "Mhanadistani");
    EXPECT_EQ(profile.profession, (Wording{"Gardistin (Aufseherin)", "Guard (Overseer)"}));
    EXPECT_EQ(profile.adventurePoints, 1200);
    EXPECT_EQ(profile.eyes.english, "blue");
    EXPECT_EQ(profile.notes, "Narbe am Kinn\nSchuldet Alrik Geld");
    EXPECT_EQ(profile.purse, (Purse{12, 0, 30, 0}));
    EXPECT_EQ(mage5(R"("P_2", "pv": "PV_4")", R"("P_0", "professionName": "Spionin")")
                  .hero.profile.profession.text,
              "Spionin");
}

TEST(SheetImport, OptolithsIdsAndNumbersGetNames) {
    using enum TraitKind;
    const Hero hero = mage5().hero;
    EXPECT_THAT(traitLines(hero, Advantage),
                ElementsAre("Gutes Timing", "Exceptional Sense (Sight)",
                            "Increased Life Points III", "Spellcaster"));
    EXPECT_THAT(traitLines(hero, Disadvantage), ElementsAre(EndsWith(": Zwerge)")));
    EXPECT_THAT(traitLines(hero, Ability), Contains("Language Specialization (Garethi: Horathi)"));
    EXPECT_THAT(traitLines(hero, TraitKind::Language),
                ElementsAre("Tulamidya (native)", "Garethi II"));
    EXPECT_THAT(traitLines(hero, Technique),
                IsSupersetOf({"Daggers 12", "Swords 6", "Blowguns 9"}));
    EXPECT_THAT(traitLines(hero, Cantrip), ElementsAre(Not(HasSubstr("_"))));
    EXPECT_THAT(openTalents(hero), IsEmpty());
    EXPECT_EQ(talentNamed(hero, "Bannbaladin").cost, 8);
    EXPECT_EQ(talentNamed(hero, "Bannbaladin").details.resistedBy, Resistance::Spirit);
}

TEST(SheetImport, OptolithsBestArmourIsWorn) {
    const ImportedHero imported = mage5();
    EXPECT_THAT(
        imported.hero.profile.gear,
        ElementsAre(Item{.name = "Winterkleidung", .armour = Armour{100, 0}},
                    Item{.name = "Lederrüstung", .armour = Armour{300, 100}, .inUse = true},
                    Item{.name = "Fackel", .amount = 3, .weight = 500, .place = "Rucksack"}));
    EXPECT_THAT(englishLines(imported.notes), ElementsAre(HasSubstr("“Lederrüstung”")));
}

TEST(SheetImport, AnOddValueCostsAWarningAndNothingElse) {
    for (const auto& [from, to] : std::vector<std::pair<std::string, std::string>>{
             {R"("amount": 3)", R"("amount": -3)"},
             {R"("weight": 0.5)", R"("weight": "0,5")"},
             {R"("weight": 0.5)", R"("weight": 1e30)"},
             {R"("d": "12")", R"("d": "12,5")"},
             {R"("d": "12")", R"("d": [12])"},
             {R"({"total": 1200})", "7"},
             {R"("pers": {)", R"("pers": true, "x": {)"},
             {R"(["CANTRIP_9"])", R"({"a": 1})"},
             {R"("CT_3": 12)", R"("CT_3": "gut")"},
             {R"("ADV_18")", R"("ADV_9999")"},
             {"/9j/4AAQ", "/9j/4A?Q"},
             {"/9j/4AAQ", "AAAA"},
             {"/9j/4AAQ", "/9j/" + std::string(25 << 20, 'A')}}) {
        const ImportedHero imported = mage5(from, to);
        EXPECT_THAT(imported.warnings, SizeIs(1)) << to.substr(0, 40);
        EXPECT_EQ(imported.hero.life.maximum, 32);
        EXPECT_EQ(readHero(writeHero(imported.hero)), imported.hero);
    }
    EXPECT_EQ(mage5(R"("12")", R"("12,5")").hero.profile.gear.back().name, "12,5 Dukaten");
}

TEST(SheetImport, OnlyASmallPortraitEntersTheHero) {
    EXPECT_EQ(mage5().hero.profile.portrait, std::string("\xFF\xD8\xFF\xE0\x00\x10", 6));
    const std::string large = "\xFF\xD8\xFF" + std::string(kLargestPortrait, 'x');
    const ImportedHero imported = mage5("/9j/4AAQ", internal::toBase64(large));
    EXPECT_EQ(imported.portrait, large);
    EXPECT_THAT(imported.hero.profile.portrait, IsEmpty());
    EXPECT_THAT(imported.warnings, IsEmpty());
}

TEST(Base64, GoesThereAndBack) {
    for (const auto& [bytes, text] : {std::pair("", ""), std::pair("f", "Zg=="),
                                      std::pair("fo", "Zm8="), std::pair("foob", "Zm9vYg==")}) {
        EXPECT_EQ(internal::toBase64(bytes), text);
        EXPECT_EQ(internal::fromBase64(text), bytes);
    }
    EXPECT_EQ(internal::fromBase64("Zm9v\r\nYg"), "foob");
    EXPECT_EQ(internal::fromBase64("Zm9vY"), std::nullopt);
    EXPECT_EQ(internal::fromBase64("Zg==Zg=="), std::nullopt);
}

TEST(SheetImport, HeldenSoftwareGivesThePersonAndTraits) {
    using enum TraitKind;
    const ImportedHero imported = priest41();
    const Profile& profile = imported.hero.profile;
    EXPECT_THAT(imported.warnings, IsEmpty());
    EXPECT_THAT(imported.questions, IsEmpty());
    EXPECT_EQ(profile.species.text, "Mittelländer");
    EXPECT_EQ(profile.profession.text, "Hesindegeweihter");
    EXPECT_EQ(profile.freeAdventurePoints, 25);
    EXPECT_EQ(profile.notes, "Sucht ein Buch\nHasst Regen");
    EXPECT_EQ(profile.purse, (Purse{3, 0, 14, 0}));
    EXPECT_THAT(traitLines(imported.hero, Disadvantage), ElementsAre("Schulden (500)"));
    EXPECT_THAT(traitLines(imported.hero, BadTrait),
                ElementsAre("Jähzorn 6", "Schlechte Eigenschaft 7 (Büchersucht)"));
    EXPECT_THAT(traitLines(imported.hero, Ability), Contains("Kulturkunde (Mittelreich)"));
}

TEST(SheetImport, HeldenSoftwaresFirstSetIsInUseWithThePlayersChanges) {
    const Hero hero = priest41().hero;
    EXPECT_EQ(itemNamed(hero, "Vaters Kettenhemd").weight, 10 * kWeightUnit);
    EXPECT_EQ(itemNamed(hero, "Lederhelm").armour, (Armour{50, 50}));
    EXPECT_FALSE(itemNamed(hero, "Lederharnisch").inUse);
    EXPECT_EQ(itemNamed(hero, "Großschild").initiative, -2);
    EXPECT_THAT(priest41(R"(ruestungsname="Lederhelm")", R"(ruestungsname="Topf")").questions,
                ElementsAre(Question::Encumbrance));
}

TEST(SheetImport, ForeignCoinsBecomeGear) {
    const ImportedHero imported =
        priest41(R"("Dukat" waehrung="Mittelreich")", R"("Dublone" waehrung="Al'Anfa")");
    EXPECT_EQ(itemNamed(imported.hero, "Dublone (Al'Anfa)").amount, 3);
    EXPECT_THAT(imported.warnings, SizeIs(1));
    EXPECT_THAT(priest41(R"(anzahl="4")", R"(anzahl="&#xD800;")").warnings, SizeIs(1));
}

TEST(SheetImport, LiturgiesAndRitualsAreRolledOnTheirLore) {
    const Hero hero = priest41().hero;
    const auto facts = [&hero](const std::string& name) {
        const Talent& rite = talentNamed(hero, name);
        return std::tuple(checkAbbreviations(rite, Language::German), rite.value,
                          rite.details.modifier, rite.cost, rite.details.permanentCost);
    };
    EXPECT_THAT(facts("Liturgie: Feuersegen"), FieldsAre("MU/IN/CH", 9, 0, 5, 0));
    EXPECT_THAT(facts("Liturgie: Objektweihe (V)"), FieldsAre("MU/IN/CH", 9, 8, 25, 1));
    EXPECT_THAT(facts("Stabzauber: Fackel"), FieldsAre("KL/KL/FF", 7, 4, 23, 0));
    EXPECT_THAT(facts("Stabzauber: Flammenschwert"), FieldsAre("MU/IN/GE", 7, 0, 3, 0));
    EXPECT_THAT(facts("Zauberzeichen: Satinavs Siegel"), FieldsAre("KL/FF/FF", 7, 0, 2, 0));
    EXPECT_EQ(talentNamed(hero, "Bannbaladin").details.resistedBy, Resistance::MagicResistance);
}

TEST(SheetImport, ARiteIsAsClumsyAsItsLore) {
    Hero hero = priest41().hero;
    hero.clumsy = true;
    EXPECT_TRUE(traitsOf(hero, talentNamed(hero, "Liturgie: Feuersegen")).clumsy);
    EXPECT_TRUE(traitsOf(hero, talentNamed(hero, "Stabzauber: Fackel")).clumsy);
    EXPECT_FALSE(traitsOf(hero, talentNamed(hero, "Bannbaladin")).clumsy);
}

TEST(Catalogue, GroupsAndNamesTalents) {
    const Hero priest = priest41().hero;
    EXPECT_EQ(groupOf(talentNamed(priest, "Akrobatik")), TalentGroup::Physical);
    EXPECT_EQ(groupOf(talentNamed(priest, "Sprachen kennen Garethi")), TalentGroup::Languages);
    EXPECT_EQ(groupOf(talentNamed(priest, "Stabzauber: Fackel")), TalentGroup::Rituals);
    const Hero mage = mage5("SPELL_6", "SPELL_1").hero;
    const Talent& spell = talentNamed(mage, "Adlerauge");
    EXPECT_EQ(groupOf(spell), TalentGroup::Spells);
    EXPECT_EQ(groupOf(talentNamed(mage, "Betören")), TalentGroup::Social);
    EXPECT_EQ(shownName(spell.id, spell.name, Language::English), "Eagle Eye");
    EXPECT_EQ(shownName(spell.id, "Meins", Language::English), "Meins");
    EXPECT_EQ(talentName(spell, Language::English), "Adlerauge");
    EXPECT_EQ(TalentSearch("eagle").match(spell), TalentSearch::Match::Start);
}

TEST(Catalogue, OffersWhatTheRulesKnow) {
    EXPECT_THAT(knownTraits(dsa::Rules::Dsa5, TraitKind::Language), SizeIs(75));
    EXPECT_THAT(knownTraits(dsa::Rules::Basic, TraitKind::Advantage), IsEmpty());
    EXPECT_THAT(knownArmour(dsa::Rules::Dsa41),
                Contains(Item{.name = "Sturmhaube", .armour = Armour{30, 15}, .custom = true}));
    EXPECT_THAT(knownSpecies(dsa::Rules::Dsa5), SizeIs(4));
    const auto rites = learnableRites(priest41().hero);
    EXPECT_THAT(rites, Contains(Field(&Talent::name, "Liturgie: Eidsegen")));
    EXPECT_THAT(rites, Not(Contains(Field(&Talent::name, "Liturgie: Feuersegen"))));
}

TEST(TraitText, ASubjectFillsTheGapInAName) {
    const auto textOf = [](const char* name, const char* subject) {
        return describe(Trait{.id = {}, .name = {name}, .subject = {subject}}, dsa::Rules::Dsa41,
                        Language::German)
            .english();
    };
    EXPECT_EQ(textOf("Begabung für [Talent]", "Bogen"), "Begabung für Bogen");
    EXPECT_EQ(textOf("Moralkodex [Rahja-Kirche]", ""), "Moralkodex [Rahja-Kirche]");
    EXPECT_EQ(textOf("Eingeschränkter Sinn", "Gehör"), "Eingeschränkter Sinn (Gehör)");
}

} // namespace
} // namespace alea::hero
