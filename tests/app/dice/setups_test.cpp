#include "app/dice/calculator_fixture.h"
#include "app/dice/files/saved_setups.h"
#include "engine/io/file.h"

namespace alea::app {
namespace {

std::string version1() {
    return test::contentOf(test::sourcePath("tests/fixtures/dice/formulas_version1.json"));
}

std::string version1With(const std::string& from, const std::string& to) {
    std::string bytes = version1();
    return bytes.replace(bytes.find(from), from.size(), to);
}

TEST(Setups, Version1IsReadAndWrittenUnchanged) {
    const auto setups = dice::readSetups(version1());
    ASSERT_EQ(test::refusalOf(setups), "accepted");
    ASSERT_EQ(setups->size(), 2U);
    const dice::Setup pool{"Würfelpool",
                           {{"5d10cs>=8", "Foundry"}, {"5d10>8", "", dice::Dialect::Roll20, 3}},
                           Comparison::Exactly,
                           2,
                           20,
                           4};
    EXPECT_EQ(setups->back(), pool);
    EXPECT_EQ(dice::writeSetups(*setups), version1());
}

TEST(Setups, ARefusalNamesTheField) {
    const std::vector<std::array<std::string, 3>> cases{
        {"\"roll20\"", "\"foundry\"", "dialect"},
        {"\"rolls\": 20", "\"rolls\": 0", "rolls"},
        {"\"target\": 30", "\"target\": 9223372036854775808", "target"},
        {"\"target\": 30", "\"target\": 1.5", "target"},
        {"\"formulas\": [", R"("formulas": [], "other": [)", "formulas"}};
    for (const auto& [from, to, field] : cases) {
        EXPECT_THAT(test::refusalOf(dice::readSetups(version1With(from, to))),
                    testing::HasSubstr(field));
    }
    EXPECT_TRUE(io::isFromNewerVersion(
        dice::readSetups(version1With("\"version\": 1", "\"version\": 3")).error()));
}

TEST(Setups, EveryCutCopyIsRefused) {
    const std::string bytes = version1();
    for (std::size_t length = 0; length < bytes.rfind('}'); ++length) {
        EXPECT_FALSE(dice::readSetups(bytes.substr(0, length))) << length;
    }
}

TEST(Setups, Version2IsReadAndWrittenUnchanged) {
    const std::string bytes =
        test::contentOf(test::sourcePath("tests/fixtures/dice/formulas_version2.json"));
    const std::vector scenarios = dice::readScenarios(bytes).value();
    EXPECT_EQ(scenarios.at(0).variable, (dice::Variable{"ac", 8, 28, 18}));
    EXPECT_FALSE(scenarios.at(0).targetChosen);
    EXPECT_EQ(dice::writeScenarios(scenarios), bytes);
    EXPECT_EQ(dice::readSetups(bytes).value().at(0), scenarios.at(0).setup);
}

TEST(Setups, AreKeptByNameAcrossStarts) {
    test::Home home;
    const dice::Scenario pool{
        {"b", {{"(n)d10>8", "", dice::Dialect::Roll20}}}, false, {"n", 2, 5, 3}};
    {
        SavedSetups saved(home.context());
        saved.save({{"b", {{"d4"}}}});
        saved.save({{"gone", {{"d6"}}}});
        saved.save({{"a", {{"d8"}}}});
        saved.save(pool);
        saved.remove("gone");
    }
    home.restart();
    EXPECT_THAT(SavedSetups(home.context()).all(),
                testing::ElementsAre(dice::Scenario{{"a", {{"d8"}}}}, pool));
}

void startWithSettings(test::Home& home, const std::string& fixture) {
    const QSettings stored(fromPath(test::sourcePath("tests/fixtures/window/" + fixture)),
                           QSettings::IniFormat);
    for (const QString& key : stored.allKeys()) {
        home.context().settings().setValue(key, stored.value(key));
    }
    home.restart();
}

TEST(Setups, TheSweepOfSettingsVersion1BecomesASavedOneOnce) {
    test::Home home;
    startWithSettings(home, "settings_version1_sweep.ini");
    const dice::Scenario expected{
        {"My last sweep", {{"(k)d10>8", "", dice::Dialect::Roll20}}, Comparison::AtMost, 7, 1, 2},
        false,
        {"k", 3, 7, 3}};
    EXPECT_THAT(SavedSetups(home.context()).all(), testing::ElementsAre(expected));
    EXPECT_THAT(home.notices(), testing::HasSubstr("under Saved"));
    home.restart();
    EXPECT_THAT(SavedSetups(home.context()).all(), testing::ElementsAre(expected));
    EXPECT_EQ(home.notices(), "");
}

TEST(Setups, AnOldSweepThatCannotBeSavedStaysInTheSettings) {
    test::Home home;
    startWithSettings(home, "settings_version1_sweep.ini");
    const test::FileSizeLimit limit(10);
    const SavedSetups saved(home.context());
    EXPECT_TRUE(home.context().settings().contains("dice/sweepFormula"));
}

TEST(Setups, APlainSumIsSavedSoThatEveryReleaseOpensIt) {
    test::Home home;
    DiceController dice(home.context());
    dice.sweep("n");
    const dice::Scenario saved = dice.toSave("Mine");
    EXPECT_THAT(dice::writeScenarios({&saved, 1}), testing::HasSubstr("\"version\": 1"));
}

TEST(Setups, SettingsOfVersion2Open) {
    test::Home home;
    startWithSettings(home, "settings_version2.ini");
    const DiceController dice(home.context());
    EXPECT_EQ(dice.view(),
              (DiceView{.page = DicePage::Sweep, .second = SecondCard::Hits, .folded = true}));
    EXPECT_EQ(dice.scenario().variable, (dice::Variable{"n", 2, 9, 4}));
}

TEST(Setups, DamagedSettingsReadAsAtTheFirstStart) {
    test::Home home;
    home.context().settings().setValue("dice/setup", "{\"format\":");
    home.context().settings().setValue("dice/bars", 17);
    const DiceController dice(home.context());
    EXPECT_EQ(dice.entry(0).formula, "2d6");
    EXPECT_EQ(dice.view(), DiceView());
}

} // namespace
} // namespace alea::app
