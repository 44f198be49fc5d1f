#include "app/common/text.h"
#include "app/sheet/sheet.h"
#include "gui/common/charts/chart_view.h"
#include "gui/sheet/combat/weapon_card.h"
#include "gui/sheet/sheet_fixture.h"
#include "support/hero_files.h"

#include <QAbstractButton>
#include <QAccessible>

namespace alea::gui {
namespace {

using testing::HasSubstr;
using testing::Not;

class CombatFixture : public SheetFixture {
protected:
    void open(const char* fixture) {
        tab->importFiles({app::fromPath(test::heroFixturePath(fixture))});
        tab->setFocus();
        press(Qt::Key_Escape);
        control(Qt::Key_B);
    }

    static void control(Qt::Key key) { press(key, Qt::ControlModifier); }
    QString button(const char* name) { return find<QAbstractButton>(name).text(); }

    /// Types into the card that has just opened, and saves it.
    void fillCard(const QString& keys) {
        ASSERT_NE(QApplication::activePopupWidget(), nullptr);
        enter(keys + '\n');
        ASSERT_EQ(QApplication::activePopupWidget(), nullptr);
        tab->activateWindow();
        ASSERT_TRUE(QTest::qWaitForWindowActive(tab.get()));
    }

    void addWolves() {
        press(Qt::Key_F, Qt::ControlModifier | Qt::ShiftModifier);
        fillCard("Wolf\t2");
    }

