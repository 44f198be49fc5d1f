#include "app/sheet/pages/page_contents.h"
#include "app/sheet/pages/traits.h"
#include "app/sheet/pages/typed_numbers.h"
#include "app/sheet/sheet.h"
#include "support/hero_files.h"
#include "support/model_tester.h"
#include "support/qt.h"

#include <gmock/gmock.h>

#include <random>

namespace alea::app {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::IsSupersetOf;

class Pages : public testing::Test {
protected:
    Pages() { test::watchModel(model); }

    void import(const char* fixture) {
        sheet.importer().importFiles({fromPath(test::heroFixturePath(fixture))});
    }

    [[nodiscard]] QStringList names() const { return test::columnOf(model, 0); }
    [[nodiscard]] QModelIndex cell(const QString& name) const {
        return model.index(static_cast<int>(names().indexOf(name)), 0);
    }
    [[nodiscard]] QString valueOf(const QString& name) const {
        return cell(name).data(Qt::EditRole).toString();
    }
    [[nodiscard]] QString chanceOf(const QString& name) const {
        return percentText(model.chanceOf(model.entryAt(cell(name)).value()).value());
    }
    bool enter(const QString& name, const QString& text) {
        return model.setData(cell(name), text, Qt::EditRole);
    }

    test::Home home;
    Sheet sheet{home.context()};
    PageModel& model = sheet.pages();
};

TEST_F(Pages, TheHunterHasOnePageAndClimbsAsTheRulesSay) {
    EXPECT_THAT(model.pages(), ElementsAre(SheetPage::Talents));
    EXPECT_THAT(names().first(2), ElementsAre("Physical", "Climbing"));
    EXPECT_EQ(chanceOf("Climbing"), "80.30%");
}

TEST_F(Pages, AnImportedMageFillsThemAll) {
    import("optolith_sheet.json");
    EXPECT_EQ(model.pages().size(), 6U);
    model.setPage(SheetPage::Magic);
    EXPECT_THAT(names(), IsSupersetOf({"Spells", "Bannbaladin", "Cantrips"}));
    model.setPage(SheetPage::Traits);
    EXPECT_EQ(valueOf("Life points"), "32");
    EXPECT_EQ(valueOf("Daggers"), "12");
    model.setPage(SheetPage::Gear);
    EXPECT_EQ(valueOf("Fackel"), "3");
    model.setPage(SheetPage::Notes);
    EXPECT_EQ(valueOf("Adventure points"), "1200");
}

TEST_F(Pages, SearchFindsEitherLanguageWithoutAccentsOnAnyPage) {
    import("optolith_sheet.json");
    for (const char* query : {"body c", "KÖRPERB", "korperb", "koerperb"}) {
        model.setSearch(query);
        EXPECT_EQ(names().value(1), "Body Control") << query;
    }
    model.setSearch("rucksack");
    EXPECT_THAT(names(), Contains("Fackel"));
    model.setSearch("schuldet");
    EXPECT_EQ(model.entries().at(0).kind, Entry::Kind::Note);
    model.setSearch("zzz");
    EXPECT_EQ(model.rowCount(), 0);
}

TEST_F(Pages, AValueChangesOnlyWhileEditingAndNeverToABadOne) {
    EXPECT_FALSE(enter("Climbing", "2"));
    model.setEditing(true);
    EXPECT_TRUE(enter("Climbing", "+2"));
    EXPECT_EQ(valueOf("Climbing"), "9");
    EXPECT_TRUE(enter("Climbing", "21"));
    for (const char* bad : {"-1", "51", "+30", "many", ""}) {
        EXPECT_FALSE(enter("Climbing", bad)) << bad;
    }
    EXPECT_EQ(chanceOf("Climbing"), "100.00%");
}

TEST_F(Pages, MoneyIsSpentInPlayButNotOverdrawn) {
    import("optolith_sheet.json");
    model.setPage(SheetPage::Gear);
    EXPECT_TRUE(enter("Ducats", "-7"));
    EXPECT_FALSE(enter("Ducats", "-6"));
    EXPECT_EQ(valueOf("Ducats"), "5");
}

TEST_F(Pages, APaymentMakesChange) {
    const auto afterPaying = [this](hero::Purse purse, const char* coin, const char* amount) {
        sheet.editor().setPurse(purse);
        model.setPage(SheetPage::Gear);
        enter(coin, amount);
        return sheet.hero().profile.purse;
    };
    EXPECT_THAT(afterPaying({4, 0, 0, 0}, "Silverthalers", "-7"), ElementsAre(3, 3, 0, 0));
    EXPECT_THAT(afterPaying({1, 0, 0, 2}, "Kreutzers", "-5"), ElementsAre(0, 9, 9, 7));
    EXPECT_THAT(afterPaying({1, 9, 15, 3}, "Ducats", "-2"), ElementsAre(0, 0, 5, 3));
    EXPECT_THAT(afterPaying({1, 9, 9, 9}, "Ducats", "-2"), ElementsAre(1, 9, 9, 9));
}

TEST_F(Pages, AnOverrideFollowsItsAttributeUntilItIsCleared) {
    import("optolith_sheet.json");
    model.setEditing(true);
    model.setPage(SheetPage::Traits);
    EXPECT_TRUE(enter("Life points", "40"));
    sheet.editor().setAttribute(dsa::Attribute::Constitution, 12);
    EXPECT_EQ(sheet.hero().life.maximum, 42);
    EXPECT_TRUE(enter("Life points", ""));
    EXPECT_EQ(sheet.hero().life.maximum, 34);
}

TEST_F(Pages, ATypedTraitThatTheRulesKnowHasItsEffect) {
    sheet.editor().create(dsa::Rules::Dsa5);
    const int before = sheet.hero().life.maximum;
    sheet.editor().saveTrait(
        sheet.hero().profile.traits.size(),
        typedTrait(dsa::Rules::Dsa5, {}, {hero::TraitKind::Ability, "hohe lebenskraft", "", 3}));
    EXPECT_EQ(sheet.hero().profile.traits.back().kind, hero::TraitKind::Advantage);
    EXPECT_EQ(sheet.hero().life.maximum, before + 3);
}

TEST_F(Pages, ChancesAgreeWithTheFormUnderModifierShiftAndPain) {
    sheet.editor().setRules(dsa::Rules::Dsa5);
    CheckForm& form = sheet.checks().form;
    const std::vector<std::function<void()>> changes{
        [&] { form.setModifier(-2); },
        [&] { form.edit([](CheckInputs& inputs) { inputs.situation.shifts[1] = 3; }); },
        [&] {
            EXPECT_TRUE(
                sheet.play().changePoints(sheet.library().currentId(), hero::Pool::Life, "10/30"));
        },
        [&] { sheet.editor().setTemporaryChange(dsa::Attribute::Strength, -3); }};
    for (const auto& change : changes) {
        const QString before = chanceOf("Climbing");
        change();
        EXPECT_NE(chanceOf("Climbing"), before);
        EXPECT_EQ(chanceOf("Climbing"), percentText(form.prepared()->odds.success()));
    }
}

TEST_F(Pages, FavouritesComeFirstAndACombatTalentHasNoChance) {
    hero::Talent bow;
    bow.name = "Longbow";
    bow.combat = true;
    sheet.editor().saveTalent(bow);
    sheet.editor().toggleFavourite("TAL_24");
    EXPECT_THAT(names().first(4), ElementsAre("Favourites", "Tracking", "Physical", "Climbing"));
    EXPECT_EQ(model.chanceOf(model.entryAt(cell("Longbow")).value()), std::nullopt);
}

TEST_F(Pages, ABadTraitIsRolledAndNeverTakenForItsNeighbour) {
    import("helden_sheet.xml");
    model.setPage(SheetPage::Traits);
    const Entry temper = model.entryAt(cell("Jähzorn")).value();
    CheckForm& form = sheet.checks().form;
    form.select(subjectOf(sheet.hero(), temper).value());
    EXPECT_EQ(form.prepared()->odds.success(), Probability(6, 20));

    sheet.editor().saveTrait(
        temper.index, {.id = {}, .kind = hero::TraitKind::BadTrait, .name = {"Geiz"}, .level = 9});
    EXPECT_FALSE(std::holds_alternative<BadTrait>(form.subject()));
}

TEST_F(Pages, FollowTheLanguageAndAHeroWithoutTalents) {
    const test::InLanguage german("de");
    model.arrange();
    EXPECT_THAT(names().first(2), ElementsAre("Körper", "Klettern"));
    while (!sheet.hero().talents.empty()) {
        sheet.editor().removeTalent(std::string(sheet.hero().talents.front().id));
    }
    EXPECT_EQ(sheet.checks().form.subject(), Subject(FreeCheck()));
}

TEST(ColumnFlow, KeepsEveryEntryInOrderAndNoTitleAlone) {
    std::mt19937 random(13); // NOLINT(cert-msc32-c,cert-msc51-cpp)
    for (int round = 0; round < 300; ++round) {
        std::vector<EntryGroup> groups(1 + random() % 8);
        std::vector<Entry> all;
        for (EntryGroup& group : groups) {
            for (std::size_t left = 1 + random() % 30; left > 0; --left) {
                group.entries.push_back(all.emplace_back(Entry::Kind::Talent, all.size()));
            }
        }
        const int most = 1 + round % 5;
        const std::vector<FlowColumn> columns = flowIntoColumns(groups, most, round % 40);
        std::vector<Entry> flowed;
        for (const FlowColumn& column : columns) {
            EXPECT_TRUE(!column.front().entry && column.back().entry);
            for (const FlowLine& line : column) {
                if (line.entry) {
                    flowed.push_back(*line.entry);
                }
            }
        }
        EXPECT_LE(std::ssize(columns), most);
        EXPECT_EQ(flowed, all);
    }
}

TEST(TypedNumbers, ASearchMayEndInAModifier) {
    for (const char* text : {"sinn -2", "sinn-2", " sinn − 2 "}) {
        EXPECT_EQ(parseSearch(text).words, "sinn") << text;
        EXPECT_EQ(parseSearch(text).modifier, -2) << text;
    }
    EXPECT_EQ(parseSearch("sinn +").words, "sinn");
    EXPECT_EQ(parseSearch("fast-talk").modifier, std::nullopt);
}

TEST(TypedNumbers, AWeightTakesEitherSeparatorButNoThousands) {
    const auto read = [](const char* text) {
        return typedDecimal("Weight", text, hero::kWeightUnit, hero::kWeightRange).value_or(-1);
    };
    EXPECT_EQ(read("2.5"), 2500);
    EXPECT_EQ(read("2,5"), 2500);
    EXPECT_EQ(read("0,025"), 25);
    for (const char* text : {"1,000", "0.0001", "-1", "1e3", "100000", "."}) {
        EXPECT_EQ(read(text), -1) << text;
    }
}

} // namespace
} // namespace alea::app
