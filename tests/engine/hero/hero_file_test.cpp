#include "engine/hero/hero_file.h"
#include "engine/internal/base64.h"
#include "engine/internal/hero/journal.h"
#include "engine/internal/hero/stored_hero.h"
#include "engine/io/file.h"
#include "support/hero_files.h"

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>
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

auto anyList(auto anyOne) {
    std::vector<decltype(anyOne())> items(anyUpTo(3U));
    std::ranges::generate(items, anyOne);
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
           specialisations, cost, favourite, custom, details] = talent;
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
    auto& [group, resistedBy, rolledOn, modifier, permanentCost] = details;
    group = sometimes(anyUpTo(TalentGroup::Ceremonies));
    resistedBy = anyUpTo(Resistance::MagicResistance);
    rolledOn = anyText();
    modifier = anyIn(dsa::kModifierRange);
    permanentCost = anyIn(kMaximumPointsRange);
    return talent;
}

Moment anyMoment() {
    return {std::int64_t{anyUpTo(1'000'000'000)} * 5, anyUpTo(999)};
}

LogEntry::Terms anyTerms() {
    return {anyIn({1, 50}), anyIn({1, 500})};
}

PoolChange anyPoolChange() {
    return {anyUpTo(Pool::Stamina), anyIn(kPointsRange), anyIn(kPointsRange), anyIn({-999, 999})};
}

LogDetails anyLogDetails() {
    LogDetails details;
    auto& [milliseconds, earlier, inGroup, onBadTrait, extraPoints, payment, rapture,
           overcamePain] = details;
    milliseconds = anyUpTo(999);
    extraPoints = anyUpTo(6);
    payment = anyList(anyPoolChange);
    rapture = anyIn(kConditionRange);
    for (bool* flag : {&earlier, &inGroup, &onBadTrait, &overcamePain}) {
        *flag = anyUpTo(true);
    }
    return details;
}

Event anyEvent() {
    Event event;
    auto& [moment, kind, changes, faces, rapture, karmaSpent, stepped, endedEndurance, fateChecks,
           wounds] = event;
    moment = anyMoment();
    kind = anyUpTo(Event::Kind::FateRefilled);
    changes = anyList(anyPoolChange);
    faces = anyList([] { return anyIn({1, 100}); });
    rapture = anyIn(kConditionRange);
    karmaSpent = anyUpTo(9999);
    stepped = anyUpTo(true);
    endedEndurance = anyUpTo(true);
    fateChecks = anyList(anyMoment);
    wounds = anyIn(kWoundsRange);
    return event;
}

Situation anySituation() {
    Situation situation;
    auto& [modifier, talentId, shifts, specialised, encumbered, picked, resistance, motionless,
           pleasing] = situation;
    modifier = anyIn(dsa::kModifierRange);
    talentId = anyText();
    std::ranges::generate(shifts, [] { return anyIn({-1, 1}); });
    std::ranges::generate(picked, anyAttribute);
    resistance = anyIn(dsa::kModifierRange);
    for (bool* flag : {&specialised, &encumbered, &motionless, &pleasing}) {
        *flag = anyUpTo(true);
    }
    return situation;
}

OpenCheck anyOpenCheck() {
    OpenCheck open;
    auto& [situation, rules, terms, tries] = open;
    situation = anySituation();
    rules = anyUpTo(dsa::Rules::Dsa5);
    terms = anyTerms();
    tries = anyList([] {
        return OpenCheck::Try{anyMoment(),
                              {anyUpTo(dsa::CheckOutcome::Kind::Critical), anyUpTo(52)},
                              sometimes(OpenCheck::Setting{anySituation(), anyTerms()})};
    });
    return open;
}

Wording anyWording() {
    return {anyText(), anyText()};
}

Trait anyTrait() {
    Trait trait;
    auto& [id, kind, name, subject, option, level, custom] = trait;
    id = anyText();
    kind = anyUpTo(TraitKind::Script);
    name = anyWording();
    subject = anyWording();
    option = anyText();
    level = anyIn(kTraitLevelRange);
    custom = anyUpTo(true);
    return trait;
}

Weapon anyWeapon() {
    Weapon weapon;
    auto& [skill, damage, attack, parry, thresholds, step, ranges, rangeDamage, model, shield, rank,
           spare] = weapon;
    const auto anyBonus = [] { return anyIn(kCombatBonusRange); };
    for (std::string* text : {&skill, &model, &shield}) {
        *text = anyText();
    }
    damage = sometimes(Damage{anyIn(kDamageDiceRange), anyIn(kDamageSidesRange), anyBonus()});
    attack = anyBonus();
    parry = anyBonus();
    thresholds =
        anyList([&] { return Weapon::Threshold{anyUpTo(dsa::Attribute::Strength), anyBonus()}; });
    step = anyIn({1, 5});
    ranges = anyList([] { return anyIn(kDistanceRange); });
    rangeDamage = anyList(anyBonus);
    rank = anyUpTo(9);
    spare = anyUpTo(true);
    return weapon;
}

CombatRecord anyCombatRecord() {
    CombatRecord record;
    auto& [attackBonus, parryBonus, rangedBonus, splits, wounds] = record;
    for (int* bonus : {&attackBonus, &parryBonus, &rangedBonus}) {
        *bonus = anyIn(kCombatBonusRange);
    }
    splits = anyList([] { return Split{anyText(), anyIn({-9, 30}), anyIn({-9, 30})}; });
    wounds = anyIn(kWoundsRange);
    return record;
}

Item anyItem() {
    Item item;
    auto& [name, amount, weight, place, armour, initiative, inUse, custom, weapons, heldAs] = item;
    name = anyText();
    amount = sometimes(anyIn(kAmountRange)).value_or(anyUpTo(1));
    weight = sometimes(anyIn(kWeightRange));
    place = anyText();
    armour = sometimes(Armour{anyIn(kArmourRange), anyIn(kArmourRange)});
    initiative = anyIn({-9, 9});
    inUse = anyUpTo(true);
    custom = anyUpTo(true);
    weapons = anyList(anyWeapon);
    heldAs = weapons.empty() ? 0 : anyUpTo(static_cast<int>(weapons.size()) - 1);
    return item;
}

Profile anyProfile() {
    Profile profile;
    auto& [speciesId, species, culture, profession, portrait, points, freePoints, sex, age, size,
           weight, hair, eyes, status, traits, gear, purse, notes, bonuses, adjustments, combat] =
        profile;
    combat = anyCombatRecord();
    for (std::string* text : {&speciesId, &age, &size, &weight, &notes}) {
        *text = anyText();
    }
    for (Wording* wording : {&species, &culture, &profession, &sex, &hair, &eyes, &status}) {
        *wording = anyWording();
    }
    portrait = sometimes("\xFF\xD8\xFF" + anyText()).value_or("");
    points = sometimes(anyIn(kAdventurePointsRange));
    freePoints = sometimes(anyIn({-1, 1}));
    traits = anyList(anyTrait);
    gear = anyList(anyItem);
    std::ranges::generate(purse, [] { return anyIn(kCoinsRange); });
    for (DerivedNumbers* numbers : {&bonuses, &adjustments}) {
        std::ranges::generate(*numbers, [] { return anyIn({-999, 999}); });
    }
    return profile;
}

LogEntry anyLogEntry() {
    LogEntry entry;
    auto& [time, kind, rules, talentId, talentName, attribute, targets, value, modifier, faces,
           passed, critical, botch, result, spentFatePoint, tracked, won, lost, details] = entry;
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
    tracked = sometimes(anyTerms());
    details = anyLogDetails();
    for (bool* flag : {&passed, &critical, &botch, &spentFatePoint, &won, &lost}) {
        *flag = anyUpTo(true);
    }
    return entry;
}

Hero anyHero() {
    Hero hero;
    auto& [name, rules, origin, facts, attributes, changes, talents, clumsy, wildMagic, fixedMatrix,
           life, astral, karma, fate, conditions, log, stamina, profile, events, openChecks] = hero;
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
    for (Points* points : {&life, &astral, &karma, &fate, &stamina}) {
        *points =
            sometimes(Points{anyIn(kPointsRange), anyIn(kMaximumPointsRange)}).value_or(Points{});
    }
    auto& [encumbrance, pain, confusion, fear, paralysis, rapture, stupor, enduresPain,
           karmaSpent] = conditions;
    enduresPain = anyUpTo(true);
    karmaSpent = anyUpTo(9999);
    encumbrance = anyIn(encumbranceRange(rules));
    pain = sometimes(anyIn(kConditionRange));
    for (int* level : {&confusion, &fear, &paralysis, &rapture, &stupor}) {
        *level = anyIn(kConditionRange);
    }
    log = anyList(anyLogEntry);
    profile = anyProfile();
    events = anyList(anyEvent);
    openChecks = anyList(anyOpenCheck);
    for (int number = 0; OpenCheck & open : openChecks) {
        open.situation.talentId += std::to_string(++number);
    }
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

/// A hero of version 1 with one fate point missing, and these keys.
Hero version1With(const std::string& keys) {
    const auto hero = readHero(R"({"format": "alea-hero", "version": 1, "name": "A", "rules": "5",
        "attributes": {"MU": 9, "KL": 9, "IN": 9, "CH": 9, "FF": 9, "GE": 9, "KO": 9, "KK": 9},
        "fate": {"current": 2, "maximum": 3}, )" +
                               keys + "}");
    EXPECT_EQ(readHero(writeHero(hero.value())), hero);
    return hero.value();
}

TEST(HeroFile, NamesTheRawIdsOfVersion1) {
    const Hero hero = version1With(R"("origin": "optolith:H_1", "talents": [
        {"id": "SPELL_1", "name": "SPELL_1", "kind": "spell", "check": "?/?/?", "value": 4},
        {"id": "SPELL_2", "name": "Mein Zauber", "kind": "spell", "check": "MU/MU/MU", "value": 4}])");
    EXPECT_EQ(hero.talents[0].name, "Adlerauge");
    EXPECT_EQ(hero.talents[1].name, "Mein Zauber");
}

TEST(HeroFile, RebuildsTheOpenChecksOfVersion1) {
    const Hero hero = version1With(R"("log": [
        {"time": 1, "kind": "cumulative", "rules": "5", "talent_id": "TAL_3", "passed": true, "result": 6},
        {"time": 2, "kind": "cumulative", "rules": "4.1", "talent_id": "TAL_4", "tracked": {"tries": 5, "goal": 30}},
        {"time": 3, "kind": "cumulative", "rules": "5", "talent_id": "TAL_3", "passed": true, "result": 2,
         "modifier": -1, "tracked": {"tries": 5, "goal": 10}},
        {"time": 3, "kind": "cumulative", "rules": "5", "talent_id": "TAL_3",
         "modifier": -2, "tracked": {"tries": 7, "goal": 10}}])");
    ASSERT_EQ(hero.openChecks.size(), 1U);
    const OpenCheck& open = hero.openChecks.front();
    EXPECT_EQ(open.situation, (Situation{.modifier = -2, .talentId = "TAL_3"}));
    EXPECT_EQ(open.terms, (LogEntry::Terms{7, 10}));
    ASSERT_EQ(open.tries.size(), 2U);
    EXPECT_EQ(open.tries[0].outcome.result, 2);
    EXPECT_FALSE(takeBack(hero, 2).openChecks.at(0).tries.at(0).outcome.passed());
}

TEST(HeroFile, CountsOnlyTheMissingFatePointsOfVersion1AsOfThisEvening) {
    const Hero hero = version1With(R"("log": [
        {"time": 1, "kind": "single", "rules": "5", "spent_fate_point": true},
        {"time": 2, "kind": "single", "rules": "5", "spent_fate_point": true},
        {"time": 3, "kind": "single", "rules": "5"}])");
    EXPECT_EQ(takeBack(hero, 0).fate.current, 2);
    EXPECT_EQ(takeBack(hero, 1).fate.current, 3);
}

