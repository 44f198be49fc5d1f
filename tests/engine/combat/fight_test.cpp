#include "engine/combat/fighters.h"
#include "engine/io/file.h"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace alea::combat {
namespace {

std::vector<Member> foesIn(const Fight& fight) {
    std::vector<Member> members;
    members.reserve(fight.foes.size());
    for (const Foe& foe : fight.foes) {
        members.push_back(memberOf(fight, foe.id, combatantOf(foe, dsa::Rules::Dsa5)));
    }
    sortByInitiative(members);
    return members;
}

Fight threeBandits() {
    Generator generator(1);
    Fight fight = addFoes({}, {.name = "Bandit"}, 3).value();
    for (const auto& [id, initiative] :
         {std::pair("foe 1", 14), std::pair("foe 2", 17), std::pair("foe 3", 15)}) {
        fight = setInitiative(fight, foesIn(fight), id, initiative, generator);
    }
    return fight;
}

TEST(Fight, NumbersFoesOfOneName) {
    const Fight fight = addFoes(threeBandits(), {.name = " Bandit "}, 1).value();
    EXPECT_EQ(fight.foes.back().name, "Bandit 4");
    EXPECT_EQ(addFoes(fight, {.name = "Wolf"}, 1)->foes.back().name, "Wolf");
    EXPECT_EQ(test::refusalOf(addFoes(fight, {.name = " "}, 1)), "A foe needs a name.");
    EXPECT_EQ(test::refusalOf(addFoes(fight, {.name = "Rat"}, 57)), "A fight holds up to 60 foes.");
}

TEST(Fight, StepsThroughThoseWhoStand) {
    Fight fight = threeBandits();
    EXPECT_EQ(fight.turn, "foe 2");
    fight.foes[2] = afterHarm(fight.foes[2], {.lost = 25});
    fight.entrants["foe 1"].round = {.defences = 2, .handicap = 3};
    fight = nextTurn(fight, foesIn(fight));
    EXPECT_EQ(std::pair(fight.round, fight.turn), std::pair(1, std::string("foe 1")));
    EXPECT_EQ(fight.entrant("foe 1").round.defences, 2);
    EXPECT_EQ(actsSooner(fight, foesIn(fight), "foe 1", "foe 2"), true);
    fight = nextTurn(fight, foesIn(fight));
    EXPECT_EQ(std::pair(fight.round, fight.turn), std::pair(2, std::string("foe 2")));
    EXPECT_EQ(fight.entrant("foe 1").round, RoundState{.handicap = 3});
    EXPECT_EQ(removeFoe(fight, "foe 2", foesIn(fight)).turn, "foe 1");
}

TEST(Fight, TheRoundGoesOnWhenWhoeverHasTheTurnLeaves) {
    Fight fight = threeBandits();
    std::vector<Member> others = foesIn(fight);
    others.erase(others.begin());
    fight = nextTurn(fight, others);
    EXPECT_EQ(std::pair(fight.round, fight.turn), std::pair(1, std::string("foe 3")));
}

TEST(Fight, ATieGoesToTheHigherIni) {
    Fight fight = threeBandits();
    fight.foes[0].initiative += 1;
    Generator generator(1);
    fight = setInitiative(fight, foesIn(fight), "foe 1", 17, generator);
    EXPECT_EQ(fight.turn, "foe 1");
}

TEST(Fight, KeepsAFoeUnharmedBeyondItsEnd) {
    Fight fight = threeBandits();
    fight = endFight(keepFoe(fight, afterHarm(fight.foes[0], {.lost = 9, .wounds = 1})));
    EXPECT_THAT(fight.foes, testing::IsEmpty());
    EXPECT_THAT(fight.kept, testing::ElementsAre(Foe{.name = "Bandit 1"}));
}

TEST(Fight, WoundsLowerAFoesInitiative) {
    EXPECT_EQ(combatantOf(Foe{.initiative = 12, .wounds = 2}, dsa::Rules::Dsa41).fighter.initiative,
              8);
}

TEST(Fight, NoDuelLastsLongerThanItsCertainEnd) {
    EXPECT_EQ(chancesOfLonger({{0.1, 0.2}, {0.3, 0.4}}).back(), 0);
    EXPECT_THAT(chancesOfLonger({{0.25, 0.25}, {0.25, 0}}), testing::ElementsAre(0.5, 0.25));
}

TEST(FightFile, RefusesMoreFoesThanAFightHolds) {
    Fight fight = addFoes({}, {.name = "Rat"}, kMostFoes).value();
    EXPECT_TRUE(readFight(writeFight(fight)));
    fight.foes.push_back({.id = "one more", .name = "Rat"});
    EXPECT_THAT(test::refusalOf(readFight(writeFight(fight))), testing::HasSubstr("foes"));
}

TEST(FightFile, OpensVersion1AndWritesEveryKeyBack) {
    const std::string bytes =
        test::contentOf(test::sourcePath("tests/fixtures/combat/fight_version1.json"));
    const Fight fight = readFight(bytes).value();
    EXPECT_EQ(nlohmann::json::parse(writeFight(fight)), nlohmann::json::parse(bytes));
    EXPECT_EQ(fight.foeWith("foe 2")->life, (hero::Points{17, 34}));
    EXPECT_EQ(readFight(writeFight(threeBandits())), threeBandits());
    EXPECT_THAT(test::refusalOf(readFight(test::edited(bytes, R"("sides": 6)", R"("sides": 0)"))),
                testing::HasSubstr("sides"));
    EXPECT_TRUE(io::isFromNewerVersion(
        readFight(test::edited(bytes, R"("version": 1)", R"("version": 2)")).error()));
}

} // namespace
} // namespace alea::combat
