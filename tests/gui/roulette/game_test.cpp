#include "engine/roulette/reference_wheel.h"
#include "gui/common/charts/chart_view.h"
#include "gui/common/controls/number_box.h"
#include "gui/roulette/distance_ring.h"
#include "gui/roulette/tab_fixture.h"

#include <QLineEdit>
#include <QToolTip>

namespace alea::gui {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;

/// The reference wheel, and beside the screen the same game played on the engine alone.
class GameScreen : public test::RouletteScreen {
protected:
    void SetUp() override {
        RouletteScreen::SetUp();
        enter("dist", "3005901042");
    }

    BidGrid* grid() { return visible<BidGrid>("bids"); }
    QPoint placeOf(int number) {
        return grid()->visualRect(grid()->bids().indexOf(number)).center();
    }
    void pick(int number) {
        QTest::mouseClick(grid()->viewport(), Qt::LeftButton, {}, placeOf(number));
    }
    int freeNumber() const { return expected.houseBid() == 3 ? 4 : 3; }

    void bid() {
        pick(freeNumber());
        ASSERT_TRUE(expected.bid(freeNumber()));
    }

    void playRound() {
        bid();
        clickWheel();
        ASSERT_TRUE(expected.spin());
    }

    void expectSameGame() {
        ASSERT_EQ(table("rounds").rowCount(), std::ssize(expected.rounds()));
        EXPECT_EQ(textOf("humanScore"), app::signedText(expected.score()).toStdString());
        EXPECT_EQ(textOf("houseScore"), app::signedText(-expected.score()).toStdString());
    }

    QString dist() { return test::child<QLineEdit>(*tab, "dist")->text(); }

