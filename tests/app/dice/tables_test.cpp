#include "app/dice/calculator_fixture.h"
#include "app/dice/files/exporter.h"
#include "app/dice/files/spreadsheet.h"
#include "app/dice/sweep_model.h"

#include <QAbstractItemModelTester>

namespace alea::app {
namespace {

Result<dice::Sweep> sweepOf(const dice::SweepInputs& inputs) {
    return dice::workOutSweep(inputs, dice::kDefaultDepth, {});
}

TEST(Sweep, GivesTheChanceOfEachTargetAtEachValue) {
    SweepModel model;
    const QAbstractItemModelTester tester(&model,
                                          QAbstractItemModelTester::FailureReportingMode::Fatal);
    model.setSweep(std::make_shared<const dice::Sweep>(sweepOf({}).value()));
    EXPECT_EQ(model.rowCount(), 12);
    EXPECT_EQ(model.headerData(1, Qt::Vertical, Qt::DisplayRole).toString().trimmed(), "n = 2");
    EXPECT_EQ(model.headerData(1, Qt::Horizontal, Qt::DisplayRole).toString(), "≥ 1");
    EXPECT_EQ(model.index(1, 0).data().toString(), "0.6");
    EXPECT_EQ(model.index(1, 1).data().toString(), "51.00%");
    EXPECT_NEAR(model.index(1, 1).data(SweepModel::kShareRole).toDouble(), 0.51, 1e-12);
    model.setSweep(nullptr);
    EXPECT_EQ(model.columnCount(), 0);
}

TEST(Sweep, SpreadsItsTargetsOverAWideRange) {
    const dice::Sweep sweep = sweepOf({.formula = "(k)d100", .from = 10, .to = 1}).value();
    EXPECT_EQ(sweep.rows.front().value, 10);
    EXPECT_LE(sweep.targets.size(), dice::kMaxSweepTargets);
    EXPECT_EQ(sweep.targets.at(1) - sweep.targets.at(0), 20);
}

TEST(Sweep, SaysWhatIsWrong) {
    using testing::HasSubstr;
    EXPECT_THAT(test::refusalOf(sweepOf({.formula = "2d6"})), HasSubstr("name such as n"));
    EXPECT_THAT(test::refusalOf(sweepOf({.to = 101})), HasSubstr("up to 100 values"));
    EXPECT_THAT(test::refusalOf(sweepOf({.formula = "d6/(n-3)"})), HasSubstr("With n = 3"));
}

TEST(Spreadsheet, UsersTextStaysText) {
    for (const QString text : {"=1+1", "+2", "-d6", "@home"}) {
        EXPECT_EQ(internal::textCell(oneLine(" \t" + text), {}), "'" + text.toStdString());
    }
    EXPECT_EQ(internal::textCell(oneLine("a,\"b\"\nc"), {}), R"("a,""b"" c")");
    EXPECT_EQ(internal::textCell(oneLine("a;=1"), {}), "\"a;=1\"");
}

TEST(Spreadsheet, HoldsASweep) {
    EXPECT_EQ(sweepSheet(sweepOf({.formula = "d2+n", .from = -1, .to = 0}).value(), {'\t', ','}),
              "n\tMean\tat least 1\tat least 2\n-1\t0,500000\t0,5\t0\n0\t1,500000\t1\t0,5\n");
}

TEST_F(Calculator, HasSheetsOfChancesAndStatistics) {
    dice.open({.entries = {{"-d2"}}, .target = -1});
    EXPECT_EQ(chancesSheet(report(), {}),
              "Total,'-d2 (exactly),'-d2 (at least),'-d2 (at most)\n-2,0.5,1,0.5\n-1,0.5,0.5,1\n");
    EXPECT_THAT(statisticsSheet(report(), {}),
                testing::EndsWith("\n'-d2,-1.500000,0.500000,-2,-2,-2,-1,exactly −1,0.5\n"));
}

TEST(Exporter, AFailureBecomesANoticeThatNamesTheFile) {
    const test::TemporaryFolder folder;
    test::Home home;
    const Notices& notices = home.context().notices();
    Exporter exporter(home.context());
    exporter.writeFile(fromPath(folder.write("plain", "") / "odds.csv"),
                       [](const dice::Control&) { return "1"; });
    ASSERT_TRUE(test::waitUntil([&] { return !exporter.isWorking(); }));
    ASSERT_EQ(notices.all().size(), 1U);
    EXPECT_TRUE(notices.all().front().text().contains("odds.csv"));
}

} // namespace
} // namespace alea::app
