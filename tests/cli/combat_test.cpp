#include "support/cli.h"
#include "support/hero_files.h"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace alea::test {
namespace {

constexpr const char* kBandit = "life=30,at=12,defence=7,damage=1d6+4,rs=2,ini=12";

nlohmann::json combatReport(std::vector<std::string> words) {
    words.emplace_back("--json");
    const CliResult result = runCli(std::move(words));
    return result.status == 0 ? nlohmann::json::parse(result.output)
                              : throw std::runtime_error(result.errors);
}

void expectSameDuel(const nlohmann::json& report, const nlohmann::json& expected) {
    const auto expectNear = [](double value, double wanted) {
        EXPECT_NEAR(value, wanted, 1e-12 * wanted);
    };
    EXPECT_EQ(report["a_first"], expected["a_first"]);
    for (const char* key : {"a_wins", "b_wins", "never", "mean_rounds"}) {
        if (expected[key].is_null()) {
            EXPECT_TRUE(report[key].is_null());
        } else {
            expectNear(report[key], expected[key]);
        }
    }
    for (std::size_t round = 0; round < expected["ends"].size(); ++round) {
        expectNear(report["ends"].at(round)[0], expected["ends"][round][0]);
        expectNear(report["ends"].at(round)[1], expected["ends"][round][1]);
    }
}

TEST(CombatCommands, GiveTheReferenceCases) {
    std::istringstream lines(contentOf(sourcePath("tests/fixtures/combat/cases.jsonl")));
    int cases = 0;
    for (std::string line; std::getline(lines, line); ++cases) {
        const auto each = nlohmann::json::parse(line);
        SCOPED_TRACE(each["args"]);
        const auto report = combatReport(wordsOf(each["args"]));
        if (report.contains("ends")) {
            expectSameDuel(report, each["expect"]);
        } else {
            EXPECT_EQ(report, each["expect"]);
        }
    }
    EXPECT_EQ(cases, 24);
}

TEST(CombatCommands, TakeAHeroWithTheFirstWeaponAndTheBestDefence) {
    const std::string knight =
        "life=31,at=14,defence=8,damage=1d6+4,rs=1,ini=13,wuchtschlag=2,finte=1";
    const std::string warrior =
        "life=32,at=16,defence=15,damage=1d6+6,rs=0,ini=10,wuchtschlag=2,finte=1,taw=14,ko=14";
    for (const char* command : {"attack", "duel"}) {
        EXPECT_EQ(combatReport({command, heroFixturePath("optolith_fighter.json"), kBandit}),
                  combatReport({command, knight, kBandit}));
        EXPECT_EQ(combatReport({command, kBandit, heroFixturePath("helden_fighter.xml")}),
                  combatReport({command, kBandit, warrior, "--rules", "4.1"}));
    }
}

TEST(CombatCommands, NameWhatIsWrong) {
    const std::string bandit = kBandit;
    const std::string knight = heroFixturePath("optolith_fighter.json");
    const std::vector<std::pair<std::vector<std::string>, std::string>> cases{
        {{"attack", bandit}, "Name two fighters"},
        {{"attack", edited(bandit, "1d6+4", "sharp"), bandit}, "A: “sharp” is no formula"},
        {{"attack", bandit, edited(bandit, ",rs=2", "")}, "B: rs is missing"},
        {{"attack", bandit + ",mana=3", bandit}, "no key “mana”"},
        {{"attack", bandit + ",at=3", bandit}, "at is given twice"},
        {{"attack", bandit + ",wounds=1", bandit}, "DSA 5 has no wounds"},
        {{"attack", bandit + ",use_finte=1", bandit}, "A cannot use Feint"},
        {{"attack", bandit + ",finte=1,use_finte=2", bandit}, "only up to level 1"},
        {{"attack", bandit + ",finte=1,use_finte=1,wuchtschlag=1,use_wuchtschlag=1", bandit},
         "only one manoeuvre"},
        {{"attack", bandit + ",finte=2,use_finte=5,taw=4", bandit, "--rules", "4.1"},
         "at most 4 points"},
        {{"duel", bandit + ",finte=2,use_finte=1,taw=4", bandit, "--rules", "4.1"},
         "without manoeuvres"},
        {{"attack", edited(bandit, "life=30", "life=5,max_life=30"), bandit}, "A is down"},
        {{"duel", bandit, edited(bandit, "life=30", "life=0")}, "B is down"},
        {{"duel", knight, heroFixturePath("helden_fighter.xml")}, "Both need the same rules"},
        {{"duel", knight, bandit, "--rules", "4.1"}, "fights by DSA 5"},
        {{"duel", bandit, bandit, "--rules", "basic"}, "must be 5 or 4.1"},
        {{"duel", bandit, edited(bandit, "life=30", "life=100000")}, "up to 500"},
        {{"duel", "life=500,at=40,defence=9,damage=2d6,rs=0,ini=1",
          "life=500,at=40,defence=9,damage=2d6,rs=0,ini=1", "--rules", "4.1"},
         "up to 8000000"}};
    for (const auto& [words, cause] : cases) {
        const CliResult result = runCli(words);
        EXPECT_EQ(result.status, 2) << cause;
        EXPECT_EQ(result.output, "");
        EXPECT_THAT(result.errors, testing::HasSubstr(cause));
    }
}

TEST(CombatCommands, SayInWordsWhatPaysAndWhatNeverEnds) {
    EXPECT_THAT(runCli({"attack", heroFixturePath("optolith_fighter.json"), kBandit}).output,
                testing::HasSubstr("Best: Wuchtschlag 2, which hits in 33.25% and takes 3.39"));
    const std::string wall = edited(kBandit, "rs=2", "rs=20");
    EXPECT_THAT(runCli({"duel", wall, wall}).output, testing::HasSubstr("can never end"));
    EXPECT_THAT(runCli({"duel", wall, kBandit}).output, testing::HasSubstr("A wins: 100"));
}

TEST(HeroCommand, ListsTheWeaponsOfTheEquipment) {
    const auto hero = combatReport({"hero", heroFixturePath("helden_fighter.xml")})["heroes"][0];
    EXPECT_EQ(hero["weapons"], nlohmann::json::parse(R"([
        {"name": "Eisbiss", "AT": 16, "PA": 15, "TP": "1d6+6"},
        {"name": "Dolch", "AT": 10, "PA": 8, "TP": "1d6+1"},
        {"name": "Kurzbogen", "FK": 17, "TP": "1d6+4"},
        {"name": "Holzschild", "PA": 15}])"));
    EXPECT_THAT(hero["notes"].dump(), testing::HasSubstr("Dolche is 6"));

    const auto priest = combatReport({"hero", heroFixturePath("helden_sheet.xml")});
    EXPECT_TRUE(priest["heroes"][0]["weapons"][0].at("AT").is_null());
    EXPECT_THAT(priest["warnings"].dump(), testing::HasSubstr("which the hero lacks"));
}

} // namespace
} // namespace alea::test
