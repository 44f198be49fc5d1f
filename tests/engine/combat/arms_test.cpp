#include "engine/combat/fighters.h"
#include "engine/hero/reimport.h"
#include "engine/internal/hero/journal.h"

#include <gmock/gmock.h>

namespace alea::combat {
namespace {

using namespace test;
using hero::Hero;
using testing::ElementsAre;
using testing::HasSubstr;

std::vector<std::string> armLines(const Hero& hero) {
    const auto text = [](std::optional<int> value) { return value ? std::to_string(*value) : "-"; };
    std::vector<std::string> lines;
    for (const Arm& arm : armsOf(hero)) {
        lines.push_back((arm.held ? "*" : "") + arm.name + ' ' + text(arm.attack) + '/' +
                        text(arm.parry) + ' ' + (arm.damage ? damageFormula(*arm.damage) : "-"));
    }
    return lines;
}

void learn(Hero& hero, const std::string& id, int level = 0) {
    editHero(hero, [&](Hero& h) { h.profile.traits.push_back({.id = id, .level = level}); });
}

int dodgeOf(const Hero& hero) {
    return *combatantOf(hero).guards.back().atRange;
}

TEST(Arms, ComeFromOptolithAndWhereItIsSilentFromTheTable) {
    EXPECT_THAT(armLines(knight5().hero),
                ElementsAre("*Langschwert 14/8 1d6+4", "Kurzbogen 12/- 1d6+4",
                            "Wurfstern 7/- 1d6+1", "Erbdolch 8/4 1d6+3", "Holzschild 8/9 1d6+0",
                            " 8/5 1d6+1"));
    EXPECT_EQ(armNamed(knight5().hero, "Langschwert").known, (Manoeuvre{2, 1}));
    EXPECT_EQ(armNamed(knight5().hero, "Erbdolch").known, (Manoeuvre{0, 1}));
}

TEST(Arms, ComeFromHeldenSoftwareWithThePlayersChanges) {
    const Hero hero = warrior41().hero;
    EXPECT_THAT(armLines(hero),
                ElementsAre("*Eisbiss 16/15 1d6+6", "Dolch 9/8 1d6+1", "Kurzbogen 17/- 1d6+4",
                            "*Holzschild -/15 -", "Speer -/- 1d6+5", " 9/10 1d6+1"));
    EXPECT_THAT(armNamed(hero, "Speer").question->english(), HasSubstr("“Speere”"));
    EXPECT_EQ(armNamed(hero, "Eisbiss").known, (Manoeuvre{kTrained, kUntrained}));
    // The file pairs no shield with the dagger.
    EXPECT_EQ(armsOf(hero, Shielding::AsListed)[1].attack, 10);
}

TEST(Arms, ThatNobodyKnowsAreAskedFor) {
    const Hero hero = warrior41(R"(waffenname="Dolch")", R"(waffenname="Zahnstocher")").hero;
    const Arm arm = armNamed(hero, "Zahnstocher");
    EXPECT_EQ(arm.attack, std::nullopt);
    const Combatant combatant = combatantOf(hero, arm.place);
    EXPECT_THAT(refusalOf(attackToRoll(combatant, pairingOf(combatant, {}, combatant))),
                HasSubstr("The numbers of “Zahnstocher” are not known"));
}

TEST(Arms, ABowTakesBothHandsAndASwordBringsItsShield) {
    const Hero archer = holding(warrior41().hero, "Kurzbogen");
    EXPECT_FALSE(armNamed(archer, "Holzschild").held);
    EXPECT_EQ(combatantOf(archer).guards.size(), 1U);
    EXPECT_EQ(holding(archer, "Eisbiss").profile.gear, warrior41().hero.profile.gear);
}

TEST(Arms, TickingAnotherWeaponPutsTheFirstAway) {
    Hero hero = warrior41().hero;
    editHero(hero, [](Hero& h) { itemNamed(h, "Dolch").inUse = true; });
    EXPECT_FALSE(itemNamed(hero, "Eisbiss").inUse);
    EXPECT_TRUE(itemNamed(hero, "Holzschild").inUse);
}

TEST(Arms, AskForASplitOnlyWhereItIsOpenAndASecondImportKeepsTheAnswer) {
    Hero hero = warrior41().hero;
    std::vector<std::string> open;
    for (const TalentSplit& each : splitsOf(hero)) {
        if (each.isOpen()) {
            open.push_back(each.split.talent);
        }
    }
    EXPECT_THAT(open, ElementsAre("Dolche"));

    hero.profile.combat.set({"Dolche", 3, 3});
    EXPECT_EQ(armNamed(hero::mergeImport(hero, warrior41()), "Dolch").parry, 10);
    const auto later = warrior41(R"(<parade value="9"/>)", R"(<parade value="12"/>)");
    EXPECT_EQ(armNamed(hero::mergeImport(hero, later), "Dolch").parry, 11);
    const auto reforged = warrior41(R"(sum="5")", R"(sum="7")");
    EXPECT_EQ(armNamed(hero::mergeImport(hero, reforged), "Eisbiss").damage, (Damage{1, 6, 8}));
}

TEST(Arms, EncumbranceOf5SparesAShot) {
    Hero hero = knight5().hero;
    hero.conditions.encumbrance = 2;
    EXPECT_EQ(penaltiesOf(combatantOf(hero).fighter), (Penalties{2, 2}));
    EXPECT_EQ(penaltiesOf(combatantOf(holding(hero, "Kurzbogen")).fighter), (Penalties{0, 2}));
    EXPECT_EQ(dodgeOf(hero), 7);
}

TEST(Arms, WoundsLowerAgilityAndCanBeTakenBack) {
    const Hero hero = hero::takeHit(warrior41().hero, 9, 2, {});
    EXPECT_EQ(currentAttribute(hero, dsa::Attribute::Agility), 9);
    EXPECT_EQ(armNamed(hero, "Eisbiss").attack, 16);
    EXPECT_EQ(penaltiesOf(combatantOf(hero).fighter), (Penalties{4, 4}));
    EXPECT_EQ(hero::takeBackEvent(hero, 0), warrior41().hero);
}

TEST(ReportedFault, ACriticalHalvesTheParry) {
    const Blow blow = blowOf({.attack = 14}, {.defence = 8}, {});
    EXPECT_EQ(defenceAfter(blow, 1), 4);
    EXPECT_EQ(defenceAfter(blow, 2), 8);
}

TEST(ReportedFault, AHeldShieldRaisesTheWeaponsParry) {
    EXPECT_EQ(armNamed(knight5().hero, "Langschwert").parry, 8);
    EXPECT_EQ(armNamed(holding(knight5().hero, "Holzschild"), "Langschwert").parry, 9);
}

TEST(ReportedFault, AShieldParriesWithTwiceItsBonus) {
    const Hero hero = knight5(R"("template": "ITEMTPL_26")", R"("template": "ITEMTPL_29")").hero;
    EXPECT_EQ(armNamed(hero, "Holzschild").parry, 13);
}

TEST(ReportedFault, AThrownWeaponLowersTheDefence) {
    const Pairing pairing = pairingOf(combatantOf(holding(knight5().hero, "Wurfstern")), {},
                                      combatantOf(knight5().hero));
    EXPECT_EQ(pairing.guard->kind, Guard::Kind::Dodge);
    EXPECT_EQ(blowOf(pairing.attacker, pairing.target, {}).defence, 7 - 2);
}

TEST(ReportedFault, ClothingCostsNothingWithBelastungsgewoehnung) {
    Hero hero = knight5().hero;
    EXPECT_EQ(combatantOf(hero).fighter.initiative, 13);
    learn(hero, "SA_41", 1);
    EXPECT_EQ(combatantOf(hero).fighter.initiative, 14);
    EXPECT_EQ(currentValue(hero, hero::Derived::Speed), 8);
}

TEST(ReportedFault, AWoundIsJudgedAfterArmour) {
    const Fighter target{.rules = dsa::Rules::Dsa41, .protection = 3, .constitution = 14};
    EXPECT_EQ(harmOfPoints(target, 10, false, false), (Harm{10, 7, 0}));
    EXPECT_EQ(harmOfPoints(target, 11, false, false), (Harm{11, 8, 1}));
    EXPECT_EQ(harmOfPoints(target, 9, false, true), (Harm{9, 6, 1}));
}

TEST(ReportedFault, ImprovedDodgeCountsWithoutArmour) {
    Hero hero = knight5().hero;
    learn(hero, "SA_64", 2);
    EXPECT_EQ(dodgeOf(hero), 7);
    editHero(hero, [](Hero& h) { itemNamed(h, "Schwere Kleidung").inUse = false; });
    EXPECT_EQ(dodgeOf(hero), 9);
}

TEST(ReportedFault, EncumbranceOf41LowersAttackAndParry) {
    Hero hero = warrior41().hero;
    editHero(hero, [](Hero& h) {
        h.profile.gear.push_back(
            {.name = "Platte", .armour = hero::Armour{600, 500}, .inUse = true});
    });
    const Arm sword = armNamed(hero, "Eisbiss");
    EXPECT_EQ(sword.attack, 16 - 1);
    EXPECT_EQ(sword.parry, 15 - 2);
    EXPECT_EQ(sword.known.feint, 0);
}

} // namespace
} // namespace alea::combat
