#include "gui/dice/dice_tab_fixture.h"
#include "gui/dice/results/headline_view.h"

#include <QAbstractItemModelTester>
#include <QHelpEvent>
#include <QToolTip>

namespace alea::gui {
namespace {

TEST_F(OnDiceTab, ComparesNamedFormulasByMeanAndThenByTarget) {
    click("compare");
    test::type("d12");
    click("more", "formulaRow2");
    typeOver("name", "<b>Axe", "formulaRow2");
    EXPECT_EQ(tile("firstCard", 1).caption, "<b>Axe");
    EXPECT_EQ(tile("firstCard", 1).figure, "6.5");
    EXPECT_THAT(card("firstCard").footnote, says("wins 50.00%, ties 8.33% and loses 41.67%"));
    typeOver("targetBox", "12");
    EXPECT_EQ(tile("firstCard", 1).figure, "8.33%");
    EXPECT_EQ(tile("secondCard", 1).caption, "<b>Axe");
    click("remove", "formulaRow1");
    EXPECT_EQ(formula("formulaRow1"), "d12");
    EXPECT_FALSE(find("formulaRow2")->isVisible());
}

TEST_F(OnDiceTab, TablesGiveStatisticsAndWhoBeatsWhom) {
    pick("examples", "Greatsword");
    const QAbstractItemModelTester tester(find("secondCard")->findChild<QTableView*>()->model(),
                                          QAbstractItemModelTester::FailureReportingMode::Fatal);
    EXPECT_EQ(chart("secondCard").table.cell(1, 1), "2.42");
    EXPECT_EQ(chart("secondCard").table.cell(3, 2), "4 (+11 tied)");
    view("secondCard", "Who beats");
    EXPECT_EQ(chart("secondCard").table.cell(1, 1), "41.67% (tie 8.33%)");
    pick("examples", "Back");
    EXPECT_EQ(tile("secondCard").figure, "4");
}

TEST_F(OnDiceTab, GalileoSetsWaysAgainstWaysAndNoDiceAgainstThemselves) {
    pick("examples", "Galileo");
    EXPECT_EQ(tile("firstCard", 0).figure, "11.57%");
    EXPECT_EQ(tile("firstCard", 1).figure, "12.50%");
    EXPECT_THAT(find("ways")->accessibleName(), says("27 ways: 3d6 = 10\n6, 3, 1 in 6 orders"));
    EXPECT_EQ(card("firstCard").footnote, "");
    view("secondCard", "Who beats");
    EXPECT_EQ(chart("secondCard").table.cell(0, 2), "the same odds");
    click("more", "formulaRow2");
    typeOver("target", "3", "formulaRow2");
    EXPECT_EQ(tile("firstCard", 1).figure, "0.46%");
    typeOver("formula", "3d0", "formulaRow2");
    EXPECT_THAT(text("reading"), says("Formula 2: "));
}

TEST_F(OnDiceTab, ATilesTipIsItsOwnInAWideWindow) {
    pick("examples", "Galileo");
    tab->resize(1920, 1080);
    settle();
    auto* headline = find("firstCard")->findChild<HeadlineView*>();
    QHelpEvent rest(QEvent::ToolTip, {18 * headline->fontMetrics().height(), 0}, {});
    QApplication::sendEvent(headline, &rest);
    EXPECT_THAT(QToolTip::text(), says("12.50%"));
}

TEST_F(OnDiceTab, SixFormulasLeaveTheDistributionItsRoomAndAreInTabOrder) {
    click("compare");
    for (int count = 2; count < 6; ++count) {
        click("compareMore");
    }
    EXPECT_FALSE(find("compareMore")->isEnabled());
    typeOver("targetBox", "8");
    EXPECT_GE(find<ChartView>("firstCard")->canvas()->height(), 250);
    EXPECT_EQ(find("inputs")->height(), find("scroller")->height());
    find("remove", "formulaRow5")->setFocus();
    QTest::keyClick(QApplication::focusWidget(), Qt::Key_Tab);
    EXPECT_TRUE(find("formula", "formulaRow6")->hasFocus());
}

TEST_F(OnDiceTab, AGreatManyGapsAreDrawnAsBarsAndTakeNoPointsOfTheirOwn) {
    click("compare");
    find<FormulaEdit>("formula", "formulaRow2")->setPlainText("d200000*2");
    settle();
    EXPECT_EQ(chart("firstCard").series.back().kind, ChartSeries::Kind::Bars);
    EXPECT_EQ(chart("firstCard").series.back().points.size(), 200'000);
}

TEST_F(OnDiceTab, ALineDropsToZeroAtATotalThatCannotBeRolled) {
    pick("examples", "Galileo");
    typeOver("formula", "d{1,2,50}");
    const ChartSeries& line = chart("firstCard").series.front();
    ASSERT_EQ(line.kind, ChartSeries::Kind::Line);
    EXPECT_TRUE(line.points.contains(QPointF(3, 0)));
    EXPECT_TRUE(line.points.contains(QPointF(49, 0)));
}

} // namespace
} // namespace alea::gui