TEST(HeroFile, OpensVersion2AndWritesEveryKeyBack) {
    const std::string bytes = heroFixture("version2.alea");
    const auto [hero, notes] = readStoredHero(bytes).value();
    EXPECT_THAT(notes, IsEmpty());
    EXPECT_EQ(nlohmann::json::parse(writeHero(hero)),
              nlohmann::json::parse(edited(bytes, R"("version": 2)", R"("version": 3)")));

    EXPECT_EQ(hero.stamina, (Points{20, 31}));
    EXPECT_EQ(hero.talents[1].details,
              (TalentDetails{TalentGroup::Rituals, Resistance::Toughness, "", 0, 0}));
    EXPECT_EQ(hero.profile.species, (Wording{"Menschen", "Humans"}));
    EXPECT_EQ(hero.profile.purse, (Purse{1, 12, 3, 4}));
    EXPECT_EQ(hero.profile.bonuses, (DerivedNumbers{2, 3, -1, 4, 0, 0, -4, 0, 0, 0, 0, 1, 5}));
    EXPECT_EQ(hero.profile.adjustments, (DerivedNumbers{0, 0, 0, 0, 1, -1, 0, 2, 3, -2, 4, 0, 0}));
    EXPECT_EQ(hero.profile.traits[1].kind, TraitKind::BadTrait);
    EXPECT_THAT(hero.profile.portrait, StartsWith("\x89PNG"));
    EXPECT_EQ(takeBack(hero, 4).openChecks.at(0).situation.modifier, -1);
    EXPECT_EQ(takeBack(hero, 5).karma, (Points{19, 21}));
    EXPECT_EQ(takeBackEvent(hero, 2).life.current, 7);
}

