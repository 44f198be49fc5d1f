#include "engine/hero/hero_check.h"
#include "engine/hero/new_hero.h"
#include "gui/sheet/print/hero_printing.h"
#include "support/hero_files.h"
#include "support/qt.h"

#include <QFileDialog>
#include <QLineEdit>
#include <QProcess>

#include <gmock/gmock.h>

namespace alea::gui {
namespace {

using testing::HasSubstr;

class Paper : public testing::Test {
protected:
    /// With single spaces between words, and a form feed after each page.
    static std::string textOf(const std::filesystem::path& pdf) {
        QProcess reader;
        reader.start("pdftotext", {"-layout", app::fromPath(pdf), "-"});
        EXPECT_TRUE(reader.waitForFinished()) << "pdftotext is needed";
        std::string text = reader.readAllStandardOutput().toStdString();
        const auto spare =
            std::ranges::unique(text, [](char a, char b) { return a == ' ' && b == ' '; });
        text.erase(spare.begin(), spare.end());
        return text;
    }

    [[nodiscard]] std::string printed(const hero::Hero& hero, bool withOdds) const {
        return textOf(folder.write("hero.pdf", heroPdf(hero, withOdds)));
    }

    /// Gives the name that the dialog suggested.
    QString saveThroughDialog(const hero::Hero& hero) {
        QString suggested;
        test::answerNextDialog([&](QWidget& dialog) {
            auto* name = test::child<QLineEdit>(dialog, "fileNameEdit");
            suggested = name->text();
            name->setText(app::fromPath(target));
            static_cast<QDialog&>(dialog).accept();
        });
        saveHeroAsPdf(nullptr, hero, false, notices);
        return suggested;
    }

    test::TemporaryFolder folder;
    std::filesystem::path target = folder.path() / "saved.pdf";
    app::Notices notices;
};

TEST_F(Paper, ANameWithMarkupAndSlashesStaysThatText) {
    EXPECT_FALSE(saveThroughDialog(hero::exampleHero("<b>Alrik</b> / ../x")).contains('/'));
    EXPECT_THAT(textOf(target), HasSubstr("<b>Alrik</b> / ../x"));
    EXPECT_THAT(textOf(target), HasSubstr("Climbing COU/AGI/STR 7 80%"));
}

TEST_F(Paper, TheAppendixHoldsTheRestedHerosChancesOnOnePage) {
    hero::Hero hero = hero::newHero("Alrik", dsa::Rules::Dsa5);
    hero.attributes.fill(12);
    hero.conditions.encumbrance = 1;
    hero::Talent& climbing = test::talentNamed(hero, "Klettern");
    climbing.value = 7;
    QString row = "Climbing COU/AGI/STR 7";
    for (int modifier = 3; modifier >= -5; --modifier) {
        row += ' ' + app::percentText(*hero::quickChance(hero, climbing, {.modifier = modifier}));
    }
    hero.conditions.fear = 2;

    const std::string text = printed(hero, true);
    EXPECT_THAT(text, HasSubstr(row.toStdString()));
    EXPECT_THAT(text, HasSubstr("+3 +2 +1 0 −1"));
    EXPECT_EQ(std::ranges::count(text, '\f'), std::ranges::count(printed(hero, false), '\f') + 1);
}

TEST_F(Paper, ALongListLosesNoRowAtAPageBreak) {
    hero::Hero hero = test::firstHeroIn(test::heroFixture("helden_lists.xml")).hero;
    hero::Talent spell = test::talentNamed(hero, "Attributo");
    for (int number = 1000; number < 1200; ++number) {
        spell.name = "Spell" + std::to_string(number);
        hero.talents.push_back(spell);
    }
    const std::string text = printed(hero, false);
    for (int number = 1000; number < 1200; ++number) {
        EXPECT_THAT(text, HasSubstr("Spell" + std::to_string(number)));
    }
    EXPECT_THAT(text, HasSubstr("page 2"));
    EXPECT_THAT(text, HasSubstr("Bows 6"));
}

TEST_F(Paper, AFailedSaveSaysSoAndLeavesNoCutFile) {
    const test::FileSizeLimit limit(1000);
    saveThroughDialog(hero::exampleHero("Alrik"));
    ASSERT_EQ(notices.all().size(), 1U);
    EXPECT_THAT(notices.all().front().text().toStdString(), HasSubstr("saved.pdf"));
    EXPECT_FALSE(std::filesystem::exists(target));
}

TEST_F(Paper, AWholeMageTakesTwoPages) {
    const std::string text =
        printed(test::firstHeroIn(test::heroFixture("optolith_sheet.json")).hero, false);
    for (const char* part : {"Adventure points: 1200", "Pain at 24/16/8/5", "Bannbaladin",
                             "Gutes Timing", "Fackel", "Ducats 12", "Narbe am Kinn"}) {
        EXPECT_THAT(text, HasSubstr(part));
    }
    EXPECT_EQ(std::ranges::count(text, '\f'), 2);
}

TEST_F(Paper, LongNotesRunOnOverPages) {
    hero::Hero hero = hero::exampleHero("Alrik");
    for (int number = 1000; number < 3000; ++number) {
        hero.profile.notes += "word" + std::to_string(number) + ' ';
    }
    const QString text = QString::fromStdString(printed(hero, false));
    EXPECT_EQ(text.count("word"), 2000);
}

} // namespace
} // namespace alea::gui
