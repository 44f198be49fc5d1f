#include "app/dice/dice_controllers.h"
#include "app/dice/program/program_examples.h"
#include "app/dice/program/program_text.h"
#include "support/qt.h"

#include <gmock/gmock.h>

#include <fstream>

namespace alea::app {
namespace {

constexpr const char* kEndlessProgram = "loop A over {1..99999} { loop B over {1..99999} {} }";

class Programs : public testing::Test {
protected:
    Programs() { start(); }

    void start() {
        program.reset();
        home.restart();
        program.emplace(home.context());
        settle();
    }
    void settle() {
        ASSERT_TRUE(test::waitUntil([&] { return !program->isWorking(); }));
    }
    SharedProgramPlot plotted(const std::string& text) {
        program->edit(text);
        settle();
        return plotOf(program->report(), program->ticked(), program->view());
    }
    mpq_class chanceInExample(const char* name, std::size_t output, Outcome outcome) {
        for (const program::NamedText& example : programExamples()) {
            if (example.name.contains(name)) {
                return plotted(example.text)
                    ->report->outputs.at(output)
                    .odds.value()
                    .chance(Comparison::Exactly, outcome)
                    .reduced();
            }
        }
        return -1;
    }

    test::Home home;
    std::optional<ProgramController> program;
};

TEST_F(Programs, EveryExampleRunsWithoutANoteInEveryLanguage) {
    for (const char* code : {"en", "de", "pt_BR"}) {
        const test::InLanguage language(code);
        for (const program::NamedText& example : programExamples()) {
            SCOPED_TRACE(example.text);
            EXPECT_FALSE(plotted(example.text)->series.isEmpty());
            EXPECT_EQ(program->error(), std::nullopt);
            EXPECT_THAT(program->report()->notes, testing::IsEmpty());
        }
    }
}

TEST_F(Programs, ExamplesGiveTheKnownOdds) {
    EXPECT_EQ(chanceInExample("one throw", 1, 2), mpq_class(1445, 3888));
    EXPECT_NEAR(chanceInExample("whole battle", 49, 1).get_d(), 0.568, 0.0005);
    EXPECT_EQ(chanceInExample("Yahtzee", 2, 5), mpq_class(347'897, 7'558'272));
    EXPECT_EQ(chanceInExample("Blades", 2, 3), mpq_class(1, 36));
    EXPECT_EQ(chanceInExample("poker", 0, 5), mpq_class(5'108) / 2'598'960);
    EXPECT_EQ(chanceInExample("poker", 0, 6), mpq_class(3'744) / 2'598'960);
    EXPECT_EQ(chanceInExample("poker", 0, 8), mpq_class(40) / 2'598'960);
}

TEST_F(Programs, TheLatestEditWins) {
    program->edit(kEndlessProgram);
    EXPECT_EQ(plotted("output 7")->outputs.at(0)->mean, 7);
}

TEST_F(Programs, ARefusalWaitsForAPauseAndKeepsTheLastAnswer) {
    plotted("output 7");
    int refusals = 0;
    QObject::connect(&*program, &ProgramController::stateChanged,
                     [&] { refusals += program->error() ? 1 : 0; });
    program->edit("output 7 +");
    plotted("output 7 + 1");
    EXPECT_EQ(refusals, 0);
    EXPECT_EQ(plotted("output 7 +")->outputs.at(0)->mean, 8);
    EXPECT_TRUE(program->isStale());
    EXPECT_THAT(program->error().value().english(), testing::HasSubstr("line 1, column 11"));
}

TEST_F(Programs, SlowWorkIsOnDiskAndDoesNotRunAgainAfterADeath) {
    program->edit(kEndlessProgram);
    ASSERT_TRUE(test::waitUntil([&] { return program->isSlow(); }));
    EXPECT_THAT(test::contentOf(home.dataFolder() / "program.json"),
                testing::HasSubstr(kEndlessProgram));
    const auto marker = home.dataFolder() / "program.working";
    ASSERT_TRUE(std::filesystem::exists(marker));
    program.reset();
    std::ofstream(marker).close();
    start();
    EXPECT_TRUE(program->isStopped());
    EXPECT_EQ(program->program().text, kEndlessProgram);
}

TEST_F(Programs, WhatWasTypedOutlastsExamplesAndARestart) {
    plotted("output 1");
    program->open(programExamples().at(1));
    start();
    program->open(programExamples().at(2));
    program->goBack();
    EXPECT_EQ(program->program().text, "output 1");
}

TEST_F(Programs, GoingBackGoesRoundAllThatWasTyped) {
    for (const char* text : {"output 1", "output 2", "output 3"}) {
        program->open(programExamples().at(1));
        plotted(text);
    }
    start();
    for (const char* text : {"output 2", "output 1", "output 3"}) {
        program->goBack();
        EXPECT_EQ(program->program().text, text);
    }
}

TEST_F(Programs, UndoingAnOpeningBringsBackTheName) {
    plotted("output 1");
    program->rename("Mine");
    program->open({"Other", "output 2"});
    plotted("output 1");
    EXPECT_EQ(program->program().name, "Mine");
}

TEST_F(Programs, TicksKeepToTheirOutputsWhileOthersAreAdded) {
    plotted(R"(output 1 named "a" output 2 named "b")");
    program->setTicked({1});
    plotted(R"(output 0 named "new" output 1 named "a" output 2 named "b")");
    EXPECT_THAT(program->ticked(), testing::ElementsAre(0, 2));
}

TEST_F(Programs, OpensAFileInAnyEncodingAndSaysWhyNot) {
    const test::TemporaryFolder folder;
    program->openFile(fromPath(folder.write("old.txt", "output 1\r\nnamed \"W\xFCrfel\"")));
    EXPECT_EQ(program->program(), (program::NamedText{"old", "output 1\nnamed \"Würfel\""}));
    program->openFile(fromPath(folder.path() / "gone.txt"));
    EXPECT_THAT(home.notices(), testing::HasSubstr("gone.txt"));
    EXPECT_EQ(program->program().name, "old");
}

TEST_F(Programs, LoopsMakeCurvesBesideLevelLines) {
    const auto plot = plotted(R"(loop N over {9, 1..8} { output Nd2 named "[N]d2" } output 5)");
    ASSERT_EQ(plot->kind, ProgramPlot::Kind::Curves);
    EXPECT_EQ(plot->series.at(0).name, "Nd2");
    EXPECT_EQ(plot->series.at(0).points.back(), QPointF(9, 13.5));
    EXPECT_EQ(ProgramText::tip(*plot, 2), "2d2: 3.00\noutput 10: 5.00");
}

TEST_F(Programs, OutcomesOfOneNameMakeOneBand) {
    const auto plot =
        plotted(R"(loop N over {3, 4} { output dN labelled "1: low, 2: low, 3: high" })");
    ASSERT_EQ(plot->kind, ProgramPlot::Kind::Bands);
    EXPECT_EQ(plot->bands, (QStringList{"low", "high", "4"}));
    EXPECT_EQ(ProgramText::tip(*plot, 1), "output 2\n4: 25.00%\nhigh: 25.00%\nlow: 50.00%");
}

TEST_F(Programs, SaysWhenNotAllAreDrawn) {
    program->setView(ProgramView::AtLeast);
    const auto plot = plotted("loop N over {1..500} { output d6 + N }");
    EXPECT_EQ(plot->series.size(), ProgramPlot::kMostSeries);
    EXPECT_TRUE(ProgramText::footnote(*plot).contains("40 of 500"));
}

TEST_F(Programs, NamesStayTextInSheets) {
    const auto plot = plotted(R"(output 1 named "=1+1" labelled "1: @a")");
    EXPECT_EQ(ProgramText::chancesSheet(*plot, {}, {}),
              "Output,Outcome,Name,Exactly,At least,At most\n'=1+1,1,'@a,1,1,1\n");
    EXPECT_THAT(ProgramText::statisticsSheet(*plot, {}), testing::HasSubstr("\n'=1+1,1"));
}

} // namespace
} // namespace alea::app
