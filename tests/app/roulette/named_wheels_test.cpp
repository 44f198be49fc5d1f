#include "app/roulette/entries_model.h"
#include "app/roulette/list_import.h"
#include "app/roulette/wheel_tables.h"
#include "support/qt.h"

#include <QAbstractItemModelTester>

#include <gmock/gmock.h>

#include <fstream>

namespace alea::app {
namespace {

void fill(NamedWheels& wheels, const char* list) {
    ASSERT_TRUE(wheels.setEntries(roulette::slicesOf(roulette::readList(list)->entries)));
}

TEST(NamedWheels, WheelsHistoryAndChoiceSurviveARestartInMidSpin) {
    test::Home home;
    std::vector<roulette::OwnWheel> before;
    {
        NamedWheels wheels(home.context());
        wheels.addWheel();
        ASSERT_TRUE(wheels.rename(" Raffle "));
        fill(wheels, "Ana\nBruno\nCarla");
        wheels.spin();
        wheels.land();
        wheels.removeWinners();
        wheels.spin();
        EXPECT_EQ(wheels.current().history.size(), 1);
        before = wheels.all();
    }
    home.restart();
    const NamedWheels wheels(home.context());
    EXPECT_EQ(wheels.all(), before);
    EXPECT_EQ(wheels.all().at(1).title, "Raffle");
    EXPECT_EQ(wheels.current().history.size(), 2);
    EXPECT_EQ(wheels.wheel().rays(), 2);
}

TEST(NamedWheels, ADamagedFileComesBackFromItsCopy) {
    test::Home home;
    ASSERT_TRUE(NamedWheels(home.context()).rename("Precious"));
    home.restart();
    std::ofstream(home.dataFolder() / "roulette/wheels.json") << "{\"format\"";
    NamedWheels wheels(home.context());
    EXPECT_NE(wheels.all().front().title, "Precious");
    wheels.spin();
    home.context().notices().accept(QString(home.context().notices().all().back().key));
    EXPECT_EQ(wheels.all().front().title, "Precious");
    EXPECT_FALSE(wheels.isSpinning());
}

TEST(NamedWheels, TypingIsUndoneInOneStepAndKeepsEntriesRemoved) {
    test::Home home;
    NamedWheels wheels(home.context());
    fill(wheels, "a\nb\nc");
    ASSERT_TRUE(wheels.setEntry(1, {.name = "b", .isAbsent = true}));
    const auto before = wheels.entries();
    ASSERT_TRUE(wheels.typeList("a\nb\nc\nd"));
    ASSERT_TRUE(wheels.typeList("a\nb\nc\ndd"));
    EXPECT_THAT(wheels.wheel().weights(), testing::ElementsAre(1, 0, 1, 1));
    wheels.undoStack().undo();
    EXPECT_EQ(wheels.entries(), before);
    wheels.undoStack().redo();
    EXPECT_EQ(wheels.entries().back().name, "dd");
}

TEST(NamedWheels, ARefusedTextStopsTheWheelEvenAfterARestart) {
    test::Home home;
    {
        NamedWheels wheels(home.context());
        ASSERT_TRUE(wheels.typeList("a, 1\nb, 2"));
        ASSERT_FALSE(wheels.typeList("a, 1\nb, 2\nc, x"));
    }
    home.restart();
    NamedWheels wheels(home.context());
    EXPECT_EQ(wheels.current().draft, "a, 1\nb, 2\nc, x");
    EXPECT_THAT(test::refusalOf(wheels.checkReady()), testing::HasSubstr("unfinished"));
    EXPECT_FALSE(wheels.dealTeams(2));
    wheels.discardDraft();
    EXPECT_TRUE(wheels.checkReady());
    EXPECT_EQ(wheels.entries().front().name, "Wolves");
}

TEST(NamedWheels, AMarkOutlivesATypoAndTheOtherMark) {
    test::Home home;
    NamedWheels wheels(home.context());
    fill(wheels, "a\nb");
    EntriesModel model(wheels);
    for (const auto& [column, tick] :
         {std::pair(EntriesModel::Won, Qt::Checked), std::pair(EntriesModel::Name, Qt::Unchecked),
          std::pair(EntriesModel::Name, Qt::Checked)}) {
        ASSERT_TRUE(model.setData(model.index(0, column), tick, Qt::CheckStateRole));
    }
    ASSERT_TRUE(wheels.typeList("ax\nb"));
    ASSERT_TRUE(wheels.typeList("a\nb"));
    EXPECT_THAT(wheels.wheel().weights(), testing::ElementsAre(0, 1));
}

TEST(NamedWheels, UndoTakesBackANewWheelAndNothingElse) {
    test::Home home;
    NamedWheels wheels(home.context());
    fill(wheels, "a\nb");
    const auto before = wheels.all();
    wheels.addWheel();
    wheels.spin();
    wheels.undoStack().undo();
    EXPECT_EQ(wheels.all(), before);
    wheels.undoStack().redo();
    EXPECT_EQ(wheels.current().history.size(), 1);
}

TEST(NamedWheels, AnAutomaticRemovalShowsAtTheNextSpinAndCanBeUndone) {
    test::Home home;
    NamedWheels wheels(home.context());
    fill(wheels, "a\nb\nc\nd");
    ASSERT_TRUE(wheels.setEntry(3, {.name = "d", .isAbsent = true}));
    wheels.setChoices({.removesWinners = true});
    const auto won = [&] {
        return std::ranges::count(wheels.entries(), true, &roulette::Slice::hasWon);
    };
    wheels.spin();
    EXPECT_EQ(won(), 0);
    wheels.land();
    EXPECT_EQ(won(), 1);
    EXPECT_EQ(wheels.wheel().rays(), 3);
    wheels.spin();
    EXPECT_EQ(wheels.wheel().rays(), 2);
    wheels.land();
    wheels.undoStack().undo();
    EXPECT_EQ(won(), 1);
    wheels.putWinnersBack();
    EXPECT_THAT(wheels.wheel().weights(), testing::ElementsAre(1, 1, 1, 0));
}

TEST(NamedWheels, SortsAsPeopleDoAndShufflesWithoutLoss) {
    test::Home home;
    NamedWheels wheels(home.context());
    fill(wheels, "Zoe\nTable 10\nÄnne\nbo\nTable 9");
    wheels.sort();
    const roulette::Slices sorted{{"Änne"}, {"bo"}, {"Table 9"}, {"Table 10"}, {"Zoe"}};
    EXPECT_EQ(wheels.entries(), sorted);
    wheels.shuffle();
    EXPECT_NE(wheels.entries(), sorted);
    EXPECT_THAT(wheels.entries(), testing::UnorderedElementsAreArray(sorted));
}

TEST(NamedWheels, NamesStayTextInExports) {
    test::Home home;
    NamedWheels wheels(home.context());
    ASSERT_TRUE(wheels.setEntries({{"=1+1", 3}, {"Doe, Jane"}, {.name = "Bo", .hasWon = true}}));
    EXPECT_EQ(EntriesModel(wheels).toCsv(),
              "Name,Weight,Chance,Mark\n'=1+1,3,0.75,\n\"Doe, Jane\",1,0.25,\nBo,1,0,has won\n");
    EXPECT_EQ(WheelTables::historyCsv({{"Old"}, {"@me", "2026-12-29T20:15:00+01:00"}}),
              "No.,Winner,Time\n1,Old,\n2,'@me,2026-12-29 20:15:00\n");
}

TEST(ListImport, OnlyOneNameALineNeedsNoPreview) {
    EXPECT_TRUE(ListImport::ofPaste("- Ana\n- Bo").isPlain());
    for (const char* text :
         {"Ana, Bo", "Ana", "Name\nAna\nBo", "a,1\nb,2", "Wolves 3\nBear 1", "a,1\nb,x"}) {
        EXPECT_FALSE(ListImport::ofPaste(text).isPlain()) << text;
    }
}

TEST(ListImport, AFileGivesItsNameToTheWheelAndToARefusal) {
    const test::TemporaryFolder folder;
    EXPECT_EQ(ListImport::ofFile(fromPath(folder.write("Swamp.txt", "a\nb")))->title(), "Swamp");
    EXPECT_THAT(
        test::refusalOf(ListImport::ofFile(fromPath(folder.write("bad.txt", "{\"a\": 1}")))),
        testing::ContainsRegex("bad.txt.*JSON"));
}

TEST(NamedWheels, ThereIsAlwaysAWheel) {
    test::Home home;
    NamedWheels wheels(home.context());
    wheels.copyWheel();
    wheels.deleteWheel();
    wheels.deleteWheel();
    EXPECT_EQ(wheels.all().size(), 1);
    EXPECT_FALSE(wheels.deleteEntries({0, 1, 2, 3, 4, 5}));
    EXPECT_EQ(wheels.entries().size(), 7);
}

TEST(EntriesModel, ShowsExactChancesAndRefusesBadEdits) {
    test::Home home;
    NamedWheels wheels(home.context());
    EntriesModel model(wheels);
    const QAbstractItemModelTester tester(&model,
                                          QAbstractItemModelTester::FailureReportingMode::Fatal);
    std::string refusal;
    QObject::connect(&model, &EntriesModel::refused,
                     [&](const Message& why) { refusal = why.english(); });

    fill(wheels, "a, 1\nb, 1");
    EXPECT_TRUE(model.setData(model.index(1, EntriesModel::Weight), 5, Qt::EditRole));
    EXPECT_EQ(model.index(0, EntriesModel::Chance).data(), "16.67%");
    EXPECT_TRUE(
        model.setData(model.index(0, EntriesModel::Name), Qt::Unchecked, Qt::CheckStateRole));
    EXPECT_EQ(model.index(0, EntriesModel::Chance).data(), "absent");

    const auto before = wheels.entries();
    EXPECT_FALSE(model.setData(model.index(1, EntriesModel::Weight), 1000001, Qt::EditRole));
    EXPECT_THAT(refusal, testing::HasSubstr("1000001"));
    EXPECT_FALSE(model.setData(model.index(1, EntriesModel::Name), " ", Qt::EditRole));
    EXPECT_FALSE(
        model.setData(model.index(1, EntriesModel::Name), Qt::Unchecked, Qt::CheckStateRole));
    EXPECT_THAT(refusal, testing::HasSubstr("last entry"));
    EXPECT_EQ(wheels.entries(), before);
}

TEST(NamedWheels, AChangeCanBeUndoneAfterALookAtAnotherWheel) {
    test::Home home;
    NamedWheels wheels(home.context());
    const roulette::Slices before = wheels.entries();
    wheels.addWheel();
    wheels.select(0);
    fill(wheels, "Ana\nBruno");
    wheels.select(1);
    wheels.undoStack().undo();
    EXPECT_EQ(wheels.currentIndex(), 0);
    EXPECT_EQ(wheels.entries(), before);
}

} // namespace
} // namespace alea::app