    roulette::Game expected =
        *roulette::Game::start(test::referenceWheel(), roulette::House::Classic, 1);
};

TEST_F(GameScreen, ARoundIsTwoClicksAndTheScoreWaitsForTheWheel) {
    setLength(Short);
    bid();
    EXPECT_EQ(wheel()->pose().marks.size(), 2);
    clickWheel();
    ASSERT_TRUE(wheel()->isSpinning());
    expectSameGame();

    ASSERT_TRUE(test::waitUntil([&] { return !wheel()->isSpinning(); }));
    const roulette::Round round = *expected.spin();
    expectSameGame();
    EXPECT_EQ(wheel()->rayUnderPointer(), round.ray);
    EXPECT_EQ(wheel()->pose().winningRay, round.ray);
    EXPECT_THAT(textOf("verdict"),
                testing::StartsWith(std::to_string(round.drawn) + " drawn: you"));
    EXPECT_EQ(visible<DistanceRing>("ring")->state().drawn, round.drawn);
}

TEST_F(GameScreen, ARoundIsPlayedFromTheKeyboard) {
    test::type(QString::number(freeNumber()) + "\n ");
    ASSERT_TRUE(expected.bid(freeNumber()) && expected.spin());
    expectSameGame();
}

TEST_F(GameScreen, TheResultHoldsTheScreenBeforeTheHouseBidsAgain) {
    do {
        playRound();
    } while (!expected.houseBid());
    EXPECT_EQ(wheel()->pose().marks.size(), 2);
    EXPECT_EQ(grid()->bids().bidderOn(expected.rounds().back().bids.human),
              roulette::Bidder::Human);
    ASSERT_TRUE(test::waitUntil([&] { return wheel()->pose().marks.size() == 1; }));
    EXPECT_THAT(textOf("prompt"),
                HasSubstr("the house bid " + std::to_string(*expected.houseBid())));
}

TEST_F(GameScreen, TheRingAndTheWheelTakeBidsAndNothingMoves) {
    const auto places = [&] {
        QApplication::processEvents();
        return std::array{grid()->mapTo(tab.get(), QPoint()),
                          visible<QWidget>("spin")->mapTo(tab.get(), QPoint()),
                          visible<QWidget>("ring")->mapTo(tab.get(), QPoint())};
    };
    const auto before = places();
    auto* ring = visible<DistanceRing>("ring");
    const double radius = std::min(ring->width(), ring->height()) * 0.43;
    QTest::mouseClick(ring, Qt::LeftButton, {},
                      ring->rect().center() + polarPoint(freeNumber() / 10.0, radius).toPoint());
    ASSERT_TRUE(expected.bid(freeNumber()));
    click("spin");
    ASSERT_TRUE(expected.spin());
    expectSameGame();
    EXPECT_EQ(places(), before);

    const int number = expected.houseBid() == 5 ? 6 : 5;
    QPoint label;
    for (double turn = 0; turn < 1 && wheel()->numberAt(label) != number; turn += 0.005) {
        label = wheel()->rect().center() +
                polarPoint(turn, std::min(wheel()->width(), wheel()->height()) * 0.37).toPoint();
    }
    QTest::mouseClick(wheel(), Qt::LeftButton, {}, label);
    EXPECT_EQ(grid()->bids().bidderOn(number), roulette::Bidder::Human);
    expectSameGame();
    EXPECT_EQ(places(), before);
}

TEST_F(GameScreen, AHiddenWheelTellsNothingButItsDrawsUntilItIsOpened) {
    click("fold");
    click("hiddenWheel");
    enter("dist", "3005901042");
    EXPECT_EQ(dist(), "");
    EXPECT_EQ(visible<QLineEdit>("seed")->text(), "");
    EXPECT_FALSE(visible<QWidget>("editWeights")->isEnabled());
    EXPECT_FALSE(wheel()->accessibleDescription().contains('%'));
    clickWheel();
    const int drawn = wheel()->rayUnderPointer();
    EXPECT_THAT(textOf("verdict"), testing::StartsWith(std::to_string(drawn) + " drawn"));
    EXPECT_EQ(visible<ChartView>("drawsChart")->chart().series.front().points[drawn].y(), 1);

    setLength(Short);
    click("openGame");
    EXPECT_LT(wheel()->pose().reveal, 1);
    EXPECT_EQ(test::referenceWheel().entryAt(wheel()->rayUnderPointer()), drawn);
    const QWidget* panel = visible<QWidget>("openGame");
    ASSERT_TRUE(
        test::waitUntil([&] { return wheel()->pose().reveal == 1 && !panel->isVisible(); }));
    EXPECT_EQ(table("weights").index(drawn, app::OpenedWheel::Seen).data(), "1 of 1");
    auto* weights = visible<QTableView>("weights");
    EXPECT_TRUE(
        weights->viewport()->rect().contains(weights->visualRect(table("weights").index(9, 0))));
    click("back");
    EXPECT_EQ(dist(), "3005901042");
}

TEST_F(GameScreen, ARoundIsPlayedOnTheStage) {
    tab->setStaged(true);
    test::type(QString::number(freeNumber()) + "\n ");
    ASSERT_TRUE(expected.bid(freeNumber()) && expected.spin());
    EXPECT_TRUE(wheel()->pose().banner.headline.startsWith(
        QString("%1 drawn").arg(expected.rounds()[0].drawn)));
    tab->setStaged(false);
    expectSameGame();
}

TEST_F(GameScreen, ASpinWithoutABidScoresNothing) {
    clickWheel();
    EXPECT_THAT(textOf("explanation"), HasSubstr("Pick a number"));
    expectSameGame();
    playRound();
    expectSameGame();
}

TEST_F(GameScreen, WhateverInterruptsASpinItCountsOnce) {
    setLength(Long);
    const std::vector<std::function<void()>> interruptions{[&] {
                                                               QTest::qWait(450);
                                                               clickWheel();
                                                           },
                                                           [&] { pick(7); },
                                                           [&] { tab->settle(); },
                                                           [&] { restart(); },
                                                           [&] {
                                                               choose("mode", 1);
                                                               choose("mode", 0);
                                                           },
                                                           [&] {
                                                               click("newGame");
                                                               click("resume");
                                                           },
                                                           [&] {
                                                               click("cashOut");
                                                               click("resume");
                                                           },
                                                           [&] {
                                                               click("openGame");
                                                               click("back");
                                                           }};
    for (const auto& interrupt : interruptions) {
        playRound();
        ASSERT_TRUE(wheel()->isSpinning());
        interrupt();
        EXPECT_FALSE(wheel()->isSpinning());
        EXPECT_EQ(wheel()->rayUnderPointer(), expected.rounds().back().ray);
        expectSameGame();
    }
}

TEST_F(GameScreen, ADoubleClickIsOneSpinThatGoesOn) {
    setLength(Long);
    bid();
    QTest::mouseDClick(tab->windowHandle(), Qt::LeftButton, {}, wheel()->geometry().center());
    EXPECT_TRUE(wheel()->isSpinning());
    expectSameGame();
}

TEST_F(GameScreen, CashingOutTellsWhatIsDue) {
    while (expected.score() >= 0) {
        playRound();
    }
    click("cashOut");
    EXPECT_EQ(textOf("verdict"),
              "You owe the house " + std::to_string(-expected.score()) + " points.");
    EXPECT_EQ(table("rounds").rowCount(), 0);
}

TEST_F(GameScreen, BadInputNamesTheAllowedValuesAndChangesNothing) {
    do {
        playRound();
    } while (!expected.houseBid());
    pick(*expected.houseBid());
    EXPECT_THAT(textOf("bidProblem"), ContainsRegex("already taken.*0 to 9"));
    enter("dist", "12x");
    EXPECT_THAT(textOf("problem"), HasSubstr("1 to 10 digits"));
    enter("dist", "000");
    EXPECT_THAT(textOf("problem"), HasSubstr("At least one weight"));
    click("fold");
    enter("seed", "-1");
    EXPECT_THAT(textOf("problem"), HasSubstr("from 0 to 18446744073709551615"));
    enter("size", "101");
    click("newGame");
    EXPECT_THAT(textOf("sizeProblem"), HasSubstr("2 to 100"));
    playRound();
    expectSameGame();
    EXPECT_EQ(dist(), "3005901042");
}

TEST_F(GameScreen, TheSizeActsAtOnceOnlyWhereNothingIsLost) {
    auto* size = test::child<NumberBox>(*tab, "size");
    size->setValue(20);
    EXPECT_EQ(dist(), "3005901042");
    playRound();
    size->setValue(37);
    expectSameGame();
    enter("size", "37");
    EXPECT_EQ(grid()->bids().rowCount(), 4);
    size->setValue(100);
    EXPECT_EQ(grid()->bids().rowCount(), 10);
}

TEST_F(GameScreen, ThePhraseOpensTheGameAndSetsOffNothingElse) {
    bid();
    for (const char* focus : {"wheel", "bids", "newGame", "dist", "size"}) {
        visible<QWidget>(focus)->setFocus();
        test::type("abAbra O JOGO!");
        EXPECT_TRUE(test::child<QWidget>(*tab, "weights")->isVisible()) << focus;
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Escape);
        EXPECT_EQ(dist(), "3005901042");
        expectSameGame();
    }
    const Chart& chart = test::child<ChartView>(*tab, "frequencies")->chart();
    ASSERT_TRUE(test::waitUntil([&] { return !chart.series.isEmpty(); }));
    EXPECT_THAT(chart.title.toStdString(), HasSubstr("1,000 draws"));
    EXPECT_EQ(chart.series.front().points[5], QPointF(5, 0.375));
    EXPECT_NEAR(chart.series.back().points[5].y(), 0.375, 0.06);

