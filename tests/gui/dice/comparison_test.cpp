#include "gui/dice/dice_tab_fixture.h"

#include <QAbstractItemModelTester>

namespace alea::gui {
namespace {

QStringList legendOf(const Chart& chart) {
    QStringList names;
    std::ranges::transform(chart.series, std::back_inserter(names), &ChartSeries::name);
    names.removeAll(QString());
    return names;
}

TEST_F(OnDiceTab, ComparesNamedFormulasOnBothCharts) {
    click("compare");
    test::type("d12");
    typeOver("name", "<b>Axe", "formulaRow2");
    EXPECT_EQ(legendOf(chart("histogram")), QStringList({"2d6", "<b>Axe"}));
    EXPECT_EQ(legendOf(chart("curve")), QStringList({"2d6", "<b>Axe"}));
    EXPECT_THAT(text("caption", "answer2"), says("&lt;b&gt;Axe"));
    EXPECT_EQ(text("value", "answer2"), "8.33%");
    EXPECT_THAT(text("summary"), says("wins 50.00%, ties 8.33% and loses 41.67%"));
    click("remove", "formulaRow1");
    EXPECT_EQ(find<QLineEdit>("formula", "formulaRow1")->text(), "d12");
    EXPECT_FALSE(find("formulaRow2")->isVisible());
}

TEST_F(OnDiceTab, TablesGiveStatisticsAndWhoBeatsWhom) {
    constexpr auto kFatal = QAbstractItemModelTester::FailureReportingMode::Fatal;
    const QAbstractItemModelTester statistics(find<QTableView>("statistics")->model(), kFatal);
    const QAbstractItemModelTester contests(find<QTableView>("contests")->model(), kFatal);
    pick("examples", "Greatsword");
    click("statisticsFold");
    click("contestsFold");
    EXPECT_EQ(cell("statistics", 0, 2), "2.42");
    EXPECT_EQ(cell("statistics", 1, 1), "9.5");
    EXPECT_EQ(cell("statistics", 1, 4), "4 (+11 tied)");
    EXPECT_EQ(cell("contests", 1, 1), "41.67% (tie 8.33%)");
    pick("examples", "Back");
    EXPECT_EQ(cell("statistics", 0, 0), "2d6");
    EXPECT_FALSE(find("contests")->isVisible());
}

TEST_F(OnDiceTab, EachFormulaMayHaveItsOwnTarget) {
    pick("examples", "Galileo");
    EXPECT_EQ(text("value", "answer1"), "11.57%");
    EXPECT_EQ(text("value", "answer2"), "12.50%");
    typeOver("target", "3", "formulaRow2");
    EXPECT_EQ(text("value", "answer2"), "0.46%");
    typeOver("formula", "3d", "formulaRow2");
    test::type("0");
    EXPECT_THAT(text("error"), says("Formula 2: "));
}

TEST_F(OnDiceTab, SixFormulasFitASmallLaptopInTabOrder) {
    for (int count = 1; count < 6; ++count) {
        click("compare");
    }
    EXPECT_FALSE(find("compare")->isEnabled());
    EXPECT_LE(tab->heightForWidth(1024), 630);
    find("remove", "formulaRow5")->setFocus();
    QTest::keyClick(QApplication::focusWidget(), Qt::Key_Tab);
    EXPECT_TRUE(find("formula", "formulaRow6")->hasFocus());
}

TEST_F(OnDiceTab, SweepsANumberOverARange) {
    choose("pages", 1);
    EXPECT_EQ(cell("sweepTable", 0, 1), "30.00%");
    typeOver("sweepFormula", "d20+bonus");
    typeOver("toBox", "5");
    choose("sweepComparison", 0);
    EXPECT_EQ(text("fromLabel"), "bonus from");
    EXPECT_EQ(find<QTableView>("sweepTable")->model()->rowCount(), 5);
    EXPECT_EQ(cell("sweepTable", 0, 1), "5.00%");
    typeOver("toBox", "500");
    EXPECT_THAT(text("sweepError"), says("100 values"));
}

TEST_F(OnDiceTab, AGreatManyGapsAreDrawnAsBarsAndTakeNoPointsOfTheirOwn) {
    click("compare");
    find<QLineEdit>("formula", "formulaRow2")->selectAll();
    find<QLineEdit>("formula", "formulaRow2")->insert("d200000*2");
    settle();
    EXPECT_EQ(chart("histogram").series.at(2).kind, ChartSeries::Kind::Bars);
    EXPECT_EQ(chart("histogram").series.at(2).points.size(), 200'000);
}

TEST_F(OnDiceTab, ALineDropsToZeroAtATotalThatCannotBeRolled) {
    pick("examples", "Galileo");
    typeOver("formula", "d{1,2,50}");
    const ChartSeries& line = chart("histogram").series.front();
    ASSERT_EQ(line.kind, ChartSeries::Kind::Line);
    EXPECT_TRUE(line.points.contains(QPointF(3, 0)));
    EXPECT_TRUE(line.points.contains(QPointF(49, 0)));
}

} // namespace
} // namespace alea::gui
