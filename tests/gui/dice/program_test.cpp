#include "gui/dice/dice_tab_fixture.h"
#include "gui/dice/program/output_list.h"
#include "gui/dice/program/program_edit.h"
#include "support/model_tester.h"

#include <QClipboard>
#include <QCompleter>
#include <QTextBlock>
#include <QXmlStreamReader>

namespace alea::gui {
namespace {

class OnProgramPage : public OnDiceTab {
protected:
    OnProgramPage() { choose("pages", 3); }

    ProgramEdit* editor() { return find<ProgramEdit>("editor"); }
    const Chart& shown() { return find<ChartView>("programChart")->chart(); }
    QAbstractItemModel* outputs() { return find<OutputList>("outputs")->model(); }
    void write(const QString& program) {
        editor()->setPlainText(program);
        settle();
    }
    QStringList marked() {
        QStringList texts;
        for (const QTextEdit::ExtraSelection& mark : editor()->extraSelections()) {
            texts.append(mark.cursor.selectedText());
        }
        return texts;
    }
};

TEST_F(OnDiceTab, TheProgramPageIsBuiltWhenItIsFirstShown) {
    EXPECT_EQ(tab->findChild<ProgramEdit*>(), nullptr);
    choose("pages", 3);
    EXPECT_TRUE(find("editor")->hasFocus());
    EXPECT_FALSE(find("formula")->isVisible());
    EXPECT_THAT(text("programStatus"), says("26 outputs, exact"));
    choose("pages", 0);
    EXPECT_FALSE(find("editor")->isVisible());
    EXPECT_EQ(tile("firstCard").figure, "16.67%");
}

TEST_F(OnProgramPage, AnswersAsOneTypesAndComesBackAtTheNextStart) {
    typeOver("editor", "output 2d6");
    EXPECT_EQ(shown().series.at(0).points.size(), 11);
    choose("programViews", 1);
    EXPECT_EQ(shown().table.cell(10, 1), "2.78%");
    EXPECT_EQ(shown().table.cell(0, 1), "100.00%");
    start();
    EXPECT_TRUE(editor()->isVisible());
    EXPECT_EQ(editor()->toPlainText(), "output 2d6");
}

TEST_F(OnProgramPage, UnderlinesAndExplainsAnError) {
    write("\\ 🎲 \\\noutput 4d6kh3");
    EXPECT_THAT(text("programProblem"), says("line 2, column 8"));
    EXPECT_EQ(marked(), QStringList{"4d6kh3"});
    EXPECT_FALSE(find<QAction>("exportCsv")->isEnabled());
    click("programProblem");
    test::type("d6");
    settle();
    EXPECT_EQ(text("programProblem"), "");
    write("output d6 <= {2}");
    EXPECT_THAT(text("programNotes"), says("AnyDice"));
}

TEST_F(OnProgramPage, IndentsAndMatchesBrackets) {
    typeOver("editor", "if 1 {\noutput 1 named \"}\"\n}");
    EXPECT_EQ(editor()->toPlainText(), "if 1 {\n  output 1 named \"}\"\n}");
    EXPECT_EQ(marked(), (QStringList{"{", "}"}));
    EXPECT_EQ(editor()->extraSelections().at(0).cursor.selectionStart(), 5);
}

TEST_F(OnProgramPage, ColoursACommentAcrossLines) {
    write("\\ one\noutput \\ output 1");
    const auto formats = editor()->document()->lastBlock().layout()->formats();
    ASSERT_EQ(formats.size(), 2);
    EXPECT_EQ(formats[0].length, 8);
    EXPECT_EQ(formats[1].format.fontWeight(), QFont::Bold);
}

TEST_F(OnProgramPage, CompletesACallAndStepsThroughItsArguments) {
    typeOver("editor", "output [w");
    QAbstractItemView* list = editor()->findChild<QCompleter*>()->popup();
    ASSERT_TRUE(list->isVisible());
    QTest::keyClick(list, Qt::Key_Return);
    QTest::keyClicks(editor(), "3d6");
    QTest::keyClick(editor(), Qt::Key_Tab);
    QTest::keyClicks(editor(), "2d6");
    EXPECT_EQ(editor()->toPlainText(), "output [wins of 3d6 against 2d6]");
}

TEST_F(OnProgramPage, EscStopsIt) {
    editor()->setPlainText("loop A over {1..99999} { loop B over {1..99999} {} }");
    QTest::keyClick(editor(), Qt::Key_Escape);
    settle();
    EXPECT_TRUE(find("resume", "programWork")->isVisible());
}

TEST_F(OnProgramPage, TicksChooseWhatIsDrawn) {
    test::watchModel(*outputs());
    write(R"(output d4 named "a" output d6 named "b" output d{} named "c")");
    outputs()->setData(outputs()->index(0, 0), Qt::Unchecked, Qt::CheckStateRole);
    ASSERT_EQ(shown().series.size(), 1);
    EXPECT_EQ(shown().series[0].name, "b");
    find<QAbstractButton>("tickAll")->click();
    EXPECT_EQ(shown().series.size(), 2);
    find<QAbstractButton>("tickAll")->click();
    EXPECT_THAT(text("programFootnote"), says("Tick an output"));
}

TEST_F(OnProgramPage, NamedOutcomesFormBandsWithTheirChancesInTheList) {
    pick("examples", "Powered");
    EXPECT_EQ(shown().series.at(2).kind, ChartSeries::Kind::Band);
    EXPECT_EQ(outputs()->headerData(4, Qt::Horizontal).toString(), "strong hit");
    EXPECT_EQ(outputs()->index(2, 4).data().toString(), "16.67%");
}

TEST_F(OnProgramPage, TheOnlyOutputListsItsOutcomes) {
    QAbstractItemModel* outcomes = find<QTableView>("outcomes")->model();
    test::watchModel(*outcomes);
    write(R"(output d4 labelled "1: fumble")");
    EXPECT_FALSE(find("outputs")->isVisible());
    EXPECT_EQ(text("outcomeSummary"), "Mean 2.50 · deviation 1.12 · 1 to 4");
    EXPECT_EQ(outcomes->index(0, 0).data().toString(), "fumble");
    EXPECT_EQ(outcomes->index(1, 2).data().toString(), "75.00%");
    write("output d4 output d6");
    EXPECT_TRUE(find("outputs")->isVisible());
    EXPECT_FALSE(find("outcomes")->isVisible());
}

TEST_F(OnProgramPage, NamesGetTheirRoomBeforeTheBarsOfBands) {
    pick("examples", "Risk: one");
    const QAbstractItemView* list = find<OutputList>("outputs");
    EXPECT_GE(list->visualRect(outputs()->index(0, 0)).width(), list->sizeHintForColumn(0));
    EXPECT_EQ(outputs()->headerData(2, Qt::Horizontal).toString(), "attacker\nloses two");
}

TEST_F(OnProgramPage, HasALegendWhileTheNamesFit) {
    write(R"(loop N over {1..6} { output Nd6 named "[N]d6" })");
    EXPECT_EQ(shown().series.back().name, "6d6");
    EXPECT_NE(shown().series.back().dashes, shown().series.front().dashes);
    write(R"(loop N over {1..6} { output Nd6 named "The sum of as many as [N] dice" })");
    EXPECT_EQ(shown().series.back().name, "");
}

TEST_F(OnProgramPage, DrawsOddOutputsInEveryView) {
    for (const char* program : {"", "output d{}", "output 1 output -1",
                                "output d{-9223372036854775807, 9223372036854775807} output 0",
                                "loop N over {1, 1} { output N }",
                                "loop N over {1..99} { output -dN labelled \"-1: x\" }"}) {
        write(program);
        for (int view = 0; view < 4; ++view) {
            choose("programViews", view);
            tab->grab();
            const Chart& chart = shown();
            EXPECT_EQ(chart.series.isEmpty(),
                      !text("programFootnote").isEmpty() && chart.table.rows == 0)
                << program;
            for (const ChartSeries& series : chart.series) {
                EXPECT_FALSE(chart.tip(series.points.back().x()).isEmpty()) << program;
            }
        }
    }
}

TEST_F(OnProgramPage, SavesByNameAndAsAFile) {
    const test::TemporaryFolder folder;
    write("output d8");
    pick("saved", "Save this program");
    test::type("Mine\n");
    chooseNextFile(folder.path() / "mine.txt");
    pick("saved", "Save the program as a file");
    EXPECT_EQ(test::contentOf(folder.path() / "mine.txt"), "output d8");
    pick("examples", "A poker");
    start();
    pick("saved", "Mine");
    EXPECT_EQ(editor()->toPlainText(), "output d8");
    chooseNextFile(folder.write("other.txt", "output d10"));
    pick("saved", "Open a program file");
    EXPECT_EQ(shown().series.at(0).points.size(), 10);
    editor()->undo();
    EXPECT_EQ(editor()->toPlainText(), "output d8");
}

TEST_F(OnProgramPage, ExportsNamesAsText) {
    const test::TemporaryFolder folder;
    write(R"(output d2 named "<b>A & B")");
    chooseNextFile(folder.path() / "chart.svg");
    pick("exportButton", "Export the picture as SVG");
    QXmlStreamReader svg(QByteArray::fromStdString(test::contentOf(folder.path() / "chart.svg")));
    QString words;
    while (!svg.atEnd()) {
        words += svg.readNext() == QXmlStreamReader::Characters ? svg.text() : u"";
    }
    EXPECT_FALSE(svg.hasError());
    EXPECT_THAT(words, says("<b>A & B"));
    pick("exportButton", "Copy the table");
    EXPECT_THAT(QApplication::clipboard()->text(), says("<b>A & B\t2\t0.5\t0.5\t1"));
}

TEST_F(OnDiceTab, FormulasOpenAsAProgram) {
    typeOver("formula", "4d6kh3");
    pick("saved", "Open as a program");
    EXPECT_THAT(find<ProgramEdit>("editor")->toPlainText(), says(R"(output formula "4d6kh3")"));
    EXPECT_EQ(find<OutputList>("outputs")->model()->index(0, 2).data().toString(), "12.24");
}

TEST_F(OnDiceTab, APastedProgramIsOfferedItsPageAndArrivesWhole) {
    const QString program = "output 0" + QString(" + 1\n").repeated(5'000) + "output d6";
    EXPECT_FALSE(find("programOffer")->isVisible());
    QApplication::clipboard()->setText(program);
    find<FormulaEdit>("formula")->selectAll();
    find<FormulaEdit>("formula")->paste();
    settle();
    click("programOffer");
    EXPECT_EQ(find<ProgramEdit>("editor")->toPlainText(), program);
    choose("pages", 0);
    EXPECT_EQ(formula(), "2d6");
}

} // namespace
} // namespace alea::gui
