#include "engine/hero/hero_file.h"
#include "engine/io/file.h"
#include "support/hero_files.h"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

namespace alea::hero {
namespace {

using namespace test;
using namespace testing;

int anyIn(Range range) {
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(range.min, range.max + 1));
}

template <typename T>
T anyUpTo(T last) {
    return static_cast<T>(anyIn({0, static_cast<int>(last)}));
}

template <typename T>
std::optional<T> sometimes(T value) {
    return anyUpTo(true) ? std::optional(value) : std::nullopt;
}

auto anyList(auto anyItem) {
    std::vector<decltype(anyItem())> items(anyUpTo(3U));
    std::ranges::generate(items, anyItem);
    return items;
}

std::string anyText() {
    const std::array<std::string, 10> pieces{"a",  " ",  "ö",   "🎲",  "\"",
                                             "\\", "\n", "<b>", "../", {'\0'}};
    std::string text;
    for (const std::size_t piece : anyList([] { return anyUpTo(9U); })) {
        text += pieces[piece];
    }
    return text;
}

std::optional<dsa::Attribute> anyAttribute() {
    return sometimes(anyUpTo(dsa::Attribute::Strength));
}

// The structured bindings stop compiling when a type gets a member that these do not fill.

Talent anyTalent(dsa::Rules rules) {
    Talent talent;
    auto& [id, name, kind, attributes, value, encumbrance, combat, aptitude, incompetent,
           specialisations, cost, favourite, custom] = talent;
    id = anyText();
    name = anyText();
    kind = anyUpTo(TalentKind::Liturgy);
    std::ranges::generate(attributes, anyAttribute);
    value = anyIn(dsa::valueRange(rules));
    encumbrance = {anyUpTo(EncumbranceRule::Applies::Always), anyUpTo(9), anyIn({-30, 30})};
    for (bool* flag : {&combat, &aptitude, &favourite, &custom}) {
        *flag = anyUpTo(true);
    }
    incompetent = !aptitude && anyUpTo(true);
    specialisations = anyList(anyText);
    cost = anyIn(kMaximumPointsRange);
    return talent;
}

LogEntry anyLogEntry() {
    LogEntry entry;
    auto& [time, kind, rules, talentId, talentName, attribute, targets, value, modifier, faces,
           passed, critical, botch, result, spentFatePoint, tracked, won, lost] = entry;
    time = std::int64_t{anyUpTo(1'000'000'000)} * 5;
    kind = anyUpTo(LogEntry::Kind::Attribute);
    rules = anyUpTo(dsa::Rules::Dsa5);
    talentId = anyText();
    talentName = anyText();
    attribute = anyAttribute();
    targets = anyList([] { return anyIn({-400, 90}); });
    value = anyIn({-20, 52});
    modifier = anyIn(dsa::kModifierRange);
    faces = anyList([] { return anyIn(dsa::kFaceRange); });
    result = sometimes(anyUpTo(52));
    tracked = sometimes(LogEntry::Terms{anyIn({1, 50}), anyIn({1, 500})});
    for (bool* flag : {&passed, &critical, &botch, &spentFatePoint, &won, &lost}) {
        *flag = anyUpTo(true);
    }
    return entry;
}

Hero anyHero() {
    Hero hero;
    auto& [name, rules, origin, facts, attributes, changes, talents, clumsy, wildMagic, fixedMatrix,
           life, astral, karma, fate, conditions, log] = hero;
    name = anyText();
    rules = anyUpTo(dsa::Rules::Dsa5);
    origin = anyText();
    facts = anyList(anyText);
    std::ranges::generate(attributes, [] { return anyIn(dsa::kAttributeRange); });
    std::ranges::generate(changes, [] { return anyIn(dsa::kModifierRange); });
    talents = anyList([&hero] { return anyTalent(hero.rules); });
    for (int number = 0; Talent & talent : talents) {
        talent.id += std::to_string(++number);
    }
    for (bool* flag : {&clumsy, &wildMagic, &fixedMatrix}) {
        *flag = anyUpTo(true);
    }
    for (Points* points : {&life, &astral, &karma, &fate}) {
        *points =
            sometimes(Points{anyIn(kPointsRange), anyIn(kMaximumPointsRange)}).value_or(Points{});
    }
    auto& [encumbrance, pain, confusion, fear, paralysis, rapture, stupor] = conditions;
    encumbrance = anyIn(encumbranceRange(rules));
    pain = sometimes(anyIn(kConditionRange));
    for (int* level : {&confusion, &fear, &paralysis, &rapture, &stupor}) {
        *level = anyIn(kConditionRange);
    }
    log = anyList(anyLogEntry);
    return hero;
}

RC_GTEST_PROP(HeroFile, SavingAndLoadingLoseNothing, ()) {
    const Hero hero = anyHero();
    const auto loaded = readHero(writeHero(hero));
    RC_ASSERT(refusalOf(loaded) == "accepted");
    RC_ASSERT(static_cast<bool>(*loaded == hero));
}

TEST(HeroFile, OpensVersion1) {
    using enum dsa::Attribute;
    using enum EncumbranceRule::Applies;
    const Hero expected{
        .name = "Jördis",
        .rules = dsa::Rules::Dsa5,
        .origin = "optolith:H_1",
        .importedFacts = {"name=Jördis", "TAL_3/aptitude"},
        .attributes = {12, 15, 10, 8, 9, 13, 11, 14},
        .temporaryChanges = {0, 0, 0, 0, 0, -2, 0, 0},
        .talents = {{.id = "TAL_3",
                     .name = "Klettern",
                     .attributes = {Courage, Agility, Strength},
                     .value = 7,
                     .encumbrance = {Always},
                     .aptitude = true,
                     .specialisations = {"Eis"},
                     .favourite = true},
                    {.id = "own:nebel",
                     .name = "Nebel",
                     .kind = TalentKind::Spell,
                     .attributes = {Sagacity, std::nullopt, Constitution},
                     .value = 3,
                     .encumbrance = {Optional, 2, -1},
                     .incompetent = true,
                     .cost = 8,
                     .custom = true},
                    {.id = "LITURGY_1",
                     .name = "Bann der Dunkelheit",
                     .kind = TalentKind::Liturgy,
                     .attributes = {Courage, Sagacity, Charisma}},
                    {.id = "talent:Bogen",
                     .name = "Bogen",
                     .attributes = {Agility, Dexterity, Strength},
                     .value = 6,
                     .combat = true}},
        .clumsy = true,
        .wildMagic = true,
        .fixedMatrix = true,
        .life = {21, 29},
        .astral = {12, 30},
        .karma = {3, 20},
        .fate = {2, 3},
        .conditions = {1, 0, 1, 2, 3, 4, 1},
        .log = {{.time = 1'700'000'000,
                 .kind = LogEntry::Kind::Opposed,
                 .rules = dsa::Rules::Dsa5,
                 .talentId = "TAL_3",
                 .talentName = "Klettern",
                 .targets = {11, 12, 13},
                 .value = 7,
                 .modifier = -1,
                 .faces = {1, 1, 14},
                 .passed = true,
                 .critical = true,
                 .result = 2,
                 .spentFatePoint = true,
                 .won = true},
                {.time = 1'700'000'060,
                 .kind = LogEntry::Kind::Attribute,
                 .rules = dsa::Rules::Dsa41,
                 .attribute = Strength,
                 .targets = {14},
                 .faces = {20},
                 .botch = true}},
    };
    EXPECT_EQ(readHero(heroFixture("version1.alea")), expected);
}

TEST(HeroFile, RefusesANewerVersionAsSuch) {
    const auto hero = readHero(R"({"format": "alea-hero", "version": 2, "name": ["changed"]})");
    ASSERT_FALSE(hero);
    EXPECT_TRUE(io::isFromNewerVersion(hero.error()));
}

TEST(HeroFile, NamesTheEntryThatIsWrong) {
    const std::vector<std::array<std::string, 3>> cases{
        {R"("MU": 12)", R"("MU": 31)", "attributes.MU"},
        {R"("rules": "5")", R"("rules": "6")", "“rules”"},
        {"MU/GE/KK", "MU/GE", "talents[0].check"},
        {"[1, 1, 14]", "[1, 1, 21]", "log[0].faces[2]"},
        {"own:nebel", "TAL_3", "Two talents have the id “TAL_3”"},
        {"alea-hero", "alea-wheels", "alea-hero"},
    };
    for (const auto& [from, to, cause] : cases) {
        EXPECT_THAT(refusalOf(readHero(edited(heroFixture("version1.alea"), from, to))),
                    HasSubstr(cause));
    }
}

} // namespace
} // namespace alea::hero