TEST(HeroFile, ABadPortraitCostsOnlyThePortrait) {
    auto document = nlohmann::json::parse(heroFixture("version2.alea"));
    Hero expected = readHero(document.dump()).value();
    expected.profile.portrait.clear();
    const std::string huge = "\xFF\xD8\xFF" + std::string(kLargestPortrait, 'x');
    for (const nlohmann::json& portrait : std::vector<nlohmann::json>{
             "?!", 7, internal::toBase64("no picture"), internal::toBase64(huge)}) {
        document["profile"]["portrait"] = portrait;
        const ImportedHero imported = firstHeroIn(document.dump());
        EXPECT_EQ(imported.hero, expected);
        EXPECT_THAT(englishLines(imported.warnings), ElementsAre(HasSubstr("portrait")));
    }
}

TEST(HeroFile, NamesTheWrongEntryOfVersion2) {
    const std::vector<std::array<std::string, 3>> cases{
        {R"("ZK")", R"("KO")", "talents[1].resisted_by"},
        {R"("level": 6)", R"("level": 100)", "profile.traits[1].level"},
        {R"("text": "Menschen",)", "", "profile.species.text"},
        {R"("Thorwal")", "7", "profile.culture"},
        {R"("purse": {)", R"("purse": 3, "x": {)", "profile.purse"},
        {"[0, 1, 0]", "[0, 1]", "open_checks[0].shifts"},
        {"?/CH/?", "CH", "open_checks[0].picked"},
        {R"("pool": "fate")", R"("pool": "luck")", "events[1].changes[0].pool"},
        {R"("ms": 5)", R"("ms": 1000)", "events[1].ms"},
    };
    for (const auto& [from, to, cause] : cases) {
        EXPECT_THAT(refusalOf(readHero(edited(heroFixture("version2.alea"), from, to))),
                    HasSubstr(cause));
    }
}

