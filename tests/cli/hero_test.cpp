#include "support/cli.h"
#include "support/hero_files.h"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace alea::test {
namespace {

using testing::HasSubstr;

nlohmann::json heroReport(const std::filesystem::path& path) {
    return nlohmann::json::parse(runCli({"hero", path, "--json"}).output);
}

TEST(HeroCommand, ReportsTalentsWithTraitsAndChances) {
    const auto report = heroReport(heroFixturePath("helden_lists.xml"));
    const auto& hero = report["heroes"][0];
    EXPECT_EQ(hero["rules"], "4.1");
    EXPECT_EQ(hero["attributes"]["KL"], 14);

    auto climbing = nlohmann::json::parse(
        R"({"name": "Klettern", "kind": "talent", "attributes": ["MU", "GE", "KK"], "value": 7,
            "combat": false, "traits": ["clumsy"], "specialisations": ["Eis"]})");
    const auto check = runCli(wordsOf("check 12 13 13 7 --rules 4.1 --trait clumsy --json"));
    climbing["success"] = nlohmann::json::parse(check.output)["success"];
    EXPECT_EQ(hero["talents"][0], climbing);

    const auto& attributo = hero["talents"].back();
    EXPECT_EQ(attributo["attributes"].dump(), R"(["KL","CH",null])");
    EXPECT_EQ(attributo["traits"].dump(), R"(["fixed-matrix"])");
    EXPECT_TRUE(attributo["success"].is_null());
    EXPECT_THAT(report["warnings"].dump(), HasSubstr("Attributo leaves an attribute open"));
}

TEST(HeroCommand, ChancesLeaveOutConditionsAndEncumbrance) {
    const auto check = runCli(wordsOf("check 12 15 8 0 --rules 5 --json"));
    EXPECT_EQ(heroReport(heroFixturePath("version1.alea"))["heroes"][0]["talents"][2]["success"],
              nlohmann::json::parse(check.output)["success"]);
}

TEST(HeroCommand, PrintsATable) {
    const auto result = runCli({"hero", heroFixturePath("optolith.json")});
    EXPECT_THAT(result.output, HasSubstr("Jördis Möwenflug, rules 5\nMU 12  KL 15"));
    EXPECT_THAT(result.output, HasSubstr("?/?/?         6      open  SPELL_9001 (spell, clumsy)"));
    EXPECT_THAT(result.output, HasSubstr("- Enter the armour's encumbrance"));
}

TEST(HeroCommand, ReportsTheSheet) {
    const auto mage = heroReport(heroFixturePath("optolith_sheet.json"))["heroes"][0];
    EXPECT_EQ(mage["profession"], "Gardistin (Aufseherin)");
    EXPECT_EQ(mage["derived"], nlohmann::json::parse(R"({"LeP": 32, "AsP": 37, "KaP": 0, "SK": 2,
        "ZK": 0, "GS": 8, "INI": 14, "AW": 6, "RS": 3, "BE": 1})"));
    EXPECT_EQ(mage["advantages"][2], "Hohe Lebenskraft III");
    EXPECT_EQ(mage["gear"][2].dump(), R"({"amount":3,"name":"Fackel"})");
    EXPECT_THAT(runCli({"hero", heroFixturePath("optolith_sheet.json")}).output,
                HasSubstr("\ngear: Winterkleidung; Lederrüstung; 3 × Fackel\n"));
}

TEST(HeroCommand, ListsLiturgiesOf41AsAbilitiesOnly) {
    const auto priest = heroReport(heroFixturePath("helden_sheet.xml"))["heroes"][0];
    EXPECT_THAT(priest["abilities"].dump(), HasSubstr("Liturgie: Feuersegen"));
    EXPECT_THAT(priest["disadvantages"].dump(), HasSubstr("Jähzorn 6"));
    EXPECT_EQ(priest["talents"].size(), 6U);
}

TEST(HeroCommand, AValueThatMustBeAskedIsNull) {
    const auto derived = heroReport(heroFixturePath("optolith.json"))["heroes"][0]["derived"];
    EXPECT_TRUE(derived["AsP"].is_null() && derived["BE"].is_null());
    EXPECT_EQ(derived["LeP"], 33);
}

TEST(HeroCommand, SaysWhenItSavesWithoutThePortrait) {
    const TemporaryFolder folder;
    const auto source = folder.write(
        "hero.json", edited(heroFixture("optolith_sheet.json"), "4AAQ", std::string(200'000, 'A')));
    EXPECT_THAT(runCli({"hero", source, "--save", folder.path() / "out.alea"}).output,
                HasSubstr("The portrait was not saved"));
}

TEST(HeroCommand, SavesAFileThatReadsTheSame) {
    const TemporaryFolder folder;
    const auto source = heroFixturePath("optolith.json");
    const auto saved = folder.path() / "Jördis 2.alea";
    ASSERT_EQ(runCli({"hero", source, "--save", saved}).status, 0);
    EXPECT_EQ(firstHeroIn(contentOf(saved)).hero, firstHeroIn(contentOf(source)).hero);
}

TEST(HeroCommand, SavesOneOfSeveralHeroesOnlyWhenToldWhich) {
    const TemporaryFolder folder;
    const auto source = heroFixturePath("helden_flat.xml");
    const auto saved = folder.path() / "out.alea";
    EXPECT_THAT(runCli({"hero", source, "--save", saved}).errors, HasSubstr("--hero N"));
    EXPECT_THAT(runCli({"hero", source, "--hero", "3"}).errors, HasSubstr("from 1 to 2"));
    ASSERT_EQ(runCli({"hero", source, "--save", saved, "--hero", "2"}).status, 0);
    EXPECT_EQ(heroReport(saved)["heroes"][0]["name"], "Alrike");
}

TEST(HeroCommand, NeverWritesToTheFileThatItReads) {
    const TemporaryFolder folder;
    const auto source = folder.write("hero.json", heroFixture("optolith.json"));
    EXPECT_EQ(runCli({"hero", source, "--save", folder.path() / "." / "hero.json"}).status, 2);
    EXPECT_EQ(contentOf(source), heroFixture("optolith.json"));
}

TEST(HeroCommand, ARefusalLeavesStandardOutputEmpty) {
    const auto result = runCli({"hero", "no such hero.xml"});
    EXPECT_EQ(result.status, 2);
    EXPECT_EQ(result.output, "");
    EXPECT_THAT(result.errors, HasSubstr("no such hero.xml"));
}

} // namespace
} // namespace alea::test
