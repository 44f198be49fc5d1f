#include "app/common/text.h"
#include "gui/sheet/sheet_fixture.h"
#include "support/hero_files.h"

#include <QAbstractButton>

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

} // namespace
} // namespace alea::gui
