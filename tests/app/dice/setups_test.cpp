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
        dice::readSetups(version1With("\"version\": 1", "\"version\": 2")).error()));
}

TEST(Setups, EveryCutCopyIsRefused) {
    const std::string bytes = version1();
    for (std::size_t length = 0; length < bytes.rfind('}'); ++length) {
        EXPECT_FALSE(dice::readSetups(bytes.substr(0, length))) << length;
    }
}

TEST(Setups, AreKeptByNameAcrossStarts) {
    test::Home home;
    {
        SavedSetups saved(home.context().storage());
        saved.save({"b", {{"d4"}}});
        saved.save({"gone", {{"d6"}}});
        saved.save({"a", {{"d8"}}});
        saved.save({"b", {{"5d10>8", "", dice::Dialect::Roll20}}});
        saved.remove("gone");
    }
    home.restart();
    const SavedSetups saved(home.context().storage());
    EXPECT_THAT(saved.all(),
                testing::ElementsAre(dice::Setup{"a", {{"d8"}}},
                                     dice::Setup{"b", {{"5d10>8", "", dice::Dialect::Roll20}}}));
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
