#include "app/sheet/item_roles.h"
#include "app/sheet/sheet.h"
#include "support/model_tester.h"
#include "support/qt.h"

#include <gmock/gmock.h>

namespace alea::app {
namespace {

using testing::ElementsAre;

class Talents : public testing::Test {
protected:
    Talents() { test::watchModel(model); }

    [[nodiscard]] QStringList names() const { return test::columnOf(model, TalentModel::Name); }
    [[nodiscard]] QModelIndex cell(std::string_view id, int column) const {
        return model.index(model.rowOf(id), column);
    }
    [[nodiscard]] QString climbingChance() const {
        return cell("TAL_3", TalentModel::Chance).data().toString();
    }

    test::Home home;
    Sheet sheet{home.context()};
    TalentModel& model = sheet.talents();
};

TEST_F(Talents, TheHunterClimbsAsTheRulesSay) {
    EXPECT_EQ(names().front(), "Climbing");
    EXPECT_EQ(cell("TAL_3", TalentModel::Check).data().toString(), "COU/AGI/STR");
    EXPECT_EQ(cell("TAL_3", TalentModel::Value).data().toString(), "7");
    EXPECT_EQ(climbingChance(), "80.30%");
}

TEST_F(Talents, SearchFindsEitherLanguageWithoutAccents) {
    for (const char* query : {"body", "KÖRPERB", "korperb", "koerperb"}) {
        model.setSearch(query);
        EXPECT_THAT(names(), ElementsAre("Body Control")) << query;
    }
    model.setSearch("zzz");
    EXPECT_EQ(model.bestRow(), -1);
}

TEST_F(Talents, AnEditedValueReachesTheHeroAndABadOneDoesNot) {
    EXPECT_TRUE(model.setData(cell("TAL_3", TalentModel::Value), 21, Qt::EditRole));
    EXPECT_EQ(climbingChance(), "100.00%");
    for (const QVariant& bad : {QVariant(-1), QVariant(51), QVariant("many")}) {
        EXPECT_FALSE(model.setData(cell("TAL_3", TalentModel::Value), bad, Qt::EditRole));
    }
    EXPECT_EQ(sheet.hero().talents.front().value, 21);
}

TEST_F(Talents, ChancesAgreeWithTheFormUnderModifierShiftAndPain) {
    sheet.editor().setRules(dsa::Rules::Dsa5);
    const std::vector<std::function<void()>> changes{
        [&] {
            sheet.checks().form.edit([](CheckInputs& inputs) { inputs.situation.modifier = -2; });
        },
        [&] {
            sheet.checks().form.edit([](CheckInputs& inputs) { inputs.situation.shifts[1] = 3; });
        },
        [&] { EXPECT_TRUE(sheet.editor().editPoints(hero::Pool::Life, "10/30")); },
        [&] { sheet.editor().setTemporaryChange(dsa::Attribute::Strength, -3); }};
    for (const auto& change : changes) {
        const QString before = climbingChance();
        change();
        EXPECT_NE(climbingChance(), before);
        EXPECT_EQ(climbingChance(), percentText(sheet.checks().form.prepared()->odds.success()));
    }
}

TEST_F(Talents, FavouritesComeFirstAndCombatTalentsLastWithoutAChance) {
    hero::Talent bow;
    bow.name = "Longbow";
    bow.combat = true;
    const std::string bowId = sheet.editor().saveTalent(bow);
    sheet.editor().toggleFavourite("TAL_24");
    EXPECT_THAT(names().first(4), ElementsAre("Favourites", "Tracking", "Talents", "Climbing"));
    EXPECT_THAT(names().last(2), ElementsAre("Combat talents", "Longbow"));
    EXPECT_FALSE(cell(bowId, TalentModel::Chance).data(ShareRole).isValid());
    EXPECT_EQ(model.talentAt(0), nullptr);
}

TEST_F(Talents, SortsByAColumnAndBack) {
    const QStringList own = names();
    model.sort(TalentModel::Value, Qt::DescendingOrder);
    EXPECT_THAT(names().first(2), ElementsAre("Tracking", "Survival"));
    model.sort(TalentModel::Name, Qt::AscendingOrder);
    EXPECT_EQ(names().front(), "Animal Lore");
    model.sort(TalentModel::Chance, Qt::AscendingOrder);
    EXPECT_EQ(names().front(), "Fast-Talk");
    model.sort(-1, Qt::AscendingOrder);
    EXPECT_EQ(names(), own);
}

TEST_F(Talents, FollowsTheLanguageAndHeroesOfAnySize) {
    sheet.editor().create(dsa::Rules::Dsa5);
    EXPECT_EQ(model.rowCount(), 59);
    EXPECT_EQ(model.headerData(TalentModel::Value, Qt::Horizontal, Qt::DisplayRole).toString(),
              "FW");
    sheet.library().undoStack().undo();
    const test::InLanguage german("de");
    model.retranslate();
    EXPECT_EQ(names().front(), "Klettern");
    while (const hero::Talent* talent = model.talentAt(0)) {
        sheet.editor().removeTalent(std::string(talent->id));
    }
    EXPECT_EQ(sheet.checks().form.subject(), Subject(FreeCheck()));
}

} // namespace
} // namespace alea::app
