#include "app/dice/calculator_fixture.h"
#include "app/dice/files/exporter.h"
#include "app/dice/files/spreadsheet.h"

namespace alea::app {
namespace {

TEST(Spreadsheet, UsersTextStaysText) {
    for (const QString text : {"=1+1", "+2", "-d6", "@home"}) {
        EXPECT_EQ(internal::textCell(oneLine(" \t" + text), {}), "'" + text.toStdString());
    }
    EXPECT_EQ(internal::textCell(oneLine("a,\"b\"\nc"), {}), R"("a,""b"" c")");
    EXPECT_EQ(internal::textCell(oneLine("a;=1"), {}), "\"a;=1\"");
}

TEST(Spreadsheet, HoldsASweepWithGapsForRefusedValues) {
    const auto sheetOf = [](std::vector<dice::Entry> entries) {
        const dice::Scenario scenario{
            {.entries = std::move(entries), .comparison = Comparison::AtLeast, .target = 2},
            true,
            {"n", 0, 1}};
        const auto sweep =
            std::make_shared<const dice::Sweep>(dice::workOutSweep(scenario, {}).value());
        return Spreadsheet::ofSweep({scenario, sweep}, {'\t', ','});
    };
    EXPECT_EQ(sheetOf({{"d2+n"}}),
              "n\tMean\tat least 2\tat least 3\n0\t1,500000\t0,5\t0\n1\t2,500000\t1\t0,5\n");
    EXPECT_EQ(sheetOf({{"d2/n", "A"}, {"1"}}),
              "n\tA (Mean)\tA (at least 2)\t1 (Mean)\t1 (at least 2)\n"
              "0\t\t\t1,000000\t0\n1\t1,500000\t0,5\t1,000000\t0\n");
}

TEST_F(Calculator, HasSheetsOfChancesAndStatistics) {
    dice.openSaved({{.entries = {{"-d2"}}, .target = -1}});
    EXPECT_EQ(Spreadsheet::ofChances(report(), {}),
              "Total,'-d2 (exactly),'-d2 (at least),'-d2 (at most)\n-2,0.5,1,0.5\n-1,0.5,0.5,1\n");
    EXPECT_THAT(Spreadsheet::ofStatistics(report(), {}),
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
