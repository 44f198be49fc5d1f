#include "engine/hero/party_check.h"
#include "engine/internal/dsa/edition.h"
#include "engine/internal/dsa/party_totals.h"
#include "playing_hero.h"

namespace alea::hero {
namespace {

using namespace test;
using testing::HasSubstr;

TEST(Pain, ThresholdsRoundAHalfUp) {
    EXPECT_EQ(painThresholds(29), (std::array{22, 15, 7, 5}));
    EXPECT_EQ(painThresholds(30), (std::array{23, 15, 8, 5}));
    EXPECT_EQ(painFromLife({23, 29}), 0);
    EXPECT_EQ(painFromLife({22, 29}), 1);
    EXPECT_EQ(painFromLife({15, 29}), 2);
}

TEST(Pain, TraitsShiftLevelsOneToThree) {
    const auto levels = [](Hero hero) {
        std::vector<int> all;
        for (const int life : {33, 20, 17, 8, 5}) {
            hero.life.current = life;
            all.push_back(painLevel(hero));
        }
        return all;
    };
    const Hero tough = withTrait(playingHero(), "ADV_49");
    EXPECT_EQ(levels(playingHero()), (std::vector{0, 1, 2, 3, 4}));
    EXPECT_EQ(levels(tough), (std::vector{0, 0, 1, 2, 4}));
    EXPECT_EQ(levels(withTrait(playingHero(), "SA_696")), levels(tough));
    EXPECT_EQ(levels(withTrait(tough, "SA_696")), levels(tough));
    EXPECT_EQ(levels(withTrait(playingHero(), "DISADV_55")), (std::vector{0, 2, 3, 4, 4}));
}

TEST(Pain, ARuggedFighterKeepsTheOddsOfTheUnhurt) {
    Hero hero = playingHero();
    hero.attributes = {14, 8, 8, 8, 8, 14, 8, 15};
    hero.talents[0].value = 3;
    hero.life = {20, 33};
    EXPECT_EQ(quickChance(hero, hero.talents[0]), Probability(4097, 8000));
    EXPECT_EQ(quickChance(withTrait(hero, "ADV_49"), hero.talents[0]), Probability(4926, 8000));
}

TEST(Pain, LevelFourAllowsSelfControlAndAfterAPassTheRest) {
    Hero hero = playingHero();
    hero.life.current = 5;
    EXPECT_FALSE(dsa::canBeTried(checkOn(hero, "climb").check));
    EXPECT_TRUE(dsa::canBeTried(checkOn(hero, "TAL_8").check));
    EXPECT_EQ(checkOn(hero, "TAL_8").check.penalty, 4);

    const Hero failed = logCheck(hero, entryOn("TAL_8", 0));
    EXPECT_TRUE(isIncapacitated(failed));
    const Hero enduring = amendLastCheck(failed, entryOn("TAL_8", 1));
    EXPECT_TRUE(dsa::canBeTried(checkOn(enduring, "climb").check));
    EXPECT_EQ(dsa::target(attributeCheck(enduring, dsa::Attribute::Courage)), 8);
    EXPECT_FALSE(isIncapacitated(logCheck(enduring, entryOn("TAL_8", 0))));
    EXPECT_EQ(takeBack(enduring, 0), hero);

    const Hero eased = stepPoints(enduring, Pool::Life, 1, {10}).value();
    EXPECT_TRUE(isIncapacitated(editPoints(eased, Pool::Life, "-1").value()));
    EXPECT_EQ(takeBackEvent(eased, 0), enduring);
    EXPECT_EQ(stepPoints(eased, Pool::Life, -1, {11}), enduring);

    hero.conditions.fear = hero.conditions.stupor = 2;
    EXPECT_FALSE(dsa::canBeTried(checkOn(hero, "TAL_8").check));
    EXPECT_FALSE(logCheck(playingHero(), entryOn("TAL_8", 1)).conditions.enduresPain);
}

TEST(Rapture, WeighsOnTalentsAndSpellsUnlessTheyPlease) {
    Hero hero = playingHero();
    hero.conditions.rapture = 4;
    EXPECT_FALSE(isIncapacitated(hero));
    EXPECT_EQ(attributeCheck(hero, dsa::Attribute::Courage).penalty, 0);
    for (const char* id : {"climb", "spell"}) {
        EXPECT_EQ(dsa::effective(checkOn(hero, id).check).targets[0], 8);
        const TalentCheck pleasing = checkOn(hero, id, {.pleasing = true});
        EXPECT_EQ(dsa::effective(pleasing.check).targets[0], 15);
        EXPECT_EQ(pleasing.fromRapture, 3);
    }
    for (const bool pleasing : {false, true}) {
        EXPECT_EQ(checkOn(hero, "liturgy", {.pleasing = pleasing}).check,
                  checkOn(playingHero(), "liturgy").check);
    }
    EXPECT_EQ(checkOn(playingHero(), "climb", {.pleasing = true}).fromRapture, 0);
}

TEST(Paralysis, SparesWhatNeedsNoMovement) {
    Hero hero = playingHero();
    hero.conditions.paralysis = 4;
    EXPECT_FALSE(isIncapacitated(hero));
    EXPECT_EQ(checkOn(hero, "climb").check.penalty, 4);
    EXPECT_EQ(checkOn(hero, "climb", {.motionless = true}).check.penalty, 0);
}

TEST(Encumbrance, SparesSpellsAndLiturgiesIn5) {
    Hero hero = playingHero();
    hero.conditions.encumbrance = 2;
    for (Talent& talent : hero.talents) {
        talent.encumbrance.applies = EncumbranceRule::Applies::Always;
        EXPECT_EQ(checkOn(hero, talent.id).check.penalty,
                  talent.kind == TalentKind::Talent ? 2 : 0);
    }
}

TEST(Confusion, LevelThreeBarsSpellsLiturgiesAndKnowledge) {
    Hero hero = playingHero();
    Generator generator(1);
    hero.conditions.confusion = 2;
    EXPECT_TRUE(canTry({&hero}, "spell"));
    hero.conditions.confusion = 3;
    EXPECT_TRUE(canTry({&hero}, "climb"));
    for (const char* id : {"spell", "liturgy", "lore"}) {
        EXPECT_TRUE(quickChance(hero, *talentWithId(hero, id))->isImpossible());
        EXPECT_THAT(refusalOf(canTry({&hero}, id)), HasSubstr("Confusion III"));
        EXPECT_THAT(refusalOf(judgeMember({&hero}, id, "1 2 3")), HasSubstr("Confusion III"));
        EXPECT_THAT(refusalOf(rollMember({&hero}, id, generator)), HasSubstr("Confusion III"));
    }
}

TEST(Resistance, MakesAResistedSpellHarderInBothEditions) {
    for (const auto& [rules, harder] : {std::pair{dsa::Rules::Dsa5, -1}, {dsa::Rules::Dsa41, 1}}) {
        Hero hero = playingHero(rules);
        EXPECT_EQ(checkOn(hero, "spell", {.resistance = 3}).check.modifier, 0);
        Talent& spell = hero.talents[3];
        spell.details.resistedBy = Resistance::Spirit;
        spell.details.modifier = 2;
        const TalentCheck check = checkOn(hero, "spell", {.modifier = 1, .resistance = 3});
        EXPECT_EQ(check.fromResistance, 3 * harder);
        EXPECT_EQ(check.fromTalent, 2);
        EXPECT_EQ(check.check.modifier, 3 + 3 * harder);
        EXPECT_EQ(checkOn(hero, "spell", {.resistance = -1}).fromResistance, -harder);
        EXPECT_EQ(refusalOf(talentCheck(hero, spell, {.modifier = 30})),
                  "All modifiers together must be from -30 to 30, not 32.");
    }
}

TEST(BadTraits, TakeOverAtOrBelowTheirLevel) {
    const auto check =
        badTraitCheck(playingHero(dsa::Rules::Dsa41), {.id = "Jähzorn", .level = 6}, 2);
    EXPECT_EQ(check.modifier, 0);
    EXPECT_EQ(dsa::odds(check).success(), Probability(8, 20));
}

TEST(Editions, HaveTermsForSpells) {
    EXPECT_STREQ(dsa::editionOf(dsa::Rules::Dsa41).spellValueTerm, "ZfW");
    EXPECT_STREQ(dsa::editionOf(dsa::Rules::Dsa41).spellResultPattern, "%1 ZfP*");
    EXPECT_STREQ(dsa::editionOf(dsa::Rules::Dsa5).spellValueTerm, "FW");
}

TEST(GroupCheck, SetsNoGoalUnasked) {
    const Hero hero = playingHero();
    const std::array<PartyMember, 1> members{{{&hero}}};
    const PartyOdds odds = partyOdds(members, "climb").value();
    const std::vector<dsa::CheckOutcome> rolled{{dsa::CheckOutcome::Kind::Pass, 2}};

    const PartyTotals open = partyTotals(odds, hero.rules, "climb", std::nullopt);
    EXPECT_EQ(open.goal, std::nullopt);
    EXPECT_EQ(partyTally(open, rolled, 0).total, 2);
    EXPECT_EQ(partyTally(open, rolled, 0).reachesGoal, std::nullopt);
    const PartyTotals set = partyTotals(odds, hero.rules, "climb", 1);
    EXPECT_EQ(set.reachesGoal, Probability(257, 320));
    EXPECT_EQ(partyTally(set, rolled, 0).reachesGoal, true);
}

} // namespace
} // namespace alea::hero
