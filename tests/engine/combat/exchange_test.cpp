#include "engine/combat/fighters.h"

#include <gmock/gmock.h>

namespace alea::combat {
namespace {

using dsa::Rules;
using test::refusalOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using Role = Exchange::Role;
using Boon = Exchange::Boon;

constexpr Blow kSwordBlow{
    .attack = 14, .defence = 8, .halvedDefence = 4, .damage = {2, 6, 2}, .protection = 3};

Result<Exchange> typed(const Exchange& exchange, std::string_view faces) {
    Generator generator(1);
    return exchange.with(faces, generator);
}

Exchange played(std::string_view faces, Rules rules = Rules::Dsa5) {
    return typed({rules, kSwordBlow}, faces).value();
}

TEST(Damage, IsReadAsPlayersWriteIt) {
    for (const char* text : {"1d6+4", " 1W6 + 4 ", "w+4", "4+D6", "1W6+5−1"}) {
        EXPECT_EQ(parseDamage(text), (Damage{1, 6, 4})) << text;
    }
    EXPECT_EQ(parseDamage("5"), (Damage{0, 6, 5}));
    for (const char* text : {"", "sword", "1d6+", "1d6+1d4", "-1d6", "21d6", "1d100", "1d6+100"}) {
        EXPECT_THAT(refusalOf(parseDamage(text)), HasSubstr("is no formula for damage")) << text;
    }
}

TEST(Exchange, AsksForEachDieInTurn) {
    EXPECT_EQ(played("1").wanted()->role, Role::AttackConfirmation);
    EXPECT_EQ(played("1 14").wanted()->target, 4);
    EXPECT_EQ(played("1 14 5").wanted()->role, Role::Damage);
    EXPECT_EQ(played("1 14 5 3+4").harm(), (Harm{18, 15, 0}));
    EXPECT_EQ(played("1 15 5 3 4").harm(), (Harm{9, 6, 0}));
    for (const char* faces : {"15", "6 8", "20 3"}) {
        EXPECT_FALSE(played(faces).wanted() || played(faces).harm()) << faces;
    }
}

TEST(Exchange, ABotchCostsLifeIn5AndTheRoundIn41) {
    EXPECT_EQ(played("20 15 4").botchCost(), 6);
    EXPECT_EQ(played("6 20 9 1 2 2").botchCost(), 3);
    EXPECT_EQ(played("6 20 9 1 2 2").harm()->lost, 3);
    const Fighter announcer{.rules = Rules::Dsa41, .used = {3, 2}};
    EXPECT_EQ(afterAttacking(announcer, {}, played("20 15", Rules::Dsa41)),
              (RoundState{.handicap = 5, .botched = true, .attacked = true}));
    EXPECT_EQ(afterAttacking(announcer, {.handicap = 2}, played("3 3", Rules::Dsa41)),
              RoundState{.attacked = true});
}

TEST(Exchange, BlankTextRollsAllAtFirstAndThenOneRoll) {
    EXPECT_FALSE(played("").wanted());
    Generator generator(3);
    const Exchange unopposed(Rules::Dsa5, {.attack = 14, .defence = 1});
    const Exchange defended = typed(unopposed, "6")->with("", generator).value();
    EXPECT_FALSE(defended.defence()->passed());
    EXPECT_EQ(defended.wanted()->role, Role::Damage);
}

TEST(Exchange, NamesAFaceThatCannotBe) {
    EXPECT_THAT(refusalOf(typed(played("6"), "21")), HasSubstr("21"));
    EXPECT_THAT(refusalOf(typed(played("6 15"), "7")), HasSubstr("1 to 6"));
    EXPECT_EQ(refusalOf(typed(played("6"), "2 3 4")), "That is 2 dice too many.");
}

TEST(Exchange, AFatePointBuysOneRerollOrTwoPoints) {
    const Boon reroll{Boon::Kind::Reroll, 0};
    const Boon improve{Boon::Kind::Improve, 0};
    EXPECT_THAT(played("16").boons(true, true), ElementsAre(reroll, improve));
    EXPECT_THAT(played("17").boons(true, true), ElementsAre(reroll));
    EXPECT_THAT(played("20 20 1").boons(true, true), IsEmpty());
    EXPECT_THAT(played("16", Rules::Dsa41).boons(true, true), IsEmpty());
    EXPECT_EQ(played("16").withBoon(improve).wanted()->role, Role::Defence);
    EXPECT_THAT(typed(played("16").withBoon(reroll), "18")->boons(true, true), IsEmpty());

    const Exchange weak = played("6 15 1 5");
    const Exchange again = typed(weak.withBoon(weak.boons(true, false).at(0)), "2").value();
    EXPECT_EQ(again.harm()->points, 9);
    EXPECT_THAT(again.boons(true, false), IsEmpty());
    EXPECT_FALSE(typed(weak.withBoon(weak.boons(false, false).at(0)), "8")->harm());
}

TEST(Defences, FallBy3EachIn5) {
    Combatant knight = combatantOf(test::knight5().hero);
    const Guard parry = knight.guards.front();
    knight.round.defences = 2;
    EXPECT_EQ(defenceToRoll(knight, parry, {})->defence, 2);
    knight.round.braced = true;
    EXPECT_EQ(defenceToRoll(knight, parry, {.halves = true, .modifier = -1})->defence, 3);
    EXPECT_THAT(refusalOf(defenceToRoll(knight, parry, {.reach = Reach::Shot})),
                HasSubstr("never parried"));
    knight.round = {.defences = 3};
    EXPECT_THAT(refusalOf(defenceToRoll(knight, parry, {})), HasSubstr("cannot be tried"));
}

TEST(Defences, ASecondOneCostsTheAttackIn41) {
    Combatant warrior = combatantOf(test::warrior41().hero);
    const Guard parry = warrior.guards.front();
    const auto defend = [&](const char* faces) {
        const Exchange roll(Rules::Dsa41, defenceToRoll(warrior, parry, {}).value(),
                            Exchange::Scope::Defence);
        warrior.round = afterDefending(warrior, parry, typed(roll, faces).value());
    };
    EXPECT_THAT(refusalOf(defenceToRoll(warrior, warrior.guards.back(), {})),
                HasSubstr("Ausweichen I"));
    defend("1 5");
    EXPECT_EQ(warrior.round.defences, 0);
    defend("5");
    EXPECT_EQ(defenceToRoll(warrior, parry, {})->defence, 11);
    EXPECT_FALSE(pairingOf(warrior, {}, warrior).guard);
    defend("5");
    EXPECT_THAT(refusalOf(defenceToRoll(warrior, parry, {})), HasSubstr("no more in this round"));
    EXPECT_THAT(refusalOf(attackToRoll(warrior, pairingOf(warrior, {}, warrior))),
                HasSubstr("no more in this round"));
}

TEST(Shots, CountRangeSizeAndAim) {
    const Combatant elf = combatantOf(test::holding(test::knight5().hero, "Kurzbogen"));
    const Fighter near =
        attackerOf(elf, {.range = 0, .size = 1, .motion = Circumstances::Motion::Still, .aim = 2});
    EXPECT_EQ(near.attack, 12 + 2 - 4 + 2 + 4);
    EXPECT_EQ(near.damage.flat, 5);

    const Combatant archer = combatantOf(test::holding(test::warrior41().hero, "Kurzbogen"));
    EXPECT_EQ(attackerOf(archer, {}).attack, 17 - 2);
    const Fighter far = attackerOf(archer, {.modifier = 1, .range = 4, .size = 5});
    EXPECT_EQ(far.attack, 17 - 1 - 12 + 2);
    EXPECT_EQ(far.damage.flat, 3);
}

TEST(FreeAttack, MeetsNoDefenceAndHasNoCritical) {
    const Combatant knight = combatantOf(test::knight5().hero);
    const Blow blow = attackToRoll(knight, pairingOf(knight, {.freeAttack = true}, knight)).value();
    EXPECT_EQ(blow.attack, 10);
    EXPECT_EQ(typed({Rules::Dsa5, blow}, "1 6")->harm()->points, 10);
    EXPECT_EQ(hitWays(blow).critical, 0);
}

} // namespace
} // namespace alea::combat
