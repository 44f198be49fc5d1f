#include "gui/sheet/sheet_fixture.h"
#include "support/hero_files.h"

namespace alea::gui {
namespace {

using testing::HasSubstr;

/// A mage of DSA 5 with 32 life and 37 astral points.
class MagesEvening : public SheetFixture {
protected:
    MagesEvening() {
        tab->importFiles({app::fromPath(test::heroFixturePath("optolith_sheet.json"))});
        press(Qt::Key_Escape);
    }

    static void settleLayout() { QTest::qWait(20); }
};

TEST_F(MagesEvening, DiceTypedAfterAPaymentAreANewRollInTheSamePlace) {
    typeInto("search", "bannbal\n\n1\n");
    EXPECT_THAT(label("derivation").toStdString(), HasSubstr("−1 from the target"));
    settleLayout();
    const QPoint place = find("faces").mapTo(tab.get(), QPoint());
    enter("2 2 2\n");
    click("pay");
    EXPECT_EQ(field("astral"), "29/37");
    EXPECT_FALSE(find("pay").isVisible());

    enter("19 19 18\n");
    settleLayout();
    EXPECT_EQ(field("astral"), "29/37");
    EXPECT_EQ(find("faces").mapTo(tab.get(), QPoint()), place);
    press(Qt::Key_K, Qt::ControlModifier);
    press(Qt::Key_K, Qt::ControlModifier);
    EXPECT_EQ(field("astral"), "25/37");
}

TEST_F(MagesEvening, DiceTypedAFieldTooEarlyAreJudgedAndChangeNoField) {
    typeInto("search", "bannbal\n");
    const QString chance = label("chance");
    for (const char* early : {"modifier", "resistance", "cost"}) {
        typeInto(early, "3 4 5\n");
        EXPECT_THAT(label("headline").toStdString(), HasSubstr("Passed")) << early;
        EXPECT_EQ(label("chance"), chance) << early;
        EXPECT_THAT(inSight(), testing::Not(HasSubstr("enter a number"))) << early;
    }
    EXPECT_EQ(find<QTableView>("logEntries").model()->rowCount(), 3);
    press(Qt::Key_K, Qt::ControlModifier);
    EXPECT_EQ(field("astral"), "29/37");
}

TEST_F(MagesEvening, ASearchThatFindsNoCheckLeavesTheOneBefore) {
    typeInto("search", "bannbal\n");
    typeInto("search", "klxx");
    EXPECT_EQ(label("title"), "Bannbaladin");
}

TEST_F(MagesEvening, AHeroWithNoLifeLeftIsDying) {
    typeInto("life", "1\n");
    EXPECT_FALSE(find("addCondition").accessibleDescription().contains("Dying"));
    typeInto("life", "-1\n");
    EXPECT_TRUE(find("addCondition").accessibleDescription().startsWith("Dying"));
}

TEST_F(MagesEvening, ACostThatIsStillBeingTypedIsTheOnePaid) {
    typeInto("search", "bannbal +0\n\n2 2 2\n");
    typeInto("cost", "16");
    press(Qt::Key_K, Qt::ControlModifier);
    EXPECT_EQ(field("astral"), "21/37");
}

TEST_F(MagesEvening, ARestTakesTypedDice) {
    press(Qt::Key_L, Qt::ControlModifier);
    enter("-9\n");
    click("rest");
    ASSERT_TRUE(test::waitUntil([this] { return find("restFaces").hasFocus(); }));
    enter("4\n");
    EXPECT_EQ(field("life"), "27/32");
}

TEST_F(MagesEvening, TakingArmourOffShowsInTheHeader) {
    EXPECT_THAT(find("derived").accessibleDescription().toStdString(), HasSubstr("RS\u00A03"));
    typeInto("search", "lederr");
    entries().setFocus();
    press(Qt::Key_Space);
    EXPECT_THAT(find("derived").accessibleDescription().toStdString(), HasSubstr("RS\u00A00"));
}

TEST_F(MagesEvening, LootAndNotesSurviveARestart) {
    typeInto("search", "fackel\n-1\n");
    press(Qt::Key_T, Qt::ControlModifier);
    enter("<b>Ring</b>\n");
    typeInto("search", "narbe\n");
    enter("Met Alrik. ");
    restart();
    typeInto("search", "fackel");
    EXPECT_EQ(currentValue(), "2");
    press(Qt::Key_Escape);
    enter("<b>ring");
    EXPECT_EQ(currentName(), "<b>Ring</b>");
    press(Qt::Key_Escape);
    enter("met alrik");
    EXPECT_THAT(currentName().toStdString(), HasSubstr("Met Alrik. Narbe"));
}

} // namespace
} // namespace alea::gui