TEST(HeroFile, ARiteHasTheValueOfItsLore) {
    const std::string bytes = heroFixture("version2.alea");
    EXPECT_EQ(
        readHero(edited(bytes, R"("value": 7, "cost": 16)", R"("value": 8, "cost": 16)")).value(),
        readHero(bytes).value());
}

TEST(HeroFile, OpensVersion3AndWritesEveryKeyBack) {
    const std::string bytes = heroFixture("version3.alea");
    const Hero hero = readHero(bytes).value();
    EXPECT_EQ(nlohmann::json::parse(writeHero(hero)), nlohmann::json::parse(bytes));
    EXPECT_EQ(hero.profile.combat, (CombatRecord{1, -1, 2, {{"Dolche", 4, 3}}, 2}));
    EXPECT_EQ(hero.profile.gear[0].weapons[0].damage, (Damage{1, 6, 1}));
    EXPECT_EQ(hero.profile.gear[0].heldAs, 1);
    EXPECT_EQ(takeBackEvent(hero, 0).profile.combat.wounds, 1);
    EXPECT_THAT(refusalOf(readHero(edited(bytes, R"("held_as": 1)", R"("held_as": 2)"))),
                HasSubstr("held_as"));
}

TEST(HeroFile, RefusesANewerVersionAsSuch) {
    const auto hero = readHero(R"({"format": "alea-hero", "version": 4, "name": ["changed"]})");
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
