#include "gui/common/controls/number_box.h"
#include "gui/sheet/sheet_fixture.h"

namespace alea::gui {
namespace {

using app::TalentModel;
using testing::HasSubstr;
using testing::Not;

using HeroPage = SheetFixture;

TEST_F(HeroPage, OpensOnTheHuntersClimbingAndJudgesTypedDice) {
    EXPECT_EQ(heroName(), "Hunter");
    EXPECT_EQ(label("chance"), "80.30%");
    EXPECT_FALSE(find("evening").isVisible());
    enter("\n3 17 14\n");
    EXPECT_THAT(inSight(), HasSubstr("3 points left"));
}

TEST_F(HeroPage, FromATalentsNameToASpentFatePointByKeyboardAlone) {
    playBy(dsa::Rules::Dsa5);
    ASSERT_EQ(field("fate"), "3 / 3");
    press(Qt::Key_F, Qt::ControlModifier);
    enter("sinnes\n-2\n19 18 2\n");
    EXPECT_THAT(inSight(), HasSubstr("Perception"));
    EXPECT_THAT(label("headline").toStdString(), HasSubstr("Failed"));

    press(Qt::Key_Return, Qt::ControlModifier);
    EXPECT_EQ(field("fate"), "2 / 3");
    undo();
    EXPECT_EQ(field("fate"), "3 / 3");
    redo();
    EXPECT_EQ(field("fate"), "2 / 3");
    click("newEvening");
    EXPECT_EQ(field("fate"), "3 / 3");
}

TEST_F(HeroPage, ArrowsInTheSearchWalkTheTableAndTheCheckFollows) {
    enter("lore");
    ASSERT_EQ(talents().model()->rowCount(), 2);
    press(Qt::Key_Down);
    EXPECT_EQ(label("chance"), talentColumn(TalentModel::Chance).at(1));
    press(Qt::Key_Escape);
    EXPECT_EQ(talents().currentIndex().data().toString(), "Animal Lore");
    EXPECT_GT(talents().model()->rowCount(), 2);
}

TEST_F(HeroPage, AnAttributeIsCheckedByAClickOrByItsName) {
    click("attributeCheck7");
    EXPECT_EQ(label("chance"), "70.00%");
    EXPECT_FALSE(talents().selectionModel()->hasSelection());
    typeInto("search", "charisma\n");
    EXPECT_EQ(label("chance"), "50.00%");
    clickCell(talents(), 0, TalentModel::Name);
    EXPECT_EQ(label("chance"), "80.30%");
}

TEST_F(HeroPage, ANumberOutOfRangeNamesTheRangeAndChangesNothing) {
    typeInto("attribute0", "35\n");
    EXPECT_THAT(inSight(), HasSubstr("from 1 to 30"));
    EXPECT_EQ(find<NumberBox>("attribute0").value(), 12);

    typeInto("talents", "55\n");
    EXPECT_THAT(inSight(), HasSubstr("from 0 to 50"));
    EXPECT_EQ(label("chance"), "80.30%");
    EXPECT_FALSE(find<QAction>("undoAction").isEnabled());
}

TEST_F(HeroPage, AValueIsTypedStraightIntoTheTable) {
    typeInto("talents", "21\n");
    EXPECT_EQ(label("chance"), "100.00%");
    undo();
    EXPECT_EQ(talentColumn(TalentModel::Value).front(), "7");
}

TEST_F(HeroPage, TypingMinusSevenSubtractsAndPainFollows) {
    playBy(dsa::Rules::Dsa5);
    const QString unhurt = label("chance");
    typeInto("life", "28\n-7\n");
    EXPECT_EQ(field("life"), "21 / 28");
    EXPECT_EQ(label("conditionsSummary"), "Pain\u00A0I");
    EXPECT_NE(label("chance"), unhurt);

    enter("40\n");
    EXPECT_THAT(inSight(), HasSubstr("28"));
    press(Qt::Key_Escape);
    EXPECT_EQ(field("life"), "21 / 28");
    undo();
    EXPECT_EQ(field("life"), "28 / 28");
    EXPECT_EQ(label("chance"), unhurt);
}

TEST_F(HeroPage, ConditionsAndTemporaryChangesStayInSightWhenFoldedAway) {
    playBy(dsa::Rules::Dsa5);
    click("conditionsFold");
    choose("fear", 2);
    typeInto("temporary5", "-2\n");
    click("conditionsFold");
    EXPECT_THAT(inSight(), HasSubstr("Fear\u00A0II, AGI\u00A0−2"));
    EXPECT_THAT(inSight(), HasSubstr("now 11"));

    playBy(dsa::Rules::Basic);
    EXPECT_THAT(inSight(), Not(HasSubstr("Fear")));
    click("conditionsFold");
    click("clearChanges");
    EXPECT_EQ(label("chance"), "80.30%");
}

TEST_F(HeroPage, EncumbranceWeighsOnClimbingUnderTheOlderEdition) {
    playBy(dsa::Rules::Dsa41);
    const QString free = label("chance");
    click("conditionsFold");
    typeInto("armourValue", "2\n");
    EXPECT_EQ(label("conditionsSummary"), "BE 2");
    EXPECT_NE(label("chance"), free);
}

TEST_F(HeroPage, ATalentThatWasNotFoundIsAddedEditedPinnedAndRemoved) {
    playBy(dsa::Rules::Dsa5);
    typeInto("search", "Knife throwing");
    press(Qt::Key_T, Qt::ControlModifier);
    for (const char* box : {"firstAttribute", "secondAttribute", "thirdAttribute"}) {
        choose(box, static_cast<int>(dsa::Attribute::Dexterity));
    }
    typeInto("talentValue", "5\n");
    EXPECT_EQ(talents().currentIndex().data().toString(), "Knife throwing");
    EXPECT_EQ(talentColumn(TalentModel::Check).back(), "DEX/DEX/DEX");

    press(Qt::Key_E, Qt::ControlModifier);
    typeInto("specialisations", "Axes; ;Daggers\n");
    EXPECT_THAT(talents().currentIndex().data(Qt::ToolTipRole).toString().toStdString(),
                HasSubstr("Axes; Daggers"));

    press(Qt::Key_D, Qt::ControlModifier);
    EXPECT_EQ(talentColumn(TalentModel::Name).at(1), "Knife throwing");
    talents().setFocus();
    press(Qt::Key_Delete);
    EXPECT_EQ(talents().model()->rowCount(), 59);
}

TEST_F(HeroPage, AKnownSpellBringsItsAttributesAndTheAstralPoints) {
    playBy(dsa::Rules::Dsa5);
    EXPECT_FALSE(find("astral").isVisible());
    click("addTalent");
    click("saveTalent");
    EXPECT_THAT(inSight(), HasSubstr("needs a name"));
    find<QLineEdit>("talentName").setText("Ignifaxius");
    click("saveTalent");
    EXPECT_EQ(talentColumn(TalentModel::Check).back(), "COU/SGC/CHA");
    EXPECT_TRUE(find("astral").isVisible());
}

TEST_F(HeroPage, SavingAnUntouchedFormChangesNothing) {
    click("editTalent");
    EXPECT_EQ(field("talentName"), "Climbing");
    click("saveTalent");
    EXPECT_FALSE(find<QAction>("undoAction").isEnabled());
}

TEST_F(HeroPage, AChangeOfRulesThatWouldLoseAValueAsksFirst) {
    playBy(dsa::Rules::Dsa41);
    typeInto("talents", "-3\n");
    test::answerNextDialog([](QWidget& dialog) { dialog.close(); });
    playBy(dsa::Rules::Dsa5);
    EXPECT_EQ(find<QComboBox>("rules").currentText(), "DSA 4.1");
}

TEST_F(HeroPage, NewFacesInTheFirstFieldAreNotThrownAway) {
    playBy(dsa::Rules::Dsa5);
    typeInto("faces", "19 18 2\n3 4");
    press(Qt::Key_Return, Qt::ControlModifier);
    EXPECT_EQ(find("die1").accessibleName().section(' ', 0, 0), "3");
    EXPECT_EQ(find("die2").accessibleName().section(' ', 0, 0), "4");
}

TEST_F(HeroPage, ARefusalOutlivesTheEditorOfItsCell) {
    typeInto("talents", "99\n");
    press(Qt::Key_Escape);
    QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    const test::InLanguage german("de");
    EXPECT_THAT(inSight(), HasSubstr("0 bis 50"));
}

} // namespace
} // namespace alea::gui
