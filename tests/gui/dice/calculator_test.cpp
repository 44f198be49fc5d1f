#include "gui/common/controls/number_box.h"
#include "gui/common/look/roles.h"
#include "gui/dice/dice_tab_fixture.h"

#include <QComboBox>
#include <QSlider>
#include <QToolTip>

namespace alea::gui {
namespace {

TEST_F(OnDiceTab, OpensWithAWorkedExample) {
    EXPECT_EQ(text("question"), "2d6: exactly 7");
    EXPECT_EQ(text("value", "answer1"), "16.67%");
    EXPECT_THAT(text("detail", "answer1"), says("6 of 36"));
    EXPECT_EQ(text("caption", "answer2"), "at least once in 1 roll");
    for (const char* folded : {"rolled", "tables", "sweepPage", "depthRow", "work", "name"}) {
        EXPECT_FALSE(find(folded)->isVisible()) << folded;
    }
}

TEST_F(OnDiceTab, BothChartsFollowADrag) {
    auto* slider = find<QSlider>("diceSlider");
    const auto at = [&](int dice) {
        return QPoint(10 + (slider->width() - 20) * (dice - 1) / 7, slider->height() / 2);
    };
    QTest::mousePress(slider, Qt::LeftButton, {}, at(2));
    for (const int dice : {3, 4, 5}) {
        QTest::mouseMove(slider, at(dice));
        settle();
        EXPECT_EQ(chart("histogram").series.at(0).points.size(), 5 * dice + 1);
    }
    EXPECT_NEAR(chart("histogram").series.at(1).points.at(0).y(), 15.0 / 7776, 1e-12);
    EXPECT_NEAR(chart("curve").series.at(0).points.at(99).y(), 1 - std::pow(1 - 15.0 / 7776, 100),
                1e-9);
    QTest::mouseRelease(slider, Qt::LeftButton, {}, at(5));
    EXPECT_EQ(find<QLineEdit>("formula")->text(), "5d6");
}

TEST_F(OnDiceTab, ShowsTheSumAsItIsWorkedAndTheCommonMistake) {
    typeOver("rollsBox", "20");
    EXPECT_EQ(text("worked"), "1 − (5/6)<sup>20</sup> = 97.39%");
    click("mistakeButton");
    EXPECT_THAT(text("mistake"), says("20 × 16.67% = 333.33%"));
    EXPECT_EQ(chart("curve").series.back().dashes, Qt::DashLine);
    typeOver("rollsBox", "100");
    EXPECT_EQ(text("value", "answer2"), ">\u00a099.99%");
}

TEST_F(OnDiceTab, ExplainsAMovedTargetAndBringsItBack) {
    typeOver("diceBox", "8");
    EXPECT_EQ(find<QAbstractSpinBox>("targetBox")->text(), "8");
    EXPECT_THAT(text("moved"), says("lowest possible, 8"));
    EXPECT_EQ(text("value", "answer1"), "<\u00a00.01%");
    typeOver("diceBox", "2");
    EXPECT_EQ(find<QAbstractSpinBox>("targetBox")->text(), "7");
    EXPECT_EQ(text("moved"), "");
}

TEST_F(OnDiceTab, ATargetCanBeTypedThroughAnImpossibleOne) {
    typeOver("targetBox", "1");
    test::type("2");
    settle();
    EXPECT_EQ(text("question"), "2d6: exactly 12");
    QTest::keyClick(find("targetBox"), Qt::Key_Down);
    QTest::keyClick(find("targetBox"), Qt::Key_Down);
    settle();
    QTest::keyClick(find("targetSlider"), Qt::Key_Left);
    choose("comparison", 1);
    EXPECT_EQ(text("question"), "2d6: at least 9");
    EXPECT_EQ(text("value", "answer1"), "27.78%");
    EXPECT_EQ(chart("histogram").series.at(1).points.size(), 4);
}

TEST_F(OnDiceTab, TooManyDiceAreRefusedWithTheRange) {
    typeOver("diceBox", "12");
    EXPECT_THAT(text("error"), says("1 to 8"));
    EXPECT_EQ(text("question"), "2d6: exactly 7");
}

TEST_F(OnDiceTab, ChartsTellOnHoverAndSetInputsOnAClick) {
    const auto* histogram = find<ChartView>("histogram");
    QTest::mouseMove(tab->windowHandle(),
                     histogram->canvas()->mapTo(tab.get(), histogram->toPixel({4, 0.02})));
    EXPECT_THAT(QToolTip::text(), says("exactly 4: 8.33% · 3 of 36"));
    QTest::mouseClick(histogram->canvas(), Qt::LeftButton, {}, histogram->toPixel({10, 0.02}));
    const auto* curve = find<ChartView>("curve");
    QTest::mouseClick(curve->canvas(), Qt::LeftButton, {}, curve->toPixel({40, 0.5}));
    settle();
    EXPECT_EQ(text("question"), "2d6: exactly 10");
    EXPECT_EQ(find<QSlider>("rollsSlider")->value(), 40);
    EXPECT_THAT(curve->chart().tip(2), says("15.97%"));
}

TEST_F(OnDiceTab, AFormulaMovesTheSlidersOrGreysThem) {
    typeOver("formula", "3d8+1");
    EXPECT_EQ(find<QSlider>("diceSlider")->value(), 3);
    EXPECT_EQ(find<QAbstractSpinBox>("sidesBox")->text(), "8");
    typeOver("formula", "4d6kh3");
    EXPECT_THAT(text("reading"), says("highest"));
    EXPECT_FALSE(find("diceSlider")->isEnabled());
    EXPECT_TRUE(find("targetSlider")->isEnabled());
    click("backToSliders");
    EXPECT_EQ(text("question"), "4d6: exactly 7");
}

TEST_F(OnDiceTab, AnErrorIsUnderlinedAndTheLastResultDimmed) {
    typeOver("formula", "3d6");
    test::type(" + oops");
    settle();
    auto* field = find<FormulaEdit>("formula");
    EXPECT_THAT(text("error"), says("oops"));
    EXPECT_EQ(roleOf(field), Role::Invalid);
    const QRect underline = field->underline();
    EXPECT_EQ(field->cursorPositionAt(underline.topLeft()), 6);
    EXPECT_EQ(field->cursorPositionAt(underline.topRight()), 10);
    EXPECT_EQ(text("question"), "3d6: exactly 7");
    EXPECT_NE(find("answers")->graphicsEffect(), nullptr);
}

TEST_F(OnDiceTab, TheDialectChangesTheMeaning) {
    typeOver("formula", "d6r1");
    EXPECT_THAT(text("notes"), says("Roll20"));
    EXPECT_EQ(chart("histogram").series.at(0).points.size(), 6);
    QTest::keyClick(find<QComboBox>("dialect"), Qt::Key_Down);
    settle();
    EXPECT_EQ(chart("histogram").series.at(0).points.size(), 5);
}

TEST_F(OnDiceTab, ExplodingDiceShowTheirLimit) {
    typeOver("formula", "d6!");
    EXPECT_THAT(chart("histogram").x.title, says("1 to 60"));
    typeOver("depthBox", "1");
    EXPECT_EQ(chart("histogram").series.at(0).points.back().x(), 12);
    EXPECT_THAT(text("cutOff"), says("16.67%"));
}

TEST_F(OnDiceTab, ViewsChangeTheChartAndItsTable) {
    auto* views = find<QMenu>("viewChoices");
    pick(views, "At most");
    EXPECT_DOUBLE_EQ(chart("histogram").series.at(0).points.back().y(), 1);
    typeOver("formula", "400d10");
    pick(views, "Logarithmic");
    EXPECT_NEAR(chart("histogram").series.at(0).points.front().y(), -400, 1e-6);
    click("tableButton", "histogram");
    const auto* table = find("histogram")->findChild<QTableView*>()->model();
    EXPECT_EQ(table->rowCount(), 3601);
    EXPECT_EQ(table->index(0, 2).data().toString(), "100.00%");
}

TEST_F(OnDiceTab, EnterRollsAndShowsEachDie) {
    typeOver("formula", "4d{3}kh3\n");
    EXPECT_EQ(text("total").trimmed(), "9");
    EXPECT_EQ(find("strip")->accessibleName().count("3 (dropped)"), 1);
    EXPECT_THAT(text("place"), says("100.00% the same"));
    EXPECT_EQ(chart("histogram").series.back().points, QList{QPointF(9, 1)});
    find("rollsSlider")->setFocus();
    test::type(" ");
    settle();
    EXPECT_EQ(text("earlier"), "Before: 9");
    click("close");
    EXPECT_FALSE(find("rolled")->isVisible());
}

TEST_F(OnDiceTab, EscapeStopsTheWorkUntilItIsTriedAgain) {
    find("formula")->setFocus();
    test::type("+d4");
    QTest::keyClick(find("formula"), Qt::Key_Escape);
    settle();
    EXPECT_EQ(text("question"), "2d6: exactly 7");
    ASSERT_TRUE(find("resume", "work")->isVisible());
    click("resume", "work");
    EXPECT_EQ(text("question"), "2d6+d4: exactly 7");
    EXPECT_FALSE(find("work")->isVisible());
}

TEST_F(OnDiceTab, FollowsAChangeOfLanguage) {
    const test::InLanguage german("de");
    EXPECT_THAT(text("value", "answer1"), says("16,67"));
    typeOver("diceBox", "3");
    EXPECT_EQ(find<QLineEdit>("formula")->text(), "3W6");
}

} // namespace
} // namespace alea::gui
