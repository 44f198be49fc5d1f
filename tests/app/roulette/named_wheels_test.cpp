#include "app/roulette/entries_model.h"
#include "app/roulette/named_wheels.h"
#include "support/qt.h"

#include <QAbstractItemModelTester>

#include <gmock/gmock.h>

#include <fstream>

namespace alea::app {
namespace {

TEST(NamedWheels, WheelsHistoryAndChoiceSurviveARestartInMidSpin) {
    test::Home home;
    std::vector<roulette::NamedWheel> before;
    {
        NamedWheels wheels(home.context());
        wheels.addWheel();
        ASSERT_TRUE(wheels.rename(" Raffle "));
        ASSERT_TRUE(wheels.setList("Ana\nBruno\nCarla", false));
        wheels.spin();
        wheels.land();
        ASSERT_TRUE(wheels.removeWinner());
        wheels.spin();
        EXPECT_EQ(wheels.history().size(), 1);
        before = wheels.all();
    }
    home.restart();
    const NamedWheels wheels(home.context());
    EXPECT_EQ(wheels.all(), before);
    EXPECT_EQ(wheels.all().at(1).title, "Raffle");
    EXPECT_EQ(wheels.history().size(), 2);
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
    ASSERT_TRUE(wheels.setList("a\nb\nc", false));
    ASSERT_TRUE(wheels.setEntry(1, {"b", 1, true}));
    const auto before = wheels.entries();
    ASSERT_TRUE(wheels.setList("a\nb\nc\nd", true));
    ASSERT_TRUE(wheels.setList("a\nb\nc\ndd", true));
    EXPECT_THAT(wheels.wheel().weights(), testing::ElementsAre(1, 0, 1, 1));
    wheels.undoStack().undo();
    EXPECT_EQ(wheels.entries(), before);
    wheels.undoStack().redo();
    EXPECT_EQ(wheels.entries().back().name, "dd");
}

TEST(NamedWheels, AListBecomesAWheelNamedAfterItsFile) {
    test::Home home;
    NamedWheels wheels(home.context());
    const test::TemporaryFolder folder;
    const QString good = fromPath(folder.write("Swamp.txt", "1-3 Wolves\n4 Bandits\n"));
    ASSERT_TRUE(wheels.openList(good));
    ASSERT_TRUE(wheels.openList(good));
    EXPECT_EQ(wheels.all().back().title, "Swamp 2");
    EXPECT_THAT(wheels.wheel().weights(), testing::ElementsAre(3, 1));

    EXPECT_THAT(test::refusalOf(wheels.openList(fromPath(folder.write("bad.csv", "a,1\nb,x")))),
                testing::ContainsRegex("bad.csv.*Line 2"));
    EXPECT_EQ(wheels.all().size(), 3);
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

    ASSERT_TRUE(wheels.setList("a, 1\nb, 1", false));
    EXPECT_TRUE(model.setData(model.index(1, EntriesModel::Weight), 5, Qt::EditRole));
    EXPECT_EQ(model.index(0, EntriesModel::Chance).data(), "16.67%  (1 of 6)");
    EXPECT_TRUE(
        model.setData(model.index(0, EntriesModel::Name), Qt::Unchecked, Qt::CheckStateRole));
    EXPECT_EQ(model.index(0, EntriesModel::Chance).data(), "removed");

    const auto before = wheels.entries();
    EXPECT_FALSE(model.setData(model.index(1, EntriesModel::Weight), 1001, Qt::EditRole));
    EXPECT_THAT(refusal, testing::HasSubstr("1001"));
    EXPECT_FALSE(model.setData(model.index(1, EntriesModel::Name), " ", Qt::EditRole));
    EXPECT_FALSE(
        model.setData(model.index(1, EntriesModel::Name), Qt::Unchecked, Qt::CheckStateRole));
    EXPECT_THAT(refusal, testing::HasSubstr("last entry"));
    EXPECT_EQ(wheels.entries(), before);
}

TEST(NamedWheels, APasteCanBeUndoneAfterALookAtAnotherWheel) {
    test::Home home;
    NamedWheels wheels(home.context());
    const NamedWheels::Entries before = wheels.entries();
    ASSERT_TRUE(wheels.setList("Ana\nBruno", false));
    wheels.addWheel();
    wheels.undoStack().undo();
    EXPECT_EQ(wheels.currentIndex(), 0);
    EXPECT_EQ(wheels.entries(), before);
}

} // namespace
} // namespace alea::app
