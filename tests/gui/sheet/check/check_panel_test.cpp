#include "app/sheet/check/check_table.h"
#include "gui/common/charts/chart_view.h"
#include "gui/sheet/check/check_panel.h"

#include <QAbstractButton>
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QScrollArea>
#include <QTest>

#include <gmock/gmock.h>

namespace alea::gui {
namespace {

using dsa::Rules;
using test::type;
using testing::HasSubstr;

struct Form : test::CheckTable {
    explicit Form(Rules rules) : CheckTable(rules), panel(checks, home.context().settings()) {
        test::show(panel, {400, 530});
        panel.focusModifier();
    }

    template <typename T = QWidget>
    T* part(const char* name) const {
        return test::child<T>(panel, name);
    }

    [[nodiscard]] bool shows(const char* name) const { return part(name)->isVisible(); }

    /// What the visible labels of that name say.
    [[nodiscard]] std::string says(const char* name) const {
        QString text;
        for (const QLabel* label : panel.findChildren<QLabel*>(name)) {
            text += label->isVisible() ? label->text() : QString();
        }
        return text.toStdString();
    }

    void click(const char* name) const {
        ASSERT_TRUE(shows(name)) << name;
        part<QAbstractButton>(name)->click();
    }

    void chooseMode(app::CheckMode mode) const {
        emit part<QComboBox>("modes")->activated(static_cast<int>(mode));
    }

    void roll(const QString& faces) const {
        part("faces")->setFocus();
        type(faces + '\n');
    }

    CheckPanel panel;
};

TEST(CheckPanel, ABasicCheckIsTypedAndExplained) {
    const Form form(Rules::Basic);
    EXPECT_EQ(form.says("chance"), "80.30%");
    const Chart& chart = form.part<ChartView>("chart")->chart();
    EXPECT_EQ(chart.series[0].points, (QList<QPointF>{{-1, 0.197}}));
    EXPECT_EQ(chart.series[1].points.size(), 8);
    EXPECT_EQ(chart.series[1].points.back(), QPointF(7, 0.273));

    type("3 17 14\n");
    EXPECT_EQ(form.says("headline"), "Passed, 3 points left");
    EXPECT_EQ(form.part("die1")->accessibleName(), "3 ≤ 12");
    EXPECT_EQ(form.part("die2")->accessibleName(), "17 > 13 costs 4");
    type("\n ");
    EXPECT_EQ(form.hero().log.size(), 3);
}

TEST(CheckPanel, ShowsOnlyTheEditionsControlsAndTerms) {
    const Form basic(Rules::Basic);
    for (const char* name : {"modifier", "optionsFold", "modes", "routine"}) {
        EXPECT_FALSE(basic.shows(name)) << name;
    }
    for (const Rules rules : {Rules::Dsa41, Rules::Dsa5}) {
        const bool five = rules == Rules::Dsa5;
        const Form form(rules);
        form.click("optionsFold");
        for (const char* name : {"shift1", "aptitude", "incompetent"}) {
            EXPECT_EQ(form.shows(name), five) << name;
        }
        type("2\n2 2 2\n");
        EXPECT_THAT(form.says("values"), HasSubstr(five ? "FW" : "TaW"));
        EXPECT_EQ(form.says("modifierWord"), five ? "easier" : "harder");
        EXPECT_EQ(form.says("headline"), five ? "Passed, QS 3" : "Passed, 5 TaP*");
        EXPECT_EQ(form.shows("advance"), five);
    }
}

TEST(CheckPanel, GoesFromTheModifierToASpentFatePointByKeyboard) {
    const Form form(Rules::Dsa5);
    type("-1\n18 17 2\n");
    EXPECT_EQ(form.says("headline"), "Failed, 5 FP short");
    EXPECT_EQ(form.part<QComboBox>("choices")->count(), 7);
    EXPECT_THAT(form.part<QComboBox>("choices")->currentText().toStdString(),
                HasSubstr("re-roll 18, 17"));
    while (QApplication::focusWidget() != form.part("newFaces")) {
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Tab);
        ASSERT_NE(QApplication::focusWidget(), form.part("faces"));
    }
    type("3 4\n");
    EXPECT_EQ(form.says("headline"), "Passed, QS 3");
    EXPECT_EQ(form.hero().fate.current, 2);
    EXPECT_FALSE(form.shows("advance"));

    type("2 2 2\n");
    QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return, Qt::ControlModifier);
    EXPECT_EQ(form.says("headline"), "Passed, QS 4");
    EXPECT_EQ(form.hero().fate.current, 1);
}

TEST(CheckPanel, WalksThroughEachTraitWithRealDice) {
    const Form form(Rules::Dsa5);
    form.click("optionsFold");
    form.click("aptitude");
    form.roll("18 17 2");
    EXPECT_THAT(form.says("reason"), HasSubstr("Aptitude"));
    type("19\n");
    EXPECT_EQ(form.part("die1")->accessibleName(), "18 costs 6 not 19");

    form.click("incompetent");
    EXPECT_THAT(form.says("error"), HasSubstr("cannot have both"));
    EXPECT_FALSE(form.part<QAbstractButton>("incompetent")->isChecked());
    form.click("aptitude");
    form.click("incompetent");
    form.roll("12 13 2");
    EXPECT_FALSE(form.shows("waive"));
    type("20\n");
    EXPECT_EQ(form.hero().log.back().faces, (std::vector{12, 13, 20}));
    EXPECT_EQ(form.hero().fate.current, 3);
}

