#include "app/sheet/table/party_model.h"
#include "gui/common/charts/chart_view.h"
#include "gui/sheet/sheet_fixture.h"

namespace alea::gui {
namespace {

using app::PartyModel;
using testing::HasSubstr;

/// The hunter and a copy.
class PartyPage : public SheetFixture {
protected:
    void gather(dsa::Rules rules) {
        playBy(rules);
        find<QAction>("duplicateAction").trigger();
        click("table");
        test::watchModel(*members().model());
    }

    QTableView& members() { return find<QTableView>("members"); }
};

TEST_F(PartyPage, TheChartSaysThatABotchVoidsTheTotal) {
    gather(dsa::Rules::Dsa5);
    EXPECT_EQ(find<ChartView>("groupChart").chart().title,
              "QS in all, at least; one botch voids all");
}

TEST_F(PartyPage, TakesThePlaceOfTheSheetAndShowsThePartysChances) {
    gather(dsa::Rules::Basic);
    EXPECT_FALSE(entries().isVisible());
    EXPECT_EQ(find<QComboBox>("subject").currentText(), "Climbing");
    // 0.803 squared, and one minus 0.197 squared.
    EXPECT_EQ(label("allPass"), "64.48%");
    EXPECT_EQ(label("anyPasses"), "96.12%");
    EXPECT_NEAR(find<ChartView>("groupChart").chart().series.back().points.back().y(), 0.6448,
                1e-4);
    restart();
    EXPECT_EQ(label("allPass"), "64.48%");
}

TEST_F(PartyPage, FromATalentsNameToARollForAllByKeyboard) {
    gather(dsa::Rules::Dsa5);
    enter("stealth\n-2\n\n");
    EXPECT_EQ(find<QComboBox>("subject").currentText(), "Stealth");
    EXPECT_EQ(label("partyModifierWord"), "harder");
    EXPECT_THAT(label("tally").toStdString(), HasSubstr("of 2 passed"));
    press(Qt::Key_G, Qt::ControlModifier);
    EXPECT_EQ(currentName(), "Stealth");
}

TEST_F(PartyPage, DiceTypedOnTheRollButtonAreTheFirstHerosAndRollNothing) {
    gather(dsa::Rules::Dsa5);
    enter("stealth -2\n3 4 5\n");
    EXPECT_EQ(members().model()->index(0, PartyModel::Dice).data(), "3 4 5");
    EXPECT_THAT(label("tally").toStdString(), HasSubstr("1 hero has yet to roll"));
}

TEST_F(PartyPage, DiceAreTypedRowAfterRowAndBadOnesAreExplained) {
    gather(dsa::Rules::Dsa5);
    clickCell(members(), 0, PartyModel::Dice);
    enter("3 17 14\n");
    enter("3 21 14\n");
    EXPECT_THAT(inSight(), HasSubstr("Hunter 2: "));
    EXPECT_THAT(label("tally").toStdString(), HasSubstr("1 hero has yet to roll"));
    enter("3 4 5\n");
    EXPECT_EQ(label("tally"), "2 of 2 passed. QS 4 in all.");
}

TEST_F(PartyPage, DamageIsTypedIntoAnyHerosRowAndTakenBackInTheOneLog) {
    gather(dsa::Rules::Dsa5);
    auto* life = test::child<QLineEdit>(find("rowPools"), "life");
    life->setFocus(Qt::TabFocusReason);
    enter("-7\n");
    EXPECT_EQ(life->text(), "22/29");
    test::child<QAbstractButton>(find("tableLog"), "takeBack")->click();
    EXPECT_EQ(life->text(), "29/29");
}

} // namespace
} // namespace alea::gui
