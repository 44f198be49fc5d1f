#include "app/common/storage.h"
#include "engine/hero/hero_file.h"
#include "gui/common/controls/number_box.h"
#include "gui/sheet/sheet_fixture.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>

namespace alea::gui {
namespace {

class HeroManagement : public SheetFixture {
protected:
    void importRondrik(int climbing) {
        const std::string json = R"({"clientVersion": "1.5.1", "id": "H_1", "name": "Rondrik",
            "attr": {"values": [{"id": "ATTR_1", "value": 14}]},
            "talents": {"TAL_3": )" +
                                 std::to_string(climbing) + "}}";
        tab->importFiles({app::fromPath(folder.write("rondrik.json", json))});
        ASSERT_TRUE(test::waitUntil([&] { return climbingValue() == QString::number(climbing); }));
    }

    QString climbingValue() {
        const QAbstractItemModel& model = *entries().model();
        return model.index(static_cast<int>(test::columnOf(model, 0).indexOf("Climbing")), 0)
            .data(Qt::EditRole)
            .toString();
    }

    qsizetype heroCount() {
        home.context().storage().flush();
        return QDir(app::fromPath(home.dataFolder() / "heroes")).entryList({"*.alea"}).size();
    }

    test::TemporaryFolder folder;
};

TEST_F(HeroManagement, ANameOfMarkupAndSlashesShowsAndSavesAsThatText) {
    const QString name = "<b>Alrik</b> / ../x";
    press(Qt::Key_N, Qt::ControlModifier);
    enter(name + '\n');
    restart();
    EXPECT_EQ(heroName(), name);
    EXPECT_TRUE(find("heroes").toolTip().contains("&lt;b&gt;Alrik"));
    for (const auto& file :
         std::filesystem::recursive_directory_iterator(home.dataFolder().parent_path())) {
        if (file.path().extension() == ".alea") {
            EXPECT_EQ(file.path().parent_path(), home.dataFolder() / "heroes");
        }
    }

    test::answerNextDialog([&](QWidget& dialog) {
        auto& chooser = dynamic_cast<QFileDialog&>(dialog);
        auto* fileName = test::child<QLineEdit>(chooser, "fileNameEdit");
        EXPECT_FALSE(fileName->text().contains('/'));
        fileName->setText(app::fromPath(folder.path() / "out"));
        static_cast<QDialog&>(chooser).accept();
    });
    find<QAction>("exportAction").trigger();
    EXPECT_EQ(hero::readHero(test::contentOf(folder.path() / "out.alea")).value().name,
              name.toStdString());
}

TEST_F(HeroManagement, EscapeKeepsTheOldName) {
    find<QAction>("renameAction").trigger();
    enter("Alrik");
    press(Qt::Key_Escape);
    press(Qt::Key_Escape);
    EXPECT_EQ(heroName(), "Hunter");
    EXPECT_TRUE(find("heroes").isVisible());
}

TEST_F(HeroManagement, ADeletionAsksFirstAndCanBeUndone) {
    find<QAction>("duplicateAction").trigger();
    test::answerNextDialog([](QWidget& dialog) {
        const auto& box = dynamic_cast<QMessageBox&>(dialog);
        EXPECT_TRUE(box.text().contains("Hunter 2"));
        for (QAbstractButton* button : box.buttons()) {
            if (box.buttonRole(button) == QMessageBox::DestructiveRole) {
                button->click();
            }
        }
    });
    find<QAction>("deleteAction").trigger();
    EXPECT_EQ(heroCount(), 1);
    EXPECT_EQ(find<QAction>("undoAction").text(), "&Undo: Delete hero");
    find<QAction>("undoAction").trigger();
    EXPECT_EQ(heroName(), "Hunter 2");
}

TEST_F(HeroManagement, ImportingAgainUpdatesTheHeroKeepsThePlayersEditsAndCanBeUndone) {
    importRondrik(4);
    typeInto("life", "21/29\n");
    importRondrik(6);
    EXPECT_EQ(heroCount(), 2);
    EXPECT_EQ(field("life"), "21/29");

    undo();
    EXPECT_EQ(climbingValue(), "4");
    undo();
    undo();
    EXPECT_EQ(heroCount(), 1);
    EXPECT_EQ(heroName(), "Hunter");
}

TEST_F(HeroManagement, EscapeClearsTheSearchAndThenClosesTheImportSummary) {
    importRondrik(4);
    typeInto("search", "kle");
    press(Qt::Key_Escape);
    EXPECT_EQ(field("search"), "");
    EXPECT_TRUE(find("closeImport").isVisible());
    press(Qt::Key_Escape);
    EXPECT_FALSE(find("closeImport").isVisible());
}

TEST_F(HeroManagement, ARestartFindsEverythingEvenWhatWasStillBeingTyped) {
    playBy(dsa::Rules::Dsa5);
    toggleEditing();
    typeInto("attribute1", "15\n");
    toggleEditing();
    typeInto("search", "track\n");
    typeInto("life", "27/30");
    restart();
    EXPECT_EQ(find<NumberBox>("attribute1").value(), 15);
    EXPECT_EQ(field("life"), "27/30");
    EXPECT_EQ(currentName(), "Tracking");
}

TEST_F(HeroManagement, WhatWasBeingTypedStaysWithItsHero) {
    playBy(dsa::Rules::Dsa5);
    typeInto("life", "20");
    press(Qt::Key_N, Qt::ControlModifier);
    enter("\n");
    EXPECT_EQ(field("life"), "21/21");
    toggleEditing();
    pick("heroes", 0);
    EXPECT_EQ(field("life"), "20/29");
}

} // namespace
} // namespace alea::gui
