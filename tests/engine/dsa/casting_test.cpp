#include "engine/internal/hero/casting.h"
#include "playing_hero.h"

namespace alea::hero {
namespace {

using namespace test;
using testing::HasSubstr;

/// For a botch, a failure, a pass and a critical.
std::vector<int> pricesOf(const Hero& hero, const Talent& talent, int cost) {
    using enum dsa::CheckOutcome::Kind;
    std::vector<int> prices;
    for (const auto kind : {Botch, Failure, Pass, Critical}) {
        prices.push_back(priceOf(hero, talent, cost, {kind}).points);
    }
    return prices;
}

Hero castAndPay(Hero hero, const std::string& id, int points, std::int64_t time = 0) {
    const std::size_t entry = hero.log.size();
    return payFor(logCheck(std::move(hero), entryOn(id, 1, time)), entry, points).value();
}

TEST(Casting, CostsByTheOutcomeIn5) {
    const Hero hero = playingHero();
    const Hero witch = withTrait(hero, "SA_255");
    EXPECT_EQ(pricesOf(hero, hero.talents[3], 7), (std::vector{4, 4, 7, 4}));
    EXPECT_EQ(pricesOf(witch, hero.talents[3], 7), (std::vector{2, 2, 7, 4}));
    EXPECT_EQ(pricesOf(witch, hero.talents[3], 8), (std::vector{3, 3, 8, 4}));
    EXPECT_EQ(pricesOf(witch, hero.talents[3], 1), (std::vector{1, 1, 1, 1}));
    EXPECT_EQ(pricesOf(witch, hero.talents[4], 8), (std::vector{4, 4, 8, 4}));
    EXPECT_EQ(pricesOf(hero, hero.talents[3], 0), (std::vector{0, 0, 0, 0}));
}

TEST(Casting, CostsByTheOutcomeIn41) {
    const Hero hero = playingHero(dsa::Rules::Dsa41);
    Talent spell = hero.talents[3];
    spell.id = "spell:Hexenknoten|Magier|";
    EXPECT_EQ(pricesOf(hero, spell, 7), (std::vector{4, 4, 7, 7}));
    spell.id = "spell:Hexenknoten|Hexe|";
    EXPECT_EQ(pricesOf(hero, spell, 7), (std::vector{2, 2, 7, 7}));
    EXPECT_EQ(priceOf(hero, hero.talents[4], 10, {}), (Price{Pool::Karma, 5, Price::Share::Open}));
}

TEST(Casting, IsPaidOnceAndWithinTheHerosMeans) {
    const Hero cast = logCheck(playingHero(), entryOn("spell", 1));
    EXPECT_THAT(refusalOf(payFor(cast, 0, 31)), HasSubstr("Too few astral points"));
    EXPECT_THAT(refusalOf(payFor(cast, 0, -1)), HasSubstr("The cost must be"));
    for (const int points : {0, 8}) {
        const Hero paid = payFor(cast, 0, points).value();
        EXPECT_EQ(paid.astral, (Points{30 - points, 30}));
        EXPECT_EQ(refusalOf(payFor(paid, 0, 8)), "This is paid for already.");
        EXPECT_EQ(takeBack(paid, 0), playingHero());
    }
    EXPECT_THAT(refusalOf(payFor(logCheck(cast, entryOn("climb", 1)), 1, 1)),
                HasSubstr("no spell or liturgy"));
}

TEST(Casting, CostsPermanentPointsOnlyIfItSucceeds) {
    Hero hero = playingHero();
    hero.talents[3].details.permanentCost = 2;
    const Hero paid = castAndPay(hero, "spell", 16);
    EXPECT_EQ(paid.astral, (Points{14, 28}));
    EXPECT_EQ(takeBack(paid, 0), hero);
    EXPECT_EQ(payFor(logCheck(hero, entryOn("spell", 0)), 0, 8).value().astral, (Points{22, 30}));
}

TEST(Casting, ARerollToAnotherPriceReturnsThePayment) {
    const Hero paid = payFor(logCheck(playingHero(), entryOn("spell", 0)), 0, 4).value();
    EXPECT_EQ(amendLastCheck(paid, entryOn("spell", 0)), paid);
    EXPECT_EQ(payFor(amendLastCheck(paid, entryOn("spell", 1)), 0, 8).value().astral.current, 22);
}

TEST(Casting, KarmaBringsRaptureForEachFullTen) {
    const Hero once = castAndPay(playingHero(), "liturgy", 8);
    const Hero twice = castAndPay(once, "liturgy", 16);
    EXPECT_EQ(once.conditions.rapture, 0);
    EXPECT_EQ(twice.conditions.rapture, 2);
    EXPECT_EQ(takeBack(twice, 1), once);
    EXPECT_EQ(takeBack(twice, 0).conditions.rapture, 1);
    EXPECT_EQ(takeBack(takeBack(twice, 0), 0), playingHero());

    Hero rapt = playingHero();
    rapt.conditions.rapture = 3;
    EXPECT_EQ(castAndPay(rapt, "liturgy", 30).conditions.rapture, 4);
    EXPECT_EQ(takeBack(castAndPay(rapt, "liturgy", 30), 0), rapt);
    EXPECT_EQ(castAndPay(playingHero(dsa::Rules::Dsa41), "liturgy", 20).conditions, Conditions());
}

TEST(Casting, ACriticalAddsADieIn5) {
    const Hero hero = playingHero();
    const dsa::Verdict verdict = dsa::judge(checkOn(hero, "spell").check, {1, 1, 17}).value();
    EXPECT_TRUE(earnsExtraPoints(hero.rules, hero.talents[3], verdict.outcome));
    EXPECT_FALSE(earnsExtraPoints(hero.rules, hero.talents[0], verdict.outcome));
    EXPECT_FALSE(earnsExtraPoints(dsa::Rules::Dsa41, hero.talents[3], verdict.outcome));
    EXPECT_EQ(withExtraPoints(verdict, 2).value().result, 2);
    EXPECT_EQ(withExtraPoints(verdict, 6).value().result, 4);
    EXPECT_FALSE(withExtraPoints(verdict, 7));
}

TEST(Casting, IsNeverRoutine) {
    Hero hero = playingHero();
    hero.attributes.fill(14);
    for (const Talent& talent : hero.talents) {
        EXPECT_EQ(routineOf(talent, checkOn(hero, talent.id, {.modifier = 1}).check).has_value(),
                  talent.kind == TalentKind::Talent);
    }
}

} // namespace
} // namespace alea::hero
