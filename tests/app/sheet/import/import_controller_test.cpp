#include "app/sheet/import/import_controller.h"
#include "app/sheet/portrait.h"
#include "engine/hero/hero_file.h"
#include "support/hero_files.h"
#include "support/qt.h"

#include <QBuffer>

#include <gmock/gmock.h>

namespace alea::app {
namespace {

using namespace testing;

class Importing : public Test {
protected:
    QString fileOf(const std::string& name, const std::string& bytes) {
        return fromPath(folder.write(name, bytes));
    }

    [[nodiscard]] std::vector<std::string> names() const {
        std::vector<std::string> all;
        for (const HeroId& id : library.ids()) {
            all.push_back(library.find(id)->name);
        }
        return all;
    }

    void importWithAvatar(const QByteArray& picture) {
        importer.importFiles(
            {fileOf("mage.json", test::edited(test::heroFixture("optolith_sheet.json"), "/9j/4AAQ",
                                              picture.toBase64().toStdString()))});
    }

    static QByteArray png(QSize size) {
        QImage image(size, QImage::Format_Mono);
        image.fill(1);
        QBuffer buffer;
        image.save(&buffer, "PNG");
        return buffer.data();
    }

    [[nodiscard]] int climbing() const {
        return test::talentNamed(*library.current(), "Klettern").value;
    }

    test::Home home;
    test::TemporaryFolder folder;
    HeroLibrary library{home.context()};
    ImportController importer{library};
    QString optolith = fromPath(test::heroFixturePath("optolith.json"));
    QString levelledUp = fileOf("later.json", test::edited(test::heroFixture("optolith.json"),
                                                           R"("TAL_3": 7)", R"("TAL_3": 9)"));
};

TEST_F(Importing, SeveralFilesAreOneStepAndABadOneStopsNoOther) {
    importer.importFiles(
        {optolith, fileOf("empty.xml", ""), fromPath(test::heroFixturePath("helden_flat.xml"))});
    EXPECT_THAT(names(), ElementsAre("Alrik", "Alrike", "Hunter", "Jördis Möwenflug"));
    EXPECT_EQ(library.current()->name, "Jördis Möwenflug");
    EXPECT_THAT(test::englishLines(importer.refusals()), ElementsAre(HasSubstr("empty.xml")));

    library.undoStack().undo();
    EXPECT_THAT(names(), ElementsAre("Hunter"));
    EXPECT_THAT(importer.imports(), IsEmpty());
}

TEST_F(Importing, ARefusedFileLeavesThePartyAsItWas) {
    importer.importFiles({fileOf("cut.json", test::heroFixture("optolith.json").substr(0, 400))});
    EXPECT_THAT(names(), ElementsAre("Hunter"));
    EXPECT_EQ(library.undoStack().count(), 0);
    EXPECT_FALSE(importer.canUndo());
}

TEST_F(Importing, ASecondImportUpdatesAndIsUndoneWithItsAnswers) {
    importer.importFiles({optolith});
    importer.answer(library.currentId(), hero::Question::Astral, 30);
    importer.importFiles({levelledUp});
    EXPECT_THAT(names(), SizeIs(2));
    EXPECT_EQ(climbing(), 9);
    EXPECT_EQ(library.current()->astral, (hero::Points{30, 30}));

    importer.answer(library.currentId(), hero::Question::Astral, 32);
    importer.undo();
    EXPECT_EQ(climbing(), 7);
    EXPECT_EQ(library.current()->astral.maximum, 30);
}

TEST_F(Importing, TheSameFileAgainIsNoStep) {
    importer.importFiles({optolith});
    importer.importFiles({optolith});
    EXPECT_EQ(library.undoStack().count(), 1);
    EXPECT_THAT(importer.imports(), SizeIs(1));
    EXPECT_FALSE(importer.canUndo());
}

TEST_F(Importing, OfTwoStatesOfOneHeroTheLaterFileWins) {
    importer.importFiles({optolith, levelledUp});
    EXPECT_THAT(names(), SizeIs(2));
    EXPECT_EQ(climbing(), 9);
}

TEST_F(Importing, NamesakesInOneFileStayTwo) {
    const QString twins =
        fileOf("twins.xml", test::edited(test::heroFixture("helden_flat.xml"), "Alrike", "Alrik"));
    importer.importFiles({twins});
    importer.importFiles({twins});
    EXPECT_THAT(names(), ElementsAre("Alrik", "Alrik", "Hunter"));
}

TEST_F(Importing, ItsUndoNeverTakesLaterWorkWithIt) {
    importer.importFiles({optolith});
    hero::Hero renamed = *library.current();
    renamed.name = "Jö";
    library.replaceCurrent(renamed, {[] { return QString("Rename"); }});
    importer.undo();
    EXPECT_THAT(names(), ElementsAre("Hunter", "Jö"));
}

TEST_F(Importing, ANamesakeCanBeKeptApart) {
    hero::Hero namesake = *library.current();
    namesake.talents.front().value = 15;
    const HeroId own = library.currentId();
    importer.importFiles({fileOf("other.alea", hero::writeHero(namesake))});
    ASSERT_TRUE(importer.canKeepBoth());
    importer.keepBoth();
    EXPECT_THAT(names(), ElementsAre("Hunter", "Hunter"));
    EXPECT_EQ(climbing(), 15);
    EXPECT_EQ(library.find(own)->talents.front().value, 7);
}

TEST_F(Importing, AHeroWithANewOptolithIdIsOfferedAsAnUpdate) {
    const std::string mage = test::heroFixture("optolith_sheet.json");
    importer.importFiles({fileOf("first.json", mage)});
    importer.importFiles({fileOf("second.json", test::edited(mage, "H_20", "H_21"))});
    EXPECT_THAT(names(), SizeIs(2));
    importer.keepBoth();
    EXPECT_THAT(names(), SizeIs(3));
}

TEST_F(Importing, APortraitIsStoredSmallAndABadOneCostsOnlyItself) {
    importWithAvatar(png({1200, 1800}));
    const std::string stored = library.current()->profile.portrait;
    EXPECT_EQ(portraitImage(stored).size(), QSize(256, 256));

    for (const auto& [picture, cause] : {std::pair(png({900, 900}).left(60), "damaged"),
                                         std::pair(png({7000, 7000}), "million pixels")}) {
        importWithAvatar(picture);
        EXPECT_THAT(test::englishLines(importer.imports().at(0).warnings),
                    ElementsAre(HasSubstr(cause)));
        EXPECT_EQ(library.current()->profile.portrait, stored);
    }
}

TEST_F(Importing, AnAnsweredQuestionIsNotAskedAgain) {
    importer.importFiles({optolith});
    ASSERT_THAT(importer.imports().at(0).questions, Contains(hero::Question::Astral));
    importer.answer(library.currentId(), hero::Question::Astral, 30);
    importer.importFiles({levelledUp});
    EXPECT_THAT(importer.imports().at(0).questions, Not(Contains(hero::Question::Astral)));
}

} // namespace
} // namespace alea::app
