#include "engine/hero/hero_file.h"
#include "engine/internal/hero/casting.h"
#include "engine/internal/hero/rest.h"
#include "playing_hero.h"

#include <numeric>

namespace alea::hero {
namespace {

using namespace test;
using testing::HasSubstr;

Result<Hero> typedInto(const Hero& hero, Pool pool, std::string_view text) {
    Generator generator(7);
    return changePoints(hero, pool, text, generator, {100});
}

LogEntry tryOn(const std::string& id, int result, std::int64_t time = 0) {
    LogEntry entry = entryOn(id, result, time);
    entry.tracked = {7, 10};
    return entry;
}

Hero withFatePointSpent(Hero hero, std::int64_t time) {
    LogEntry entry = entryOn("climb", 1, time);
    entry.spentFatePoint = true;
    return logCheck(spendFatePoint(std::move(hero)).value(), entry);
}

TEST(Journal, LogsPointsAsTyped) {
    const Hero hero = playingHero();
    for (const auto& [text, life] : {std::pair{"-7", Points{26, 33}},
                                     {"−7", {26, 33}},
                                     {"25/32", {25, 32}},
                                     {"21", {21, 33}},
                                     {"-30W1+900", {-99, 33}}}) {
        const Hero changed = typedInto(hero, Pool::Life, text).value();
        EXPECT_EQ(changed.life, life) << text;
        EXPECT_EQ(takeBackEvent(changed, 0), hero) << text;
    }
    EXPECT_EQ(takeBackEvent(typedInto(hero, Pool::Stamina, "30").value(), 0), hero);
    EXPECT_EQ(typedInto(hero, Pool::Fate, "-1").value().events.size(), 1U);
    for (const char* text : {"33", "+3", "-0", "+1W6", "-1W6-6"}) {
        EXPECT_EQ(typedInto(hero, Pool::Life, text), hero) << text;
    }
}

TEST(Journal, RollsTypedDice) {
    Hero hero = playingHero();
    hero.life = {40, 99};
    for (const auto& [text, dice, sign, flat] : {std::tuple{"+1W6", 1U, 1, 0},
                                                 {"+W6", 1U, 1, 0},
                                                 {"+1d6", 1U, 1, 0},
                                                 {"-2w6+4", 2U, -1, 4},
                                                 {" − 2W + 4 ", 2U, -1, 4},
                                                 {"-3+1D20+1d3-1", 2U, -1, 2}}) {
        const Hero changed = typedInto(hero, Pool::Life, text).value();
        const std::vector<int>& faces = changed.events.at(0).faces;
        EXPECT_EQ(faces.size(), dice) << text;
        EXPECT_EQ(changed.life.current, 40 + sign * std::reduce(faces.begin(), faces.end(), flat));
    }
    for (const char* text :
         {"1W6", "+1W6+", "+0W6", "+1W6x", "wound", "+1W6*2", "-1W6+99999999999"}) {
        EXPECT_THAT(refusalOf(typedInto(hero, Pool::Life, text)), HasSubstr("such as")) << text;
    }
    for (const char* text : {"+31W6", "+1W101", "+1W0", "+99999999999W6"}) {
        EXPECT_THAT(refusalOf(typedInto(hero, Pool::Life, text)), HasSubstr("30 dice")) << text;
    }
}

TEST(Journal, JoinsQuickClicks) {
    const auto click = [](const Hero& hero, int step, std::int64_t time) {
        return stepPoints(hero, Pool::Life, step, {time}).value();
    };
    const Hero twice = click(click(playingHero(), -1, 100), -1, 102);
    EXPECT_EQ(takeBackEvent(twice, 0), playingHero());
    EXPECT_EQ(click(twice, 2, 103), playingHero());
    EXPECT_EQ(click(twice, -1, 110).events.size(), 2U);
    EXPECT_EQ(click(logCheck(twice, entryOn("climb", 1, 103)), -1, 104).events.size(), 2U);
    EXPECT_EQ(click(typedInto(playingHero(), Pool::Life, "-7").value(), -1, 100).events.size(), 2U);
}

TEST(Journal, TakingBackLeavesLaterChangesAndKeepsTheBounds) {
    const Hero hurt = typedInto(playingHero(), Pool::Life, "-7").value();
    EXPECT_EQ(takeBackEvent(typedInto(hurt, Pool::Life, "-3").value(), 0).life.current, 30);
    EXPECT_EQ(takeBackEvent(typedInto(hurt, Pool::Life, "+5").value(), 0).life.current, 33);
}

TEST(Journal, ReturnsNoFatePointOfAnEarlierEvening) {
    const Hero yesterday = withFatePointSpent(playingHero(), 10);
    const Hero refilled = refillFate(yesterday, {20});
    for (const Hero& next : {refilled, newEvening(yesterday)}) {
        const Hero today = withFatePointSpent(next, 30);
        EXPECT_EQ(takeBack(today, 0).fate.current, 2);
        EXPECT_EQ(takeBack(today, 1), next);
    }
    EXPECT_EQ(takeBackEvent(refilled, 0), yesterday);
    EXPECT_EQ(refillFate(refilled, {21}), refilled);

    const Hero thirdEvening = refillFate(withFatePointSpent(refilled, 30), {40});
    EXPECT_TRUE(takeBackEvent(thirdEvening, 0).log[0].details.ofEarlierEvening);
}

TEST(OpenChecks, KeepTheirSituationAndOutlastTheLog) {
    Hero hero = logCheck(playingHero(), tryOn("climb", 2), {.modifier = -2, .specialised = true});
    for (std::size_t count = 0; count < kLongestLog; ++count) {
        hero = logCheck(std::move(hero), entryOn("lore", 1));
    }
    EXPECT_EQ(hero.log.size(), kLongestLog);
    hero = readHero(writeHero(hero)).value();
    const OpenCheck* const open = openCheckOn(hero, "climb");
    ASSERT_NE(open, nullptr);
    EXPECT_EQ(open->situation,
              (Situation{.modifier = -2, .talentId = "climb", .specialised = true}));
    EXPECT_EQ(open->tries.at(0).outcome.result, 2);
    EXPECT_EQ(openCheckOn(hero, ""), nullptr);
}

TEST(OpenChecks, FollowRerollsTakingBackAndStartingAgain) {
    const Hero once = logCheck(playingHero(), tryOn("climb", 2), {.modifier = -2});
    const Hero twice = logCheck(once, tryOn("climb", 0), {.modifier = 1});
    EXPECT_EQ(takeBack(twice, 1), once);
    EXPECT_EQ(takeBack(twice, 0), logCheck(playingHero(), tryOn("climb", 0), {.modifier = 1}));
    EXPECT_EQ(amendLastCheck(twice, tryOn("climb", 3, 99)),
              logCheck(once, tryOn("climb", 3), {.modifier = 1}));

    const Hero again = logCheck(closeCheck(twice, "climb"), tryOn("climb", 1));
    EXPECT_EQ(takeBack(again, 0).openChecks.at(0).tries.size(), 1U);
}

Result<Hero> anyMove(const Hero& hero, Generator& generator, Moment now) {
    const auto pool = static_cast<Pool>(generator.between(0, 4));
    const std::string id = hero.talents[generator.below(hero.talents.size())].id;
    const int result = generator.between(0, 3);
    const std::array texts{"-9", "-2W6+4", "+1W6", "3", "4/40", "/25"};
    switch (generator.between(0, 6)) {
    case 0:
        return changePoints(hero, pool, texts[generator.below(texts.size())], generator, now);
    case 1:
        return stepPoints(hero, pool, generator.between(-1, 1), now);
    case 2:
        return rest(hero, {.modifier = generator.between(-3, 3)}, "", generator, now);
    case 3:
        return refillFate(hero, now);
    case 4:
        return logCheck(hero, tryOn(id, result, now.seconds), {.modifier = result});
    case 5:
        return hero.fate.current > 0 ? withFatePointSpent(hero, now.seconds) : hero;
    default:
        return payFor(logCheck(hero, entryOn(id, result, now.seconds)), hero.log.size(),
                      generator.between(0, 16));
    }
}

TEST(Journal, TakingBackAnyMoveGivesTheHeroBack) {
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        Generator generator(seed);
        Hero hero = playingHero(seed % 4 == 0 ? dsa::Rules::Dsa41 : dsa::Rules::Dsa5);
        hero.talents[3].details.permanentCost = 1;
        hero.stamina = {30, 30};
        for (std::int64_t move = 0; move < 60; ++move) {
            const Hero next = anyMove(hero, generator, {10 * move}).value_or(hero);
            const Hero back = next.log.size() > hero.log.size() ? takeBack(next, hero.log.size())
                              : next.events.size() > hero.events.size()
                                  ? takeBackEvent(next, hero.events.size())
                                  : next;
            ASSERT_TRUE(back == hero) << "seed " << seed << ", move " << move;
            hero = next;
        }
        EXPECT_EQ(readHero(writeHero(hero)), hero) << seed;
    }
}

} // namespace
} // namespace alea::hero