TEST(CheckPanel, BadInputIsExplainedAndKept) {
    Form form(Rules::Dsa5);
    type("45\n");
    EXPECT_EQ(form.says("error"), "Modifier: enter a number from −30 to 30.");
    EXPECT_EQ(form.checks.form.situation().modifier, 0);

    form.panel.focusModifier();
    type("0\n3 21 4\n");
    EXPECT_EQ(form.says("error"), "A die's face must be from 1 to 20, not 21.");
    EXPECT_EQ(form.part<QLineEdit>("faces")->text(), "3 21 4");
    EXPECT_TRUE(form.hero().log.empty());

    form.panel.focusModifier();
    type("-12");
    EXPECT_THAT(form.says("obstacle"), HasSubstr("cannot be tried"));
    EXPECT_EQ(form.says("chance"), "0.00%");
}

TEST(CheckPanel, SaysWhenNoFatePointIsLeft) {
    Form form(Rules::Dsa5);
    form.change([](hero::Hero& hero) { hero.fate.current = 0; });
    form.roll("18 17 2");
    EXPECT_EQ(form.says("offer"), "No fate point is left.");
    EXPECT_FALSE(form.shows("advance"));
}

TEST(CheckPanel, OffersRoutineWhileItIsAllowed) {
    Form form(Rules::Dsa5);
    type("1");
    EXPECT_FALSE(form.shows("routine"));
    form.change([](hero::Hero& hero) { hero.attributes[0] = 13; });
    form.click("routine");
    EXPECT_EQ(form.says("headline"), "Passed, QS 2");
}

TEST(CheckPanel, TracksACumulativeCheckAndPlaysAnOpposedOne) {
    const Form form(Rules::Dsa5);
    form.chooseMode(app::CheckMode::Cumulative);
    EXPECT_EQ(form.says("chance"), "53.01%");
    form.roll("18 17 2");
    EXPECT_THAT(form.says("derivation"), HasSubstr("−1 from failed tries"));
    EXPECT_NE(form.says("chance"), "53.01%");
    form.click("restart");
    EXPECT_EQ(form.says("chance"), "53.01%");

    form.chooseMode(app::CheckMode::Opposed);
    form.part<QLineEdit>("opponentFaces")->setText("19 19 3");
    form.roll("2 2 2");
    EXPECT_EQ(form.says("headline"), "Won: Passed, QS 3");
}

TEST(CheckPanel, AFreeCheckIsTypedFieldByField) {
    Form form(Rules::Basic);
    form.checks.form.select(app::FreeCheck());
    form.panel.focusModifier();
    type("12\n14\n8\n3\n13 14 8\n");
    EXPECT_EQ(form.says("chance"), "32.19%");
    EXPECT_EQ(form.says("headline"), "Passed, 2 points left");
}

TEST(CheckPanel, ASpellTakesItsOpenAttributeAndItsCost) {
    Form form(Rules::Dsa41);
    form.change([](hero::Hero& hero) {
        hero.talents.front().kind = hero::TalentKind::Spell;
        hero.talents.front().attributes[2].reset();
        hero.astral = {10, 30};
    });
    EXPECT_THAT(form.says("obstacle"), HasSubstr("leaves open"));
    form.panel.focusModifier();
    type("S");
    EXPECT_THAT(form.says("values"), HasSubstr("SGC"));

    form.panel.focusAfterModifier();
    type("8\n2 2 2\n");
    form.click("pay");
    EXPECT_EQ(form.hero().talents.front().cost, 8);
    EXPECT_EQ(form.says("pointsLeft"), "AsP (has 2)");
    EXPECT_EQ(form.says("headline"), "Passed, 7 ZfP*");
    type("2 2 2\n");
    form.click("pay");
    EXPECT_THAT(form.says("error"), HasSubstr("Too few astral points"));
}

TEST(CheckPanel, AClickOnTheCurveSetsTheModifier) {
    const Form form(Rules::Dsa5);
    form.click("moreOddsFold");
    QApplication::processEvents();
    EXPECT_THAT(form.says("gains"), HasSubstr("FW\u00A0+5.63%"));
    const auto* curve = form.part<ChartView>("curve");
    QTest::mouseClick(curve->canvas(), Qt::LeftButton, {}, curve->toPixel({-2, 0.5}));
    EXPECT_EQ(form.says("chance"), "57.35%");
}

TEST(CheckPanel, TheLogIsCopiedAndTakenBack) {
    const Form form(Rules::Dsa5);
    form.roll("3 17 14");
    form.roll("18 17 2");
    form.click("advance");
    form.click("takeBack");
    EXPECT_EQ(form.hero().fate.current, 3);
    form.click("copy");
    EXPECT_THAT(QApplication::clipboard()->text().toStdString(),
                testing::MatchesRegex(
                    "Alrik\n[-0-9]+ [:0-9]+  Climbing: Passed, QS 1 · 3 17 14 against 12/13/14\n"));
}

TEST(CheckPanel, NeedsNoScrollingWithFateAdviceInAnyModeOrLanguage) {
    using enum app::CheckMode;
    Form form(Rules::Dsa5);
    form.change([](hero::Hero& hero) { hero.life = {21, 29}; });
    const auto* scroll = form.part<QScrollArea>("scroll");
    for (const char* code : {"en", "de", "pt_BR"}) {
        const test::InLanguage language(code);
        for (const app::CheckMode mode : {Single, Cumulative, Opposed}) {
            form.chooseMode(mode);
            QTest::qWait(20);
            form.roll("18 17 2");
            QTest::qWait(20);
            EXPECT_EQ(scroll->widget()->size(), scroll->size()) << code << static_cast<int>(mode);
        }
    }
}

} // namespace
} // namespace alea::gui
