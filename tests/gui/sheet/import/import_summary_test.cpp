#include "app/sheet/hero_library.h"
#include "app/sheet/import/import_controller.h"
#include "gui/common/controls/number_box.h"
#include "gui/sheet/import/import_summary.h"
#include "support/hero_files.h"
#include "support/qt.h"

#include <QLabel>
#include <QPushButton>
#include <QTest>
#include <QVBoxLayout>

#include <gmock/gmock.h>

namespace alea::gui {
namespace {

using testing::HasSubstr;

class Summary : public testing::Test {
protected:
    Summary() {
        (new QVBoxLayout(&window))->addWidget(summary);
        summary->attach(importer);
        test::show(window);
    }

    void importText(const std::string& bytes) {
        summary->importFiles({app::fromPath(folder.write("hero.json", bytes))});
    }

    [[nodiscard]] std::string shown(const char* label) const {
        return test::child<QLabel>(window, label)->text().replace(QChar::Nbsp, ' ').toStdString();
    }

    void click(const char* button) const {
        QTest::mouseClick(test::child<QPushButton>(window, button), Qt::LeftButton);
    }

    test::Home home;
    test::TemporaryFolder folder;
    app::HeroLibrary library{home.context()};
    app::ImportController importer{library};
    QWidget window;
    ImportSummary* summary = new ImportSummary;
    std::string optolith = test::heroFixture("optolith.json");
};

TEST_F(Summary, AppearsWithWhatCameInAndShowsNamesAsText) {
    EXPECT_FALSE(summary->isVisible());
    importText(test::edited(optolith, "Jördis Möwenflug", "<b>Alrik</b> / ../x"));
    EXPECT_TRUE(summary->isVisible());
    EXPECT_EQ(shown("importHeadline"), "1 hero imported");
    EXPECT_THAT(shown("importName"), HasSubstr("&lt;b&gt;Alrik&lt;/b&gt; / ../x"));
    EXPECT_THAT(shown("importName"), HasSubstr("59 talents, 2 spells, 1 liturgy"));
}

TEST_F(Summary, TakesAnswersFromTheKeyboardAndCloses) {
    importText(optolith);
    test::child<NumberBox>(window, "importAnswer0")->setFocus(Qt::TabFocusReason);
    test::type("2\t31\n");
    EXPECT_EQ(library.current()->conditions.encumbrance, 2);
    EXPECT_EQ(library.current()->astral, (hero::Points{31, 31}));
    QTest::mouseClick(test::child<QWidget>(window, "closeImport"), Qt::LeftButton);
    EXPECT_FALSE(summary->isVisible());
}

TEST_F(Summary, OffersToEditAnUnknownSpellUntilItIsComplete) {
    std::string requested;
    QObject::connect(summary, &ImportSummary::editTalentRequested,
                     [&](const std::string& id) { requested = id; });
    importText(optolith);
    library.select(library.ids().front());
    click("importEditTalent");
    EXPECT_EQ(requested, "SPELL_9001");

    hero::Hero completed = *library.current();
    test::talentNamed(completed, "SPELL_9001").attributes.fill(dsa::Attribute::Courage);
    library.replaceCurrent(completed, {[] { return QString("Edit"); }});
    EXPECT_FALSE(test::child<QPushButton>(window, "importEditTalent")->isVisible());
}

TEST_F(Summary, AsksNothingAboutAnAttributeThatTheRulesLeaveOpen) {
    importText(test::heroFixture("helden_lists.xml"));
    ASSERT_FALSE(hero::openTalents(*library.current()).empty());
    EXPECT_EQ(window.findChild<QPushButton*>("importEditTalent"), nullptr);
}

TEST_F(Summary, ShowsChangesInTheLanguageOfTheMomentAndUndoesThem) {
    importText(optolith);
    importText(test::edited(optolith, R"("TAL_3": 7)", R"("TAL_3": 9)"));
    EXPECT_EQ(shown("importChanges"), "Climbing: 7 → 9");
    EXPECT_TRUE(test::waitUntil([this] {
        return !test::child<QLabel>(window, "importChanges")->visibleRegion().isEmpty();
    }));
    {
        const test::InLanguage german("de");
        EXPECT_TRUE(
            test::waitUntil([this] { return shown("importChanges").starts_with("Klettern"); }));
    }
    click("undoImport");
    EXPECT_EQ(test::talentNamed(*library.current(), "Klettern").value, 7);
    EXPECT_FALSE(summary->isVisible());
}

TEST_F(Summary, SaysWhyAFileWasRefused) {
    importText("%PDF-1.4");
    EXPECT_EQ(shown("importHeadline"), "Nothing was imported");
    EXPECT_THAT(shown("importRefusals"), HasSubstr("hero.json: This is a PDF."));
}

} // namespace
} // namespace alea::gui
