#include "engine/hero/hero_check.h"
#include "engine/hero/party_check.h"
#include "support/support.h"

#include <gmock/gmock.h>

namespace alea::hero {
namespace {

using dsa::Rules;
using test::refusalOf;
using testing::HasSubstr;
using Applies = EncumbranceRule::Applies;

Hero climber(Rules rules, EncumbranceRule encumbrance = {}) {
    using enum dsa::Attribute;
    Hero hero;
    hero.rules = rules;
    hero.attributes = {12, 11, 13, 10, 12, 13, 12, 14};
    Talent& talent = hero.talents.emplace_back();
    talent.id = "climbing";
    talent.attributes = {Courage, Agility, Strength};
    talent.value = 7;
    talent.encumbrance = encumbrance;
    return hero;
}

dsa::Check firstCheck(const Hero& hero, const Situation& situation = {}) {
    return talentCheck(hero, hero.talents.front(), situation).value().check;
}

TEST(HeroCheck, EncumbranceCountsByTheTalentsRuleIn41) {
    for (const auto& [rule, expected] : {std::pair{EncumbranceRule{Applies::Always, 1, 0}, 3},
                                         {{Applies::Always, 2, 0}, 6},
                                         {{Applies::Always, 1, -2}, 1},
                                         {{Applies::Always, 1, -4}, 0},
                                         {{Applies::Optional, 1, 0}, 0},
                                         {{Applies::Never, 1, 0}, 0}}) {
        Hero hero = climber(Rules::Dsa41, rule);
        hero.conditions.encumbrance = 3;
        EXPECT_EQ(dsa::effective(firstCheck(hero)).pool, 7 - expected);
    }
}

TEST(HeroCheck, EncumbranceCountsForMarkedTalentsIn5) {
    for (const auto& [applies, plain, ticked] :
         {std::tuple{Applies::Always, 2, 2}, {Applies::Optional, 0, 2}, {Applies::Never, 0, 0}}) {
        Hero hero = climber(Rules::Dsa5, {applies});
        hero.conditions.encumbrance = 2;
        EXPECT_EQ(firstCheck(hero).penalty, plain);
        EXPECT_EQ(firstCheck(hero, {.optionalEncumbrance = true}).penalty, ticked);
    }
}

TEST(HeroCheck, ConditionsStopAtMinusFive) {
    Hero hero = climber(Rules::Dsa5);
    hero.conditions.fear = 3;
    hero.conditions.stupor = 3;
    hero.conditions.confusion = 1;
    EXPECT_EQ(dsa::effective(firstCheck(hero)).targets, (std::array{7, 8, 9}));
    EXPECT_EQ(dsa::target(attributeCheck(hero, dsa::Attribute::Courage)), 7);
    EXPECT_TRUE(dsa::canBeTried(firstCheck(hero)));
}

TEST(HeroConditions, LevelFourOrEightLevelsIncapacitate) {
    Hero hero = climber(Rules::Dsa5);
    hero.conditions.fear = 4;
    EXPECT_THAT(refusalOf(dsa::judge(firstCheck(hero), {1, 1, 1})), HasSubstr("incapacitate"));
    hero.conditions.fear = hero.conditions.stupor = 3;
    hero.conditions.encumbrance = 2;
    EXPECT_TRUE(quickChance(hero, hero.talents.front())->isImpossible());
}

TEST(HeroConditions, PainFollowsLifeUnlessOverridden) {
    for (const auto& [life, level] : {std::pair{32, 0},
                                      {25, 0},
                                      {24, 1},
                                      {17, 1},
                                      {16, 2},
                                      {9, 2},
                                      {8, 3},
                                      {6, 3},
                                      {5, 4},
                                      {-2, 4}}) {
        EXPECT_EQ(painFromLife({life, 32}), level) << life;
    }
    EXPECT_EQ(painFromLife({0, 0}), 0);
    Hero hero = climber(Rules::Dsa5);
    hero.life = {21, 29};
    EXPECT_EQ(firstCheck(hero).penalty, 1);
    hero.conditions.pain = 0;
    EXPECT_EQ(firstCheck(hero).penalty, 0);
}

TEST(HeroChecks, TakeTemporaryChangesTraitsAndPickedAttributes) {
    Hero hero = climber(Rules::Dsa41);
    hero.temporaryChanges[0] = -2;
    hero.clumsy = hero.fixedMatrix = true;
    EXPECT_EQ(firstCheck(hero).attributes, (std::array{10, 13, 14}));
    EXPECT_EQ(firstCheck(hero).traits, (dsa::Traits{.clumsy = true}));

    Talent& spell = hero.talents.front();
    spell.kind = TalentKind::Spell;
    EXPECT_EQ(firstCheck(hero).traits, (dsa::Traits{.fixedMatrix = true}));
    spell.attributes[1].reset();
    EXPECT_THAT(refusalOf(talentCheck(hero, spell)), HasSubstr("leaves open"));
    EXPECT_EQ(firstCheck(hero, {.picked = {{{}, dsa::Attribute::Charisma, {}}}}).attributes[1], 10);
}

TEST(HeroChecks, OtherTalentsTakeOnlyTheModifier) {
    const dsa::Check check =
        firstCheck(climber(Rules::Dsa5),
                   {.modifier = -1, .talentId = "other", .shifts = {1, 1, 1}, .specialised = true});
    EXPECT_EQ(dsa::effective(check), (dsa::Effective{{11, 12, 13}, 7, 7}));
}

TEST(HeroPoints, AreEditedAsTyped) {
    Hero hero;
    hero.life = {21, 29};
    for (const auto& [text, points] : {std::pair{"-7", Points{14, 29}},
                                       {"-25", {-4, 29}},
                                       {"+30", {29, 29}},
                                       {" 5 ", {5, 29}},
                                       {"10/40", {10, 40}},
                                       {"/20", {20, 20}}}) {
        EXPECT_EQ(editPoints(hero, Pool::Life, text).value().life, points) << text;
    }
    for (const char* text : {"", "x", "30", "31/30", "5/", "-999"}) {
        EXPECT_FALSE(editPoints(hero, Pool::Life, text)) << text;
    }
    EXPECT_FALSE(editPoints(hero, Pool::Fate, "-1"));
    EXPECT_EQ(editPoints(hero, Pool::Astral, "30").value().astral, (Points{30, 30}));
}

TEST(HeroPoints, PayForSpellsLiturgiesAndFate) {
    Hero hero = climber(Rules::Dsa5);
    hero.astral = {10, 30};
    hero.karma = {3, 20};
    hero.fate = {1, 3};
    Talent cast = hero.talents.front();
    cast.kind = TalentKind::Spell;
    EXPECT_EQ(refusalOf(payCost(hero, cast)), "Enter the cost first.");
    cast.cost = 8;
    EXPECT_EQ(payCost(hero, cast).value().astral.current, 2);
    cast.kind = TalentKind::Liturgy;
    EXPECT_THAT(refusalOf(payCost(hero, cast)), HasSubstr("Too few karma points"));

    const Hero spent = spendFatePoint(hero).value();
    EXPECT_EQ(refusalOf(spendFatePoint(spent)), "There is no fate point left.");
    EXPECT_EQ(newEvening(spent).fate, (Points{3, 3}));
}

TEST(HeroPoints, TakingBackNeverOverfillsTheFatePoints) {
    Hero hero;
    hero.fate = {2, 3};
    hero.log.resize(2);
    hero.log[0].spentFatePoint = hero.log[1].spentFatePoint = true;
    EXPECT_EQ(takeBack(hero, 1).fate.current, 3);
    EXPECT_EQ(takeBack(takeBack(hero, 1), 0).fate.current, 3);
}

TEST(PartyChecks, LeaveOutWhoHasNotLearnedItAndRefuseMixedEditions) {
    const Hero able = climber(Rules::Dsa5);
    Hero unable = able;
    unable.talents.clear();
    const std::array<PartyMember, 2> members{{{&unable}, {&able}}};
    const PartyOdds party = partyOdds(members, "climbing").value();
    EXPECT_EQ(refusalOf(party.members[0]), "not learned");
    EXPECT_EQ(party.ranking, (std::vector{1UZ, 0UZ}));
    EXPECT_EQ(party.group.allPass, Probability(257, 320));

    unable.rules = Rules::Dsa41;
    EXPECT_THAT(refusalOf(partyOdds(members, "climbing")), HasSubstr("different rule sets"));
}

TEST(PartyChecks, JudgeRolledFacesAsTheyJudgeTypedOnes) {
    Hero hero = climber(Rules::Dsa5);
    hero.talents.front().aptitude = true;
    const PartyMember member{&hero, -1};
    Generator generator(1);
    for (const CheckSubject& subject :
         {CheckSubject("climbing"), CheckSubject(dsa::Attribute::Courage)}) {
        for (int round = 0; round < 30; ++round) {
            const MemberRoll roll = rollMember(member, subject, generator).value();
            std::string typed;
            for (const int face : roll.faces) {
                typed += std::to_string(face) + ' ';
            }
            EXPECT_EQ(judgeMember(member, subject, typed).value().outcome, roll.outcome) << typed;
        }
    }
}

} // namespace
} // namespace alea::hero
