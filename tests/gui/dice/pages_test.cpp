#include "app/common/motion.h"
#include "gui/dice/dice_tab_fixture.h"
#include "gui/dice/dice_tray.h"

#include <QSlider>

namespace alea::gui {
namespace {

TEST_F(OnDiceTab, AnExperimentClosesInOnTheChance) {
    pick("examples", "The gambler");
    EXPECT_THAT(text("lesson"), says("due"));
    EXPECT_THAT(text("honesty"), says("Odds page counts"));
    click("rollMillion");
    EXPECT_THAT(tile("firstCard").caption, says("of 1,000,000 rolls gave"));
    EXPECT_THAT(tile("firstCard").figure, says("16."));
    EXPECT_EQ(chart("firstCard").series.back().kind, ChartSeries::Kind::Levels);
    EXPECT_NEAR(chart("secondCard").series.back().points.at(0).y(), 1.0 / 6, 0.002);
    EXPECT_EQ(find("due")->accessibleName().count(QRegularExpression(R"(\t16\.\d\d%)")), 3);
    click("startAgain");
    EXPECT_EQ(tile("firstCard").figure, "?");
}

TEST_F(OnDiceTab, DiceTumbleUnlessMotionIsOff) {
    app::setMotion(home.context().settings(), false);
    choose("pages", 1);
    const auto* tray = find<DiceTray>("experimentTray");
    find<QPushButton>("rollOnce")->click();
    EXPECT_FALSE(tray->isTumbling());
    app::setMotion(home.context().settings(), true);
    find<QPushButton>("rollOnce")->click();
    EXPECT_TRUE(tray->isTumbling());
}

TEST_F(OnDiceTab, ANameOffersItsSweep) {
    typeOver("formula", "d20+7 >= ac");
    EXPECT_EQ(find<QPushButton>("sweepOffer")->text(), "Sweep “ac”");
    click("sweepOffer");
    typeOver("toBox", "25");
    EXPECT_THAT(tile("firstCard").caption, says("ac = 10"));
    typeOver("valueBox", "18");
    EXPECT_EQ(tile("firstCard").figure, "50.00%");
    EXPECT_EQ(chart("firstCard").series.front().points.back(), QPointF(25, 0.15));
    click("compare");
    test::type("2d20kh1+7 >= ac");
    settle();
    EXPECT_EQ(chart("firstCard").table.cell(17, 2), "75.00%");
    choose("pages", 0);
    EXPECT_EQ(tile("firstCard", 1).figure, "75.00%");
}

TEST_F(OnDiceTab, ASweepDrawsMeansOrChancesAroundARefusedValue) {
    choose("pages", 2);
    EXPECT_THAT(text("sweepHint"), says("Write a name"));
    typeOver("formula", "d6/(n-10)");
    EXPECT_THAT(card("firstCard").footnote, says("With n = 10"));
    EXPECT_EQ(chart("firstCard").series.at(1).points.front(), QPointF(11, 3.5));
    EXPECT_EQ(find("firstCard")->graphicsEffect(), nullptr);
    typeOver("formula", "(n)d10cs>=8");
    typeOver("targetBox", "1");
    choose("comparison", 1);
    EXPECT_NEAR(chart("firstCard").series.front().points.at(1).y(), 0.51, 1e-12);
    EXPECT_EQ(chart("firstCard").table.headers.at(2), "≥ 1");
    EXPECT_EQ(chart("firstCard").table.cell(1, 1), "0.6");
    typeOver("toBox", "500");
    EXPECT_THAT(text("sweepError"), says("100 values"));
}

TEST_F(OnDiceTab, TheStageHasNoEditorsAndSpaceRolls) {
    tab->setStaged(true);
    EXPECT_FALSE(find("formula")->isVisible());
    EXPECT_FALSE(find("examples")->isVisible());
    EXPECT_EQ(text("stageTitle"), "2d6");
    test::type(" ");
    settle();
    EXPECT_TRUE(find("tray")->isVisible());
    QTest::keyClick(QApplication::focusWidget(), Qt::Key_Right);
    settle();
    EXPECT_EQ(tile("firstCard").caption, "exactly 8 in one roll");
    tab->setStaged(false);
    EXPECT_TRUE(find("formula")->hasFocus());
}

TEST_F(OnDiceTab, ASecondNameIsExplained) {
    typeOver("formula", "d20+bonus >= ac");
    EXPECT_THAT(text("reading"), says("varies one name"));
}

TEST_F(OnDiceTab, CrowdedInputsLeaveTheRollButtonsInSight) {
    click("compare");
    for (const char* formula : {"d6!", "3W20", "d100x10", "5d10cs>=8"}) {
        test::type(formula);
        click("compareMore");
    }
    choose("pages", 1);
    const QWidget* button = find("startAgain");
    EXPECT_EQ(button->visibleRegion().boundingRect(), button->rect());
    EXPECT_LE(tab->height(), 640);
}

TEST_F(OnDiceTab, AWideWindowShowsMore) {
    EXPECT_FALSE(find("thirdCard")->isVisible());
    tab->resize(1920, 1080);
    settle();
    EXPECT_TRUE(find("thirdCard")->isVisible());
    EXPECT_EQ(chart("thirdCard").table.cell(1, 1), "2.42");
}

TEST_F(OnDiceTab, NoExampleNeedsScrollingInAnyLanguage) {
    for (const char* code : {"en", "de", "pt_BR"}) {
        const test::InLanguage language(code);
        QMenu* menu = find<QPushButton>("examples")->menu();
        emit menu->aboutToShow();
        for (QAction* action : menu->actions()) {
            if (action->text().contains('\t')) {
                action->trigger();
                settle();
                EXPECT_EQ(find("inputs")->height(), find("scroller")->height())
                    << qPrintable(action->text());
                EXPECT_LE(tab->heightForWidth(1024), 640) << qPrintable(action->text());
            }
        }
    }
}

} // namespace
} // namespace alea::gui
