#include "gui/common/controls/number_box.h"
#include "gui/common/look/roles.h"
#include "gui/dice/dice_tab_fixture.h"
#include "gui/dice/dice_tray.h"

#include <QComboBox>
#include <QSlider>
#include <QToolTip>

namespace alea::gui {
namespace {

TEST_F(OnDiceTab, OpensWithAWorkedExample) {
    EXPECT_EQ(tile("firstCard").caption, "exactly 7 in one roll");
    EXPECT_EQ(tile("firstCard").figure, "16.67%");
    EXPECT_THAT(tile("firstCard").detail, says("6 of 36"));
    EXPECT_EQ(tile("secondCard").figure, "4");
    EXPECT_THAT(find("ways")->accessibleName(), says("The 6 ways to roll 7\n(1, 6) (2, 5)"));
    for (const char* shown : {"diceSlider", "targetSlider", "rollsSlider", "secondCard", "ways"}) {
        EXPECT_TRUE(find(shown)->isVisible()) << shown;
    }
    for (const char* folded : {"tray", "lessonCard", "depthBox", "valueBox", "work", "name"}) {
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
        EXPECT_EQ(chart("firstCard").series.at(0).points.size(), 5 * dice + 1);
    }
    EXPECT_NEAR(chart("firstCard").series.at(1).points.at(0).y(), 15.0 / 7776, 1e-12);
    const QPointF end = chart("secondCard").series.at(0).points.back();
    EXPECT_NEAR(end.y(), 1 - std::pow(1 - 15.0 / 7776, end.x()), 1e-9);
    QTest::mouseRelease(slider, Qt::LeftButton, {}, at(5));
    EXPECT_EQ(formula(), "5d6");
}

TEST_F(OnDiceTab, ShowsTheSumAsItIsWorkedAndTheCommonMistake) {
    typeOver("rollsBox", "20");
    EXPECT_THAT(tile("secondCard").detail, says("1 − (5/6)²⁰"));
    view("secondCard", "Common mistake");
    EXPECT_THAT(card("secondCard").footnote, says("20 × 1/6 = 333.33%"));
    EXPECT_EQ(chart("secondCard").series.back().dashes, Qt::DashLine);
    typeOver("rollsBox", "100");
    EXPECT_EQ(tile("secondCard").figure, ">\u00a099.99%");
}

TEST_F(OnDiceTab, TheSecondCardCountsHitsAndFoldsAway) {
    typeOver("rollsBox", "2");
    view("secondCard", "Number of hits");
    EXPECT_NEAR(chart("secondCard").series.front().points.at(1).y(), 10.0 / 36, 1e-12);
    const int before = find("firstCard")->height();
    click("foldButton", "secondCard");
    EXPECT_GT(find("firstCard")->height(), before + 150);
    EXPECT_EQ(tile("secondCard").figure, "0.33");
}

TEST_F(OnDiceTab, ExplainsAMovedTargetAndBringsItBack) {
    const QRect slider = find("diceSlider")->geometry();
    typeOver("diceBox", "8");
    EXPECT_EQ(find("diceSlider")->geometry(), slider);
    EXPECT_EQ(find<QAbstractSpinBox>("targetBox")->text(), "8");
    EXPECT_THAT(text("reading"), says("lowest possible, 8"));
    EXPECT_EQ(tile("firstCard").figure, "<\u00a00.01%");
    typeOver("diceBox", "2");
    EXPECT_EQ(find<QAbstractSpinBox>("targetBox")->text(), "7");
    EXPECT_EQ(text("reading"), "2 dice with 6 sides");
}

TEST_F(OnDiceTab, ATargetCanBeTypedThroughAnImpossibleOne) {
    typeOver("targetBox", "1");
    test::type("2");
    settle();
    EXPECT_EQ(tile("firstCard").caption, "exactly 12 in one roll");
    QTest::keyClick(find("targetBox"), Qt::Key_Down);
    QTest::keyClick(find("targetBox"), Qt::Key_Down);
    settle();
    QTest::keyClick(find("targetSlider"), Qt::Key_Left);
    choose("comparison", 1);
    EXPECT_EQ(tile("firstCard").caption, "at least 9 in one roll");
    EXPECT_EQ(tile("firstCard").figure, "27.78%");
    EXPECT_EQ(chart("firstCard").series.at(1).points.size(), 4);
}

TEST_F(OnDiceTab, TooManyDiceAreRefusedWithTheRange) {
    typeOver("diceBox", "12");
    EXPECT_THAT(text("reading"), says("1 to 8"));
    EXPECT_EQ(tile("firstCard").caption, "exactly 7 in one roll");
}

TEST_F(OnDiceTab, ChartsTellOnHoverAndSetInputsOnAClick) {
    const auto* histogram = find<ChartView>("firstCard");
    QTest::mouseMove(tab->windowHandle(),
                     histogram->canvas()->mapTo(tab.get(), histogram->toPixel({4, 0.02})));
    QHelpEvent rest(QEvent::ToolTip, {}, {});
    QApplication::sendEvent(histogram->canvas(), &rest);
    QTest::qWait(400);
    EXPECT_TRUE(QToolTip::isVisible());
    EXPECT_THAT(QToolTip::text(), says("exactly 4: 8.33% · 3 of 36"));
    QTest::mouseClick(histogram->canvas(), Qt::LeftButton, {}, histogram->toPixel({10, 0.02}));
    settle();
    const auto* curve = find<ChartView>("secondCard");
    QTest::mouseClick(curve->canvas(), Qt::LeftButton, {}, curve->toPixel({40, 0.5}));
    settle();
    EXPECT_EQ(tile("firstCard").caption, "exactly 10 in one roll");
    EXPECT_EQ(find<QSlider>("rollsSlider")->value(), 40);
    EXPECT_THAT(curve->chart().tip(2), says("15.97%"));
}

TEST_F(OnDiceTab, AFormulaMovesTheSlidersOrTakesTheirPlace) {
    typeOver("formula", "3d8+1");
    EXPECT_EQ(find<QSlider>("diceSlider")->value(), 3);
    EXPECT_EQ(find<QAbstractSpinBox>("sidesBox")->text(), "8");
    typeOver("formula", "4d6kh3");
    EXPECT_THAT(text("reading"), says("highest"));
    EXPECT_FALSE(find("diceSlider")->isVisible());
    EXPECT_EQ(tile("firstCard").figure, "12.24");
    EXPECT_TRUE(find("targetSlider")->isEnabled());
    click("backToSliders");
    EXPECT_EQ(formula(), "4d6");
    EXPECT_EQ(tile("firstCard").caption, "exactly 7 in one roll");
}

TEST_F(OnDiceTab, AnErrorIsUnderlinedAndTheLastResultDimmed) {
    typeOver("formula", "3d6");
    test::type(" + oops");
    settle();
    auto* field = find<FormulaEdit>("formula");
    EXPECT_THAT(text("reading"), says("oops"));
    EXPECT_EQ(roleOf(field), Role::Invalid);
    EXPECT_EQ(field->extraSelections().value(0).cursor.selectedText(), "oops");
    EXPECT_EQ(tile("firstCard").caption, "exactly 7 in one roll");
    EXPECT_NE(find("firstCard")->graphicsEffect(), nullptr);
}

TEST_F(OnDiceTab, ALongFormulaGetsLinesAndItsReadingDoesNot) {
    typeOver("formula", "4d6kh3");
    const int field = find("formula")->height();
    const int reading = find("reading")->height();
    pick("examples", "Craps");
    EXPECT_GT(find("formula")->height(), 2 * field);
    EXPECT_EQ(find("reading")->height(), reading);
    emit find<QLabel>("reading")->linkActivated({});
    settle();
    EXPECT_GT(find("reading")->height(), reading);
}

TEST_F(OnDiceTab, NotesAndErrorsLeaveTheSlidersWhereTheyAre) {
    typeOver("formula", "4d6kh3");
    const QRect slider = find("targetSlider")->geometry();
    for (const char* formula : {"d6r1", "4d6kh3 + oops + more", "(d6"}) {
        typeOver("formula", formula);
        EXPECT_EQ(find("targetSlider")->geometry(), slider) << formula;
    }
}

TEST_F(OnDiceTab, TheDialectChangesTheMeaning) {
    typeOver("formula", "d6r1");
    EXPECT_THAT(text("notes"), says("Roll20"));
    EXPECT_EQ(chart("firstCard").series.at(0).points.size(), 6);
    QTest::keyClick(find<QComboBox>("loneDialect"), Qt::Key_Down);
    settle();
    EXPECT_EQ(chart("firstCard").series.at(0).points.size(), 5);
}

TEST_F(OnDiceTab, ExplodingDiceShowTheirLimit) {
    typeOver("formula", "d6!");
    EXPECT_THAT(chart("firstCard").x.title, says("1 to 60"));
    typeOver("depthBox", "1");
    EXPECT_EQ(chart("firstCard").series.at(0).points.back().x(), 12);
    EXPECT_THAT(text("depthLabel"), says("16.67%"));
}

TEST_F(OnDiceTab, ViewsChangeTheChartAndItsTable) {
    view("firstCard", "At most");
    EXPECT_DOUBLE_EQ(chart("firstCard").series.at(0).points.back().y(), 1);
    typeOver("formula", "400d10");
    view("firstCard", "Logarithmic");
    EXPECT_NEAR(chart("firstCard").series.at(0).points.front().y(), -400, 1e-6);
    view("firstCard", "As a table");
    const auto* table = find("firstCard")->findChild<QTableView*>()->model();
    EXPECT_EQ(table->rowCount(), 3601);
    EXPECT_EQ(table->index(0, 2).data().toString(), "100.00%");
}

TEST_F(OnDiceTab, EnterRollsAndShowsEachDie) {
    typeOver("formula", "4d{3}kh3\n");
    const auto* tray = find<DiceTray>("tray");
    EXPECT_EQ(tray->sum(), "3 + 3 + 3 = 9");
    EXPECT_EQ(tray->accessibleDescription().count("3 (dropped)"), 1);
    EXPECT_THAT(tray->toolTip(), says("100.00% the same"));
    EXPECT_EQ(chart("firstCard").series.back().points, QList{QPointF(9, 1)});
    find("rollsSlider")->setFocus();
    test::type(" ");
    settle();
    EXPECT_EQ(text("earlier"), "Before: 9");
    typeOver("formula", "d4");
    EXPECT_FALSE(find("tray")->isVisible());
}

TEST_F(OnDiceTab, EscapeStopsTheWorkUntilItIsTriedAgain) {
    find("formula")->setFocus();
    test::type("+d4");
    QTest::keyClick(find("formula"), Qt::Key_Escape);
    settle();
    EXPECT_EQ(tile("firstCard").caption, "exactly 7 in one roll");
    ASSERT_TRUE(find("resume", "work")->isVisible());
    click("resume", "work");
    EXPECT_EQ(tile("firstCard").figure, "9.5");
    EXPECT_FALSE(find("work")->isVisible());
}

TEST_F(OnDiceTab, FollowsAChangeOfLanguage) {
    const test::InLanguage german("de");
    EXPECT_THAT(tile("firstCard").figure, says("16,67"));
    typeOver("diceBox", "3");
    EXPECT_EQ(formula(), "3W6");
}

} // namespace
} // namespace alea::gui
