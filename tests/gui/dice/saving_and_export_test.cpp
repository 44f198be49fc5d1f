#include "gui/dice/dice_tab_fixture.h"

#include <QClipboard>
#include <QComboBox>
#include <QFileDialog>
#include <QMessageBox>

namespace alea::gui {
namespace {

void chooseNextFile(const std::filesystem::path& path) {
    test::answerNextDialog([path](QWidget& dialog) {
        test::child<QLineEdit>(dialog, "fileNameEdit")->setText(app::fromPath(path));
        static_cast<QDialog&>(dialog).accept();
    });
}

void answerNextQuestion(QMessageBox::ButtonRole role) {
    test::answerNextDialog([role](QWidget& dialog) {
        const auto& box = static_cast<QMessageBox&>(dialog);
        for (QAbstractButton* button : box.buttons()) {
            if (box.buttonRole(button) == role) {
                button->click();
            }
        }
    });
}

TEST_F(OnDiceTab, InputsComeBackAtTheNextStart) {
    pick("examples", "Galileo");
    typeOver("rollsBox", "12");
    click("mistakeButton");
    choose("pages", 1);
    typeOver("sweepFormula", "d4+n");
    start();
    EXPECT_THAT(text("title"), says("d4+n"));
    choose("pages", 0);
    EXPECT_THAT(text("caption", "answer2"), says("Ten · exactly 10"));
    EXPECT_THAT(text("mistake"), says("12 ×"));
}

TEST_F(OnDiceTab, SavesByNameWithTheDialect) {
    pick("examples", "Roll20");
    pick("saved", "Save");
    test::type("Hits & misses\n");
    EXPECT_FALSE(find("rolled")->isVisible());
    pick("examples", "Fate");
    start();
    pick("saved", "Hits && misses\tRoll20: 6d10>6f1");
    EXPECT_EQ(find<QComboBox>("dialect")->currentText(), "Roll20");
    EXPECT_EQ(text("question"), "6d10>6f1: at least 2");
}

TEST_F(OnDiceTab, AsksBeforeReplacingOrDeletingWhatIsSaved) {
    pick("saved", "Save");
    test::type("Mine\n");
    typeOver("formula", "d8");
    pick("saved", "Save");
    answerNextQuestion(QMessageBox::RejectRole);
    test::type("Mine\n");
    QTest::keyClick(find("setupName"), Qt::Key_Escape);
    pick("saved", "Mine\t2d6");

    QMenu* menu = find<QPushButton>("saved")->menu();
    answerNextQuestion(QMessageBox::DestructiveRole);
    pick(menu->actions().back()->menu(), "Mine");
    emit menu->aboutToShow();
    for (const QAction* action : menu->actions()) {
        EXPECT_FALSE(action->text().startsWith("Mine"));
    }
}

TEST_F(OnDiceTab, ExportsAndCopiesWhatIsShown) {
    const test::TemporaryFolder folder;
    typeOver("formula", "d2");
    chooseNextFile(folder.path() / "odds.csv");
    pick("exportButton", "Export the table");
    EXPECT_THAT(test::contentOf(folder.path() / "odds.csv"),
                testing::EndsWith("\n1,0.5,1,0.5\n2,0.5,0.5,1\n"));
    chooseNextFile(folder.path() / "odds.png");
    pick("exportButton", "Export the picture");
    EXPECT_GT(QImage(app::fromPath(folder.path() / "odds.png")).width(), tab->width());
    pick("exportButton", "Copy the table");
    EXPECT_THAT(QApplication::clipboard()->text(), says("\n1\t0.5\t1\t0.5\n"));
    EXPECT_EQ(text("exportNews"), "Copied.");

    choose("pages", 1);
    pick("exportButton", "Copy the table");
    EXPECT_THAT(QApplication::clipboard()->text(), says("\n1\t0.300000\t0.3\t0\t"));
    pick("exportButton", "Copy the picture");
    EXPECT_GT(QApplication::clipboard()->image().height(), 12 * tab->fontMetrics().height());
}

TEST_F(OnDiceTab, ADimmedResultIsNotExported) {
    typeOver("formula", "2d6+");
    EXPECT_FALSE(find<QAction>("exportCsv")->isEnabled());
    typeOver("formula", "2d6+1");
    EXPECT_TRUE(find<QAction>("exportCsv")->isEnabled());
}

} // namespace
} // namespace alea::gui