    clickWheel();
    ASSERT_TRUE(expected.spin());
    expectSameGame();
}

TEST_F(GameScreen, TheWheelFollowsEachStepOfAWeight) {
    click("fold");
    click("editWeights");
    QTest::keyClick(QApplication::focusWidget(), Qt::Key_Up);
    EXPECT_EQ(dist(), "3005901043");
    EXPECT_THAT(wheel()->accessibleDescription().toStdString(), HasSubstr("0: 12.00% (3 of 25)"));
    test::type("10\n");
    QApplication::processEvents();
    EXPECT_THAT(textOf("problem"), HasSubstr("0 to 9"));
    EXPECT_EQ(dist(), "3005901043");
}

TEST_F(GameScreen, AWeightIsTakenOnTabAndAHugeOneIsRefused) {
    click("fold");
    click("editWeights");
    test::type("4294967298\n");
    QApplication::processEvents();
    EXPECT_THAT(textOf("problem"), HasSubstr("0 to 9"));
    EXPECT_EQ(dist(), "3005901042");
    QTest::keyClick(QApplication::focusWidget(), Qt::Key_F2);
    test::type("7");
    QTest::keyClick(QApplication::focusWidget(), Qt::Key_Tab);
    EXPECT_EQ(dist(), "3005901047");
}

TEST_F(GameScreen, TheSharpHouseAnswersAsTheCoachForetold) {
    EXPECT_EQ(grid()->bids().prospectOf(freeNumber()), nullptr);
    while (expected.houseBid()) {
        playRound();
    }
    click("fold");
    click("coach");
    choose("house", 1);
    const int reply = roulette::bestReply(expected.wheel(), roulette::Bidder::House, 6);
    QTest::mouseMove(tab->windowHandle(), grid()->viewport()->mapTo(tab.get(), placeOf(6)));
    EXPECT_THAT(QToolTip::text().toStdString(), HasSubstr("A bid of 6 is worth"));
    EXPECT_EQ(visible<DistanceRing>("ring")->state().houseBid, reply);
    pick(6);
    EXPECT_EQ(grid()->bids().bidderOn(reply), roulette::Bidder::House);
}

} // namespace
} // namespace alea::gui
