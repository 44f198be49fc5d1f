#include "gui/roulette/named_panel.h"
#include "gui/roulette/tab_fixture.h"

#include <QAccessible>
#include <QClipboard>
#include <QLineEdit>
#include <QPlainTextEdit>

#include <set>

namespace alea::gui {
namespace {

using testing::HasSubstr;

class JustSpin : public test::RouletteScreen {
protected:
    void SetUp() override {
        RouletteScreen::SetUp();
        choose("mode", 1);
    }

    void offer(const QString& list) {
        QApplication::clipboard()->setText(list);
        click("pasteList");
    }

    /// Replaces the entries.
    void paste(const QString& list) {
        QApplication::clipboard()->setText(list);
        trigger("previewAction");
        answer("replaceEntries");
    }

    void answer(const char* button) {
        click(button);
        QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        tab->activateWindow();
        QApplication::processEvents();
    }

    void pick(const char* box, const QString& text) {
        auto* choices = visible<QComboBox>(box);
        choices->setCurrentIndex(choices->findText(text, Qt::MatchContains));
        emit choices->activated(choices->currentIndex());
    }

    void trigger(const char* action) { test::child<QAction>(*tab, action)->trigger(); }

    /// For wheels whose weights are all 1.
    std::string nameUnderPointer() {
        return table("entries")
            .index(wheel()->rayUnderPointer(), 0)
            .data()
            .toString()
            .toStdString();
    }
};

TEST_F(JustSpin, RemovingWinnersDrawsEachOnceUntilAllArePutBack) {
    paste("Ana\nBruno\n<b>Carla</b>");
    std::set<std::string> winners;
    for (int spin = 0; spin < 3; ++spin) {
        click("spin");
        winners.insert(textOf("winner"));
        click("removeWinner");
    }
    EXPECT_THAT(winners, testing::UnorderedElementsAre("Ana", "Bruno", "<b>Carla</b>"));
    EXPECT_THAT(textOf("winnerDetail"), HasSubstr("Everyone has won"));
    clickWheel();
    EXPECT_EQ(table("history").rowCount(), 3);
    click("putAllBack");
    EXPECT_THAT(textOf("winnerDetail"), HasSubstr("3 of 3"));
}

TEST_F(JustSpin, APlainPasteMakesANewWheelAndLeavesTheOldOne) {
    offer("Ana\nBo");
    EXPECT_EQ(visible<QComboBox>("wheels")->currentText(), "Pasted list");
    EXPECT_EQ(table("entries").rowCount(), 2);
    pick("wheels", "forest");
    EXPECT_EQ(table("entries").rowCount(), 7);
}

TEST_F(JustSpin, ThePreviewChangesNothingUntilItsCorrectedReadingIsTaken) {
    offer("Name,Age\nAna,30\nBo,10");
    EXPECT_EQ(table("previewTable").index(0, 2).data(), "50.00%");
    pick("chances", "weights in column 2 (Age)");
    EXPECT_EQ(table("previewTable").index(0, 2).data(), "75.00%");
    EXPECT_EQ(table("entries").rowCount(), 7);
    answer("addToWheel");
    EXPECT_EQ(table("entries").rowCount(), 9);
    EXPECT_EQ(table("entries").index(7, 1).data(), 30);
}

TEST_F(JustSpin, ABadPasteIsMendedInThePreview) {
    offer("Wolves, 3\nBandits, x");
    EXPECT_THAT(textOf("remarks"), HasSubstr("Line 2"));
    EXPECT_FALSE(visible<QWidget>("makeWheel")->isEnabled());
    visible<QPlainTextEdit>("source")->setPlainText("Wolves, 3\nBandits, 1");
    answer("makeWheel");
    EXPECT_EQ(table("entries").index(0, 2).data(), "75.00%");
}

TEST_F(JustSpin, ARefusedTextLeavesNoWheelToSpin) {
    choose("view", 1);
    auto* text = visible<QPlainTextEdit>("listText");
    text->setFocus();
    text->selectAll();
    test::type("Wolves, 3\nabra o jogo!, 2\nBandits, x");
    EXPECT_THAT(textOf("problem"), HasSubstr("Line 3"));
    clickWheel();
    EXPECT_EQ(table("history").rowCount(), 0);
    click("discard");
    EXPECT_THAT(text->toPlainText().toStdString(), HasSubstr("A dragon, 1"));
    clickWheel();
    EXPECT_EQ(table("history").rowCount(), 1);
}

TEST_F(JustSpin, TheStageShowsTheWheelAndItsWinnersAloneOnTheKeyColour) {
    paste("Ana\nBo");
    click("fold");
    enter("atOnce", "2");
    pick("backdrop", "Green");
    ASSERT_TRUE(tab->setStaged(true));
    test::type(" ");
    EXPECT_THAT(wheel()->pose().banner.headline.toStdString(),
                testing::AllOf(HasSubstr("Ana"), HasSubstr("Bo")));
    EXPECT_EQ(wheel()->pose().flourish, 1);
    EXPECT_THROW(visible<QWidget>("spin"), std::runtime_error);
    QApplication::processEvents();
    const QImage picture = tab->grab().toImage();
    EXPECT_EQ(picture.pixelColor(2, 2), Qt::green);
    EXPECT_EQ(picture.pixelColor(wheel()->geometry().center() - QPoint(300, 300)), Qt::green);
    tab->setStaged(false);
    EXPECT_EQ(wheel()->pose().banner, Banner());
}

TEST_F(JustSpin, TeamsAreThereAfterARestartAndOnTheStage) {
    paste("Ana\n<b>Bo</b>\nCem");
    choose("view", 3);
    click("deal");
    const QString teams = visible<QTextEdit>("teams")->toPlainText();
    EXPECT_THAT(teams.toStdString(), testing::AllOf(HasSubstr("Team 2"), HasSubstr("<b>Bo</b>")));
    restart();
    choose("view", 3);
    tab->setStaged(true);
    EXPECT_EQ(visible<QTextEdit>("teams")->toPlainText(), teams);
}

TEST_F(JustSpin, ANewWheelIsNamedFilledAndThereAfterARestart) {
    trigger("newAction");
    test::type("Lunch\nPizza\nSushi\nSoup");
    restart();
    EXPECT_EQ(visible<QComboBox>("wheels")->currentText(), "Lunch");
    EXPECT_EQ(visible<QComboBox>("wheels")->count(), 2);
    EXPECT_EQ(table("entries").rowCount(), 3);
    click("spin");
    EXPECT_FALSE(wheel()->isSpinning());
}

TEST_F(JustSpin, ADroppedListBecomesAWheel) {
    const test::TemporaryFolder folder;
    EXPECT_TRUE(
        tab->openDropped(app::fromPath(folder.write("Road.txt", "d4\n1-3 Wolves\n4 Bandits"))));
    EXPECT_THAT(textOf("remarks"), HasSubstr("read as a heading"));
    answer("makeWheel");
    EXPECT_EQ(visible<QComboBox>("wheels")->currentText(), "Road");
}

TEST_F(JustSpin, AWheelIsDeletedOnlyAfterAQuestion) {
    trigger("copyAction");
    test::answerNextDialog([](QWidget& dialog) { dialog.close(); });
    trigger("deleteAction");
    EXPECT_EQ(visible<QComboBox>("wheels")->count(), 2);
}

TEST_F(JustSpin, EveryControlHasANameAlsoInTheOpenedGame) {
    choose("mode", 0);
    click("openGame");
    for (QWidget* widget : tab->findChildren<QWidget*>()) {
        if ((widget->focusPolicy() & Qt::TabFocus) != 0 && !widget->objectName().isEmpty() &&
            !widget->objectName().startsWith("qt_")) {
            EXPECT_NE(QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name) +
                          widget->accessibleName(),
                      "")
                << qPrintable(widget->objectName());
        }
    }
}

TEST_F(JustSpin, SmallWeightsCanBePlayedAsTheGame) {
    paste("a, 10\nb, 1");
    trigger("playAction");
    EXPECT_THAT(textOf("problem"), HasSubstr("0 to 9"));
    paste("a, 9\nb, 0\nc, 1");
    trigger("playAction");
    EXPECT_EQ(visible<QLineEdit>("dist")->text(), "109");
}

TEST_F(JustSpin, AnEditDuringASpinLandsItFirst) {
    setLength(Long);
    click("spin");
    EXPECT_EQ(table("history").rowCount(), 0);
    paste("a\nb");
    EXPECT_FALSE(wheel()->isSpinning());
    EXPECT_EQ(table("history").rowCount(), 1);
}

TEST_F(JustSpin, ThePointerAndTheWinnerAgreeAfterADrag) {
    paste("a\nb\nc\nd\ne\nf\ng\nh\ni");
    for (const double turns : {0.3, -0.45, 0.9, -0.05}) {
        flick(turns);
        EXPECT_EQ(textOf("winner"), nameUnderPointer());
    }
    EXPECT_EQ(table("history").rowCount(), 4);

    const QPoint held = drag(0.4);
    EXPECT_NE(textOf("winner"), nameUnderPointer());
    tab->settle();
    QTest::mouseRelease(wheel(), Qt::LeftButton, {}, held);
    EXPECT_EQ(textOf("winner"), nameUnderPointer());
    EXPECT_EQ(table("history").rowCount(), 4);
}

TEST_F(JustSpin, AWeakFlickDoesNotSteerTheResult) {
    test::Home other;
    app::NamedWheels untouched(other.context());
    setLength(Long);
    for (const double turns : {0.02, -0.02, 0.03, -0.03, 0.02, 0.02}) {
        flick(turns);
        EXPECT_TRUE(wheel()->isSpinning());
        tab->settle();
        EXPECT_EQ(wheel()->rayUnderPointer(), untouched.spin());
    }
}

TEST(NamedPanel, KeepsAnUnfinishedListWhileAnotherWheelIsShown) {
    test::Home home;
    app::NamedWheels wheels(home.context());
    NamedPanel panel(wheels, {});
    test::show(panel);
    auto* text = test::child<QPlainTextEdit>(panel, "listText");
    text->setPlainText("Goblin;3.000\nOrc;2");
    wheels.addWheel();
    EXPECT_TRUE(text->toPlainText().startsWith("Entry 1"));
    wheels.select(0);
    EXPECT_EQ(text->toPlainText(), "Goblin;3.000\nOrc;2");
}

} // namespace
} // namespace alea::gui
