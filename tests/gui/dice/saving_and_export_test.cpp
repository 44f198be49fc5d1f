#include "gui/common/controls/file_export.h"
#include "gui/dice/dice_tab_fixture.h"

#include <QClipboard>
#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QMessageBox>
#include <QXmlStreamReader>

namespace alea::gui {
namespace {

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
    view("secondCard", "Common mistake");
    choose("pages", 1);
    start();
    EXPECT_TRUE(find("rollMillion")->isVisible());
    choose("pages", 0);
    EXPECT_THAT(tile("firstCard", 1).detail, says("exactly 10"));
    EXPECT_THAT(card("secondCard").footnote, says("12 ×"));
}

TEST_F(OnDiceTab, ASavedSweepOpensAsOne) {
    pick("examples", "To hit");
    typeOver("toBox", "20");
    pick("saved", "Save");
    test::type("Mine\n");
    pick("examples", "Fate");
    start();
    pick("saved", "Mine");
    EXPECT_EQ(chart("firstCard").series.front().points.back().x(), 20);
}

TEST_F(OnDiceTab, SavesByNameWithTheDialect) {
    pick("examples", "Roll20");
    pick("saved", "Save");
    test::type("Hits & misses\n");
    EXPECT_FALSE(find("tray")->isVisible());
    pick("examples", "Fate");
    start();
    pick("saved", "Hits && misses\t6d10>6f1 (Roll20)");
    EXPECT_EQ(find<QComboBox>("loneDialect")->currentText(), "Roll20");
    EXPECT_EQ(tile("firstCard").caption, "at least 2 in one roll");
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
    emit menu->aboutToShow();
    const auto actions = menu->actions();
    pick((*std::ranges::find_if(actions, [](const QAction* one) { return one->menu(); }))->menu(),
         "Mine");
    emit menu->aboutToShow();
    for (const QAction* action : menu->actions()) {
        EXPECT_FALSE(action->text().startsWith("Mine"));
    }
}

TEST(ExportedTable, TellsExcelOfItsAccents) {
    EXPECT_EQ(FileExport::csvBytes("Total\n"), "Total\n");
    EXPECT_EQ(FileExport::csvBytes("Würfel\n"), "\uFEFFWürfel\n");
}

TEST_F(OnDiceTab, ExportsAndCopiesWhatIsShown) {
    const test::TemporaryFolder folder;
    typeOver("formula", "d2");
    chooseNextFile(folder.path() / "odds.csv");
    pick("exportButton", "Export the table");
    EXPECT_THAT(test::contentOf(folder.path() / "odds.csv"),
                testing::EndsWith("\n1,0.5,1,0.5\n2,0.5,0.5,1\n"));
    pick("exportButton", "Copy the table");
    EXPECT_THAT(QApplication::clipboard()->text(), says("\n1\t0.5\t1\t0.5\n"));
    EXPECT_EQ(text("exportNews"), "Copied.");

    pick("examples", "Successes");
    pick("exportButton", "Copy the table");
    EXPECT_THAT(QApplication::clipboard()->text(), says("\n1\t0.300000\t0.3\t0\t"));
    pick("exportButton", "Copy the picture");
    EXPECT_EQ(QApplication::clipboard()->image().size(), QSize(1920, 1080));
}

TEST_F(OnDiceTab, ASlideHasTitleFormulasAndValuesAndKeepsNamesAsText) {
    const test::TemporaryFolder folder;
    pick("examples", "Galileo");
    click("more", "formulaRow1");
    typeOver("name", "<b>&", "formulaRow1");
    chooseNextFile(folder.path() / "odds.png");
    pick("exportButton", "Export the picture as PNG");
    EXPECT_EQ(QImage(app::fromPath(folder.path() / "odds.png")).size(), QSize(1920, 1080));
    chooseNextFile(folder.path() / "odds.svg");
    pick("exportButton", "Export the picture as SVG");
    QXmlStreamReader svg(QByteArray::fromStdString(test::contentOf(folder.path() / "odds.svg")));
    ASSERT_TRUE(svg.readNextStartElement());
    const QString words = svg.readElementText(QXmlStreamReader::IncludeChildElements);
    EXPECT_FALSE(svg.hasError());
    for (const char* part : {"Galileo", "<b>&: 3d6", "27 ways", "12.50%", "9.72"}) {
        EXPECT_TRUE(words.contains(part)) << part;
    }
}

TEST_F(OnDiceTab, ADimmedResultIsNotExported) {
    typeOver("formula", "2d6+");
    EXPECT_FALSE(find<QAction>("exportCsv")->isEnabled());
    typeOver("formula", "2d6+1");
    EXPECT_TRUE(find<QAction>("exportCsv")->isEnabled());
}

} // namespace
} // namespace alea::gui