    QString lifeOf(const QString& name) {
        for (const QLineEdit* each : tab->findChildren<QLineEdit*>("memberLife")) {
            if (each->isVisible() && each->accessibleName().endsWith(name)) {
                return each->text();
            }
        }
        return {};
    }
};

TEST_F(CombatFixture, AHeroUnderTheBasicRulesShowsNoneOfIt) {
    control(Qt::Key_B);
    EXPECT_EQ(tab->findChild<QWidget*>("strikeDice"), nullptr);
    open("optolith_fighter.json");
    EXPECT_TRUE(find("strikeDice").hasFocus());
    undo();
    EXPECT_FALSE(find("strikeDice").isVisible());
    EXPECT_TRUE(find("faces").isVisible());
    control(Qt::Key_G);
    EXPECT_FALSE(find("tableSwitch").isVisible());
}

TEST_F(CombatFixture, FromAttackToAppliedDamageNeedsNoMouse) {
    open("optolith_fighter.json");
    addWolves();
    control(Qt::Key_B);
    const QRect dice = find("strikeDice").geometry();
    press(Qt::Key_PageDown);
    press(Qt::Key_Down);
    enter("-1\n");
    EXPECT_EQ(label("strikeSummary"), "AT 11 against defence 7, RS 1");
    enter("6\n15\n4\n");
    EXPECT_EQ(label("strikeHeadline"), "A hit: 9 damage");
    EXPECT_EQ(find("strikeDice").geometry(), dice);
    enter("\n");
    EXPECT_EQ(lifeOf("Wolf 2"), "21/30");
    EXPECT_TRUE(test::waitUntil([this] { return label("duelAnswer").endsWith('%'); }));

    restart();
    EXPECT_EQ(lifeOf("Wolf 2"), "21/30");
}

TEST_F(CombatFixture, ABadFaceIsExplainedAndStaysToBeCorrected) {
    open("optolith_fighter.json");
    enter("21\n");
    EXPECT_THAT(inSight(), HasSubstr("from 1 to 20"));
    enter("19\n");
    EXPECT_EQ(label("strikeHeadline"), "A miss");
    control(Qt::Key_Return);
    EXPECT_EQ(field("fate"), "2/3");
}

TEST_F(CombatFixture, AFoeIsNotAddedWithAnotherNumberThanWasTyped) {
    open("optolith_fighter.json");
    press(Qt::Key_F, Qt::ControlModifier | Qt::ShiftModifier);
    enter("Dragon\t\t2000\t");
    click("saveFoe");
    EXPECT_THAT(inSight(), HasSubstr("from 1 to 999"));
    EXPECT_EQ(lifeOf("Dragon"), "");
    find("foeLife").setFocus(Qt::TabFocusReason);
    fillCard("200");
    EXPECT_EQ(lifeOf("Dragon"), "200/200");
}

TEST_F(CombatFixture, AShieldRaisesTheParryAndPainLowersIt) {
    open("optolith_fighter.json");
    click("arm4value1");
    EXPECT_EQ(button("arm0value1"), "9");
    EXPECT_EQ(label("strikeTitle"), "Shield parry");
    control(Qt::Key_H);
    enter("9\n\n");
    EXPECT_EQ(field("life"), "23/31");
    EXPECT_EQ(button("arm0value1"), "8");
    undo();
    EXPECT_EQ(field("life"), "31/31");
}

TEST_F(CombatFixture, AWeaponComesFromTheTablesAndIsFoundByTheSearch) {
    open("optolith_fighter.json");
    control(Qt::Key_T);
    find<QLineEdit>("weaponName").setText("Rabenschnabel");
    EXPECT_EQ(field("weaponDamage"), "1d6+4");
    fillCard("");
    EXPECT_THAT(inSight(), HasSubstr("Rabenschnabel · in hand"));
    control(Qt::Key_F);
    enter("kurzb -2\n");
    EXPECT_EQ(label("strikeSummary"), "FK 10 against defence 3, RS 1");
    EXPECT_TRUE(find("strikeDice").hasFocus());
}

TEST(WeaponCard, ANewNameLeavesTheNumbersAlone) {
    test::Home home;
    app::Sheet sheet(home.context());
    sheet.importer().importFiles({app::fromPath(test::heroFixturePath("optolith_fighter.json"))});
    WeaponCard card(sheet.library(), combat::armsOf(sheet.hero()).front().place, nullptr);
    test::child<QLineEdit>(card, "weaponName")->setText("Dolch");
    EXPECT_EQ(test::child<QLineEdit>(card, "weaponDamage")->text(), "1d6+4");
}

TEST_F(CombatFixture, ASplitIsAskedOnlyWhereTheFileLeavesItOpen) {
    open("helden_fighter.xml");
    EXPECT_THAT(inSight(), Not(HasSubstr("shares")));
    click("arm1value0");
    EXPECT_THAT(inSight(), HasSubstr("Dolche is 6"));
    click("answer");
    fillCard("5");
    EXPECT_EQ(button("arm1value0"), "12");
    EXPECT_THAT(inSight(), Not(HasSubstr("shares")));
}

TEST_F(CombatFixture, ATalentThatTheHeroLacksIsAddedFromThePage) {
    open("helden_fighter.xml");
    click("arm4value0");
    EXPECT_EQ(button("arm4value0"), "?");
    click("answer");
    enter("\n");
    EXPECT_NE(button("arm4value0"), "?");
    EXPECT_TRUE(find("strikeDice").hasFocus());
}

TEST_F(CombatFixture, TheTableRunsTheFightAndJudgesTheEncounter) {
    open("optolith_fighter.json");
    control(Qt::Key_G);
    control(Qt::Key_B);
    addWolves();
    const QAbstractItemModel& grid = *find<QTableView>("grid").model();
    ASSERT_TRUE(test::waitUntil([&] { return grid.index(1, 1).data().toString().endsWith('%'); }));
    control(Qt::Key_I);
    const auto* title = test::child<QLabel>(find("TablePage"), "strikeTitle");
    QStringList turns;
    for (int turn = 0; turn < 3; ++turn) {
        turns << title->text();
        control(Qt::Key_J);
    }
    EXPECT_THAT(turns, testing::UnorderedElementsAre("Rondriane", "Wolf 1", "Wolf 2"));
    EXPECT_THAT(inSight(), HasSubstr("round 2"));
    undo();
    EXPECT_THAT(inSight(), HasSubstr("round 1"));
}

TEST_F(CombatFixture, AtTheTableAFoeParriesAndTakesTheHitThatAPlayerCallsOut) {
    open("helden_fighter.xml");
    control(Qt::Key_G);
    control(Qt::Key_B);
    addWolves();
    control(Qt::Key_B);
    control(Qt::Key_Down);
    control(Qt::Key_R);
    enter("15\n");
    EXPECT_THAT(inSight(), HasSubstr("The defence fails"));
    control(Qt::Key_H);
    enter("9\n");
    EXPECT_THAT(inSight(), HasSubstr("Wolf 1: 30 → 22, 1 wound"));
    enter("\n");
    EXPECT_EQ(lifeOf("Wolf 1"), "22/30");
}

TEST_F(CombatFixture, WhatKeepsARollFromBeingMadeStandsInTheVerdictsPlace) {
    open("optolith_fighter.json");
    enter("-14\n");
    EXPECT_EQ(label("consequences"), "The attack cannot be tried: its value falls below 1.");
}

TEST_F(CombatFixture, TheDamageOfOneAttackIsATableOnRequest) {
    open("optolith_fighter.json");
    find("oddsSwitch").findChildren<QAbstractButton*>().at(1)->click();
    click("duelTable");
    const auto& chart = find<ChartView>("duelChart");
    EXPECT_TRUE(chart.showsTable());
    // No damage is 43/80 at AT 14 against a defence of 7.
    EXPECT_EQ(chart.chart().table.cell(0, 1), "53.75%");
}

TEST_F(CombatFixture, AWidePageHasTheFightBesideTheWeaponsAndTheLog) {
    open("optolith_fighter.json");
    EXPECT_EQ(find("fight").x(), 0);
    EXPECT_FALSE(find("combatLog").isVisible());
    const int attributes = find("attributes").width();
    tab->resize(1920, 1000);
    ASSERT_TRUE(test::waitUntil([this] { return find("combatLog").isVisible(); }));
    EXPECT_TRUE(test::waitUntil([this] { return find("fight").y() == 0; }));
    EXPECT_LT(find("search").width(), 500);
    EXPECT_EQ(find("attributes").width(), attributes);
}

TEST_F(CombatFixture, EveryControlAndTheVerdictHaveAName) {
    const auto expectNames = [](const QWidget& root) {
        for (QWidget* each : root.findChildren<QWidget*>()) {
            if (each->isVisible() && (each->focusPolicy() & Qt::TabFocus) != 0 &&
                each->focusProxy() == nullptr) {
                const QString name =
                    QAccessible::queryAccessibleInterface(each)->text(QAccessible::Name);
                EXPECT_FALSE(name.isEmpty() && each->accessibleName().isEmpty())
                    << each->metaObject()->className() << ' ' << qPrintable(each->objectName());
            }
        }
    };
    open("helden_fighter.xml");
    addWolves();
    control(Qt::Key_B);
    enter("19\n");
    EXPECT_EQ(find("strikeVerdict").accessibleName(), "A miss");
    EXPECT_TRUE(find("strikeDice").accessibleDescription().startsWith("A miss"));
    expectNames(*tab);
    control(Qt::Key_G);
    expectNames(*tab);
    press(Qt::Key_F, Qt::ControlModifier | Qt::ShiftModifier);
    expectNames(*QApplication::activePopupWidget());
    press(Qt::Key_Escape);
}

} // namespace
} // namespace alea::gui
