#include "gui/common/controls/dialogs.h"
#include "gui/common/look/theme.h"
#include "gui/roulette/wheel_view.h"
#include "gui/window/help_text.h"
#include "gui/window/main_window.h"
#include "gui/window/places.h"
#include "gui/window/second_start.h"
#include "support/qt.h"

#include <QComboBox>
#include <QDialog>
#include <QDropEvent>
#include <QLabel>
#include <QMenu>
#include <QMenuBar>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTabWidget>
#include <QTableView>
#include <QTest>
#include <QTextBrowser>
#include <QTimer>
#include <QWindow>

#include <gtest/gtest.h>

#include <fstream>

namespace alea::gui {
namespace {

using test::child;

void pick(const MainWindow& window, const char* menu, const QString& value) {
    for (QAction* action : child<QMenu>(window, menu)->actions()) {
        if (action->data() == value) {
            action->trigger();
        }
    }
    QApplication::processEvents();
}

TEST(MainWindow, TabSizeAndAppearanceComeBack) {
    test::Home home;
    {
        MainWindow window(home.context());
        test::show(window, {700, 600});
        QTest::keyClick(&window, Qt::Key_2, Qt::ControlModifier);
        pick(window, "themeMenu", "dark");
        pick(window, "textSizeMenu", "150");
        EXPECT_GT(window.width(), 700);
        window.resize(700, 600);
        window.close();
    }
    applyLooks(Theme::Light, 1);
    const double normalPoints = QApplication::font().pointSizeF();
    home.restart();

    const MainWindow window(home.context());
    EXPECT_EQ(child<QTabWidget>(window, "tabs")->currentIndex(), 1);
    EXPECT_EQ(window.size(), QSize(700, 600));
    EXPECT_TRUE(colours().dark);
    EXPECT_DOUBLE_EQ(QApplication::font().pointSizeF(), 1.5 * normalPoints);
    applyLooks(Theme::Light, 1);
}

TEST(MainWindow, SwitchesLanguageLive) {
    test::Home home;
    MainWindow window(home.context());
    test::show(window);
    const auto* tabs = child<QTabWidget>(window, "tabs");
    pick(window, "languageMenu", "pt_BR");
    EXPECT_EQ(tabs->tabText(0), "Roleta Maluca");
    pick(window, "languageMenu", "de");
    EXPECT_EQ(tabs->tabText(1), "Würfel");
    EXPECT_EQ(QCoreApplication::translate("QPlatformTheme", "Cancel"), "Abbrechen");
    pick(window, "languageMenu", "en");
    EXPECT_EQ(tabs->tabText(1), "Dice");
}

TEST(MainWindow, F1OpensAtThePageInFront) {
    test::Home home;
    MainWindow window(home.context());
    for (const Place& place : allPlaces()) {
        test::show(window, {1024, 700});
        place.visit(window);
        QTest::keyClick(&window, Qt::Key_F1);
        auto* help = child<QDialog>(window, "HelpDialog");
        EXPECT_EQ(child<QTextBrowser>(*help, "text")->toPlainText().section('\n', 0, 0),
                  helpTitles().at(static_cast<int>(place.help)))
            << place.name;
        help->close();
    }
}

TEST(MainWindow, ShowsANoticeAsPlainTextAndTakesItsAction) {
    test::Home home;
    MainWindow window(home.context());
    test::show(window);
    bool taken = false;
    home.context().notices().post(
        {"key", [] { return "<b>Alrik</b>"; }, [] { return "Go"; }, [&] { taken = true; }});
    const auto* text = child<QLabel>(window, "noticeText");
    EXPECT_TRUE(text->isVisible());
    EXPECT_EQ(text->textFormat(), Qt::PlainText);
    child<QPushButton>(window, "noticeAction")->click();
    EXPECT_TRUE(taken);
    EXPECT_FALSE(text->isVisible());
}

TEST(MainWindow, AsksBeforeQuittingWithUnsavedChanges) {
    test::Home home;
    MainWindow window(home.context());
    test::show(window);
    const test::FileSizeLimit limit(100);
    home.context().storage().save({"large", {}}, [] { return std::string(1'000, 'x'); });
    test::answerNextDialog([](QWidget& dialog) { QTest::keyClick(&dialog, Qt::Key_Escape); });
    EXPECT_FALSE(window.close());
}

TEST(FileNames, AUsersTextNamesNoOtherFolder) {
    EXPECT_EQ(toFileName("<b>Alrik</b> / ../x"), "_b_Alrik__b_ _ .._x");
    EXPECT_EQ(toFileName("../.."), "_");
    EXPECT_EQ(toFileName(" . "), "Alea");
}

TEST(MainWindow, OpensSettingsOfVersion1) {
    test::Home home;
    const auto file = home.options().settingsFile.parent_path() / "version1.ini";
    std::filesystem::create_directories(file.parent_path());
    std::filesystem::copy_file(test::sourcePath("tests/fixtures/window/settings_version1.ini"),
                               file);
    const test::InLanguage backToEnglish("en");
    app::Context context({file, home.dataFolder() / "other", 1});
    MainWindow window(context);
    test::show(window);
    EXPECT_TRUE(colours().dark);
    EXPECT_TRUE(child<QPlainTextEdit>(window, "formula")->isVisible());
    EXPECT_EQ(child<QPlainTextEdit>(window, "formula")->toPlainText(), "4d6kh3");
    window.showPage(Page::Roulette);
    EXPECT_EQ(child<QComboBox>(window, "spinLength")->currentIndex(), 0);
    window.showPage(Page::Sheet);
    EXPECT_EQ(child<QTableView>(*child<QWidget>(window, "heroPage"), "entries")
                  ->currentIndex()
                  .data()
                  .toString(),
              "Fährtensuchen");
    applyLooks(Theme::Light, 1);
}

TEST(MainWindow, F11IsAStageWithoutMenusThatEscLeaves) {
    test::Home home;
    MainWindow window(home.context(), Page::Dice);
    test::show(window);
    child<QAction>(window, "fullScreenAction")->trigger();
    EXPECT_FALSE(window.menuBar()->isVisible());
    EXPECT_TRUE(test::waitUntil([&] {
        QTest::keyClick(window.focusWidget(), Qt::Key_Escape);
        return window.menuBar()->isVisible();
    }));
    EXPECT_TRUE(child<QPlainTextEdit>(window, "formula")->isVisible());
    applyLooks(Theme::Light, 1);
}

TEST(MainWindow, LeavingTheTabOrClosingEndsASpin) {
    test::Home home;
    MainWindow window(home.context(), Page::Roulette);
    test::show(window);
    auto* wheel = child<WheelView>(window, "wheel");
    wheel->push();
    ASSERT_TRUE(wheel->isSpinning());
    window.showPage(Page::Dice);
    EXPECT_FALSE(wheel->isSpinning());
    window.showPage(Page::Roulette);
    wheel->push();
    ASSERT_TRUE(wheel->isSpinning());
    window.close();
    EXPECT_FALSE(wheel->isSpinning());
}

TEST(MainWindow, ASheetThatIsFirstShownInAWideWindowKeepsItsButtonInSight) {
    test::Home home;
    MainWindow window(home.context(), Page::Roulette);
    test::show(window);
    window.resize(1900, 1000);
    QTest::qWait(50);
    window.showPage(Page::Sheet);
    QTest::qWait(50);
    const auto* log = child<QWidget>(window, "moreOddsFold");
    EXPECT_LE(log->mapTo(&window, log->rect().topRight()).x(), window.width());
}

TEST(MainWindow, ABidThatIsTypedAfterAClickOnAnOptionIsABid) {
    test::Home home;
    MainWindow window(home.context(), Page::Roulette);
    test::show(window);
    auto* options = child<QWidget>(window, "GameOptions")->findChild<QAbstractButton*>("fold");
    options->click();
    options->setFocus();
    test::type("3\n");
    EXPECT_TRUE(options->isChecked());
    EXPECT_FALSE(options->hasFocus());
}

TEST(MainWindow, AnExampleLeavesTheKeysWithTheFormula) {
    test::Home home;
    MainWindow window(home.context(), Page::Dice);
    test::show(window);
    auto* examples = child<QPushButton>(window, "examples");
    examples->setFocus();
    emit examples->menu()->aboutToShow();
    examples->menu()->actions().at(2)->trigger();
    EXPECT_EQ(QApplication::focusWidget()->objectName(), "formula");
}

void dropOn(MainWindow& window, const std::filesystem::path& file) {
    QMimeData files;
    files.setUrls({QUrl::fromLocalFile(app::fromPath(file))});
    QDropEvent drop({5, 5}, Qt::CopyAction, &files, Qt::LeftButton, {});
    QApplication::sendEvent(window.windowHandle(), &drop);
    QApplication::processEvents();
}

TEST(MainWindow, ImportsAHeroThatIsDroppedOnAnyTab) {
    test::Home home;
    MainWindow window(home.context(), Page::Dice);
    test::show(window);
    dropOn(window, test::sourcePath("tests/fixtures/hero/optolith.json"));
    EXPECT_EQ(child<QWidget>(window, "heroes")->accessibleName(), "Jördis Möwenflug");
}

TEST(MainWindow, OpensATextThatIsDroppedOnTheDiceTabAsAProgram) {
    test::Home home;
    MainWindow window(home.context(), Page::Dice);
    test::show(window);
    const test::TemporaryFolder folder;
    dropOn(window, folder.write("Stats.txt", "output 3d6"));
    const auto* editor = qobject_cast<QPlainTextEdit*>(QApplication::focusWidget());
    ASSERT_NE(editor, nullptr);
    EXPECT_EQ(editor->toPlainText(), "output 3d6");
}

TEST(MainWindow, AsksBeforeQuittingWithEditsThatANewerFileKeepsOut) {
    test::Home home;
    std::filesystem::create_directories(home.dataFolder() / "roulette");
    std::ofstream(home.dataFolder() / "roulette/game.json")
        << R"({"format": "alea-roulette-game", "version": 99})";
    MainWindow window(home.context(), Page::Roulette);
    test::show(window);
    EXPECT_TRUE(window.close());
    test::show(window);
    child<QPushButton>(window, "newGame")->click();
    test::answerNextDialog([](QWidget& dialog) { QTest::keyClick(&dialog, Qt::Key_Escape); });
    EXPECT_FALSE(window.close());
}

TEST(SecondStart, ItsFlagsReachTheWindowAndRaiseIt) {
    test::Home home;
    const test::InLanguage backToEnglish("en");
    MainWindow window(home.context(), Page::Roulette);
    window.showMinimized();
    serve({{"alea", "--tab", "dice", "--lang", "de_AT", "--seed", "7"}, "/"}, home.context(),
          window);
    QApplication::processEvents();
    const auto* tabs = child<QTabWidget>(window, "tabs");
    EXPECT_FALSE(window.isMinimized());
    EXPECT_EQ(tabs->tabText(tabs->currentIndex()), "Würfel");
    EXPECT_EQ(home.context().seed(), 7U);
    EXPECT_FALSE(home.context().settings().contains("appearance/language"));
}

TEST(SecondStart, ItsFilesAreImportedEvenIfTheOpenQuestionEndsAlea) {
    test::Home home;
    MainWindow window(home.context(), Page::Sheet);
    test::show(window);
    test::answerNextDialog([&](QWidget& dialog) {
        serve({{"alea", "optolith.json"}, app::fromPath(test::sourcePath("tests/fixtures/hero"))},
              home.context(), window);
        QTest::keyClick(&dialog, Qt::Key_Escape);
    });
    QTimer::singleShot(0, &window, [&] {
        std::ignore = confirm(&window, "Quit?", "Quit");
        QCoreApplication::exit();
    });
    QApplication::exec();
    EXPECT_EQ(child<QWidget>(window, "heroes")->accessibleName(), "Jördis Möwenflug");
}

TEST(SecondStart, ItsFilesWaitForAnOpenQuestion) {
    test::Home home;
    MainWindow window(home.context(), Page::Sheet);
    test::show(window);
    const auto* heroes = child<QWidget>(window, "heroes");
    test::answerNextDialog([&](QWidget& dialog) {
        serve({{"alea", "optolith.json"}, app::fromPath(test::sourcePath("tests/fixtures/hero"))},
              home.context(), window);
        EXPECT_EQ(heroes->accessibleName(), "Hunter");
        QTest::keyClick(&dialog, Qt::Key_Escape);
    });
    EXPECT_FALSE(confirm(&window, "Delete this hero?", "Delete"));
    EXPECT_TRUE(test::waitUntil([&] { return heroes->accessibleName() == "Jördis Möwenflug"; }));
}

} // namespace
} // namespace alea::gui
