#include "gui/common/controls/number_box.h"
#include "gui/sheet/sheet_fixture.h"

namespace alea::gui {
namespace {

using testing::HasSubstr;

class HeroPage : public SheetFixture {
protected:
    std::string tip() {
        return entries().currentIndex().data(Qt::ToolTipRole).toString().toStdString();
    }
    QString chips() { return find("addCondition").accessibleDescription(); }
};

TEST_F(HeroPage, OpensOnTheHuntersClimbingAndJudgesTypedDice) {
    EXPECT_EQ(heroName(), "Hunter");
    EXPECT_EQ(label("chance"), "80.30%");
    EXPECT_FALSE(find("life").isVisible());
    enter("\n3 17 14\n");
    EXPECT_THAT(inSight(), HasSubstr("3 points left"));
}

TEST_F(HeroPage, FromATalentsNameToASpentFatePointByKeyboardAlone) {
    playBy(dsa::Rules::Dsa5);
    ASSERT_EQ(field("fate"), "3/3");
    press(Qt::Key_F, Qt::ControlModifier);
    enter("sinnes\n-2\n19 18 2\n");
    EXPECT_THAT(inSight(), HasSubstr("Perception"));
    EXPECT_THAT(label("headline").toStdString(), HasSubstr("Failed"));

    press(Qt::Key_Return, Qt::ControlModifier);
    EXPECT_EQ(field("fate"), "2/3");
    undo();
    EXPECT_EQ(field("fate"), "3/3");
    redo();
    EXPECT_EQ(field("fate"), "2/3");
    click("rest");
    click("refillFate");
    EXPECT_EQ(field("fate"), "3/3");
}

TEST_F(HeroPage, ArrowsInTheSearchWalkTheTableAndTheCheckFollows) {
    enter("lore");
    press(Qt::Key_Down);
    EXPECT_EQ(label("chance"), "69.00%");
    press(Qt::Key_Escape);
    EXPECT_EQ(currentName(), "Animal Lore");
    EXPECT_EQ(field("search"), "");
}

TEST_F(HeroPage, AnAttributeIsCheckedByAClickOrByItsName) {
    click("attributeCheck7");
    EXPECT_EQ(label("chance"), "70.00%");
    EXPECT_FALSE(entries().selectionModel()->hasSelection());
    typeInto("search", "charisma\n");
    EXPECT_EQ(label("chance"), "50.00%");
    clickCell(entries(), 1, 0);
    EXPECT_EQ(label("chance"), "80.30%");
}

TEST_F(HeroPage, ANumberOutOfRangeNamesTheRangeAndChangesNothing) {
    toggleEditing();
    typeInto("attribute0", "35\n");
    EXPECT_THAT(inSight(), HasSubstr("from 1 to 30"));
    EXPECT_EQ(find<NumberBox>("attribute0").value(), 12);

    typeInto("entries", "55\n");
    EXPECT_THAT(inSight(), HasSubstr("from 0 to 50"));
    EXPECT_EQ(label("chance"), "80.30%");
    EXPECT_FALSE(find<QAction>("undoAction").isEnabled());

    enter("5\n");
    EXPECT_EQ(entries().model()->index(1, 0).data(Qt::EditRole), "5");
    EXPECT_THAT(inSight(), testing::Not(HasSubstr("from 0 to 50")));
}

TEST_F(HeroPage, TypingOnATalentSetsTheModifierAndNotItsValue) {
    playBy(dsa::Rules::Dsa5);
    typeInto("entries", "+2\n");
    EXPECT_EQ(find<NumberBox>("modifier").value(), 2);
    typeInto("entries", "3 17 14\n");
    EXPECT_EQ(label("headline"), "Passed, QS 2");
    EXPECT_EQ(currentValue(), "7");
}

TEST_F(HeroPage, WhileEditingEnterMovesDownTheColumn) {
    toggleEditing();
    typeInto("entries", "21\n9\n");
    press(Qt::Key_Escape);
    EXPECT_EQ(currentName(), "Swimming");
    EXPECT_EQ(entries().model()->index(1, 0).data(Qt::EditRole), "21");
    EXPECT_EQ(entries().model()->index(2, 0).data(Qt::EditRole), "9");
}

TEST_F(HeroPage, PinningWithNothingSelectedDoesNothing) {
    entries().clearSelection();
    press(Qt::Key_D, Qt::ControlModifier);
    EXPECT_FALSE(find<QAction>("undoAction").isEnabled());
}

TEST_F(HeroPage, TypingMinusSevenSubtractsAndPainFollows) {
    playBy(dsa::Rules::Dsa5);
    const QString unhurt = label("chance");
    typeInto("life", "28/28\n");
    typeInto("life", "-7\n");
    EXPECT_EQ(field("life"), "21/28");
    EXPECT_EQ(chips(), "Pain\u00A0I");
    EXPECT_NE(label("chance"), unhurt);

    typeInto("life", "40\n");
    EXPECT_THAT(inSight(), HasSubstr("28"));
    press(Qt::Key_Escape);
    EXPECT_EQ(field("life"), "21/28");
    undo();
    EXPECT_EQ(field("life"), "28/28");
    EXPECT_EQ(label("chance"), unhurt);
}

TEST_F(HeroPage, ConditionsAndTemporaryChangesAreChips) {
    playBy(dsa::Rules::Dsa5);
    click("addCondition");
    find("fear").findChildren<QAbstractButton*>().at(2)->click();
    typeInto("temporary5", "-2\n");
    EXPECT_EQ(chips(), "Fear\u00A0II, AGI\u00A0−2");
    EXPECT_EQ(find("attributeCheck5").accessibleName(), "Agility 11");
    click("clearChanges");
    EXPECT_EQ(chips(), "Fear\u00A0II");
}

TEST_F(HeroPage, ManyChipsLeaveTheDerivedValuesTheirRoom) {
    playBy(dsa::Rules::Dsa5);
    click("addCondition");
    find("fear").findChildren<QAbstractButton*>().at(2)->click();
    for (const char* attribute : {"temporary1", "temporary2", "temporary3", "temporary5"}) {
        typeInto(attribute, "-2\n");
    }
    QApplication::processEvents();
    EXPECT_LT(find("chips").width(), find("chips").sizeHint().width());
    EXPECT_GE(find("derived").width(), find("derived").sizeHint().width());
}

TEST_F(HeroPage, EncumbranceWeighsOnClimbingUnderTheOlderEdition) {
    playBy(dsa::Rules::Dsa41);
    const QString free = label("chance");
    click("addCondition");
    typeInto("armourValue", "2\n");
    EXPECT_EQ(chips(), "BE 2");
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
    EXPECT_EQ(currentName(), "Knife throwing");
    EXPECT_THAT(tip(), HasSubstr("DEX/DEX/DEX"));

    press(Qt::Key_E, Qt::ControlModifier);
    typeInto("specialisations", "Axes; ;Daggers\n");
    EXPECT_THAT(tip(), HasSubstr("Axes; Daggers"));

    press(Qt::Key_D, Qt::ControlModifier);
    EXPECT_EQ(entries().model()->index(1, 0).data(), "Knife throwing");
    entries().setFocus();
    press(Qt::Key_Delete);
    EXPECT_EQ(currentName(), "Knife throwing");
    toggleEditing();
    entries().setFocus();
    press(Qt::Key_Delete);
    EXPECT_EQ(entries().model()->index(0, 0).data(), "Physical");
}

TEST_F(HeroPage, AKnownSpellBringsItsAttributesAndTheAstralPoints) {
    playBy(dsa::Rules::Dsa5);
    EXPECT_FALSE(find("astral").isVisible());
    press(Qt::Key_T, Qt::ControlModifier);
    click("saveTalent");
    EXPECT_THAT(inSight(), HasSubstr("needs a name"));
    find<QLineEdit>("talentName").setText("Ignifaxius");
    click("saveTalent");
    EXPECT_THAT(tip(), HasSubstr("COU/SGC/CHA"));
    EXPECT_TRUE(find("astral").isVisible());
}

TEST_F(HeroPage, SavingAnUntouchedFormChangesNothing) {
    press(Qt::Key_E, Qt::ControlModifier);
    EXPECT_EQ(field("talentName"), "Climbing");
    click("saveTalent");
    EXPECT_FALSE(find<QAction>("undoAction").isEnabled());
}

TEST_F(HeroPage, AChangeOfRulesThatWouldLoseAValueAsksFirst) {
    playBy(dsa::Rules::Dsa41);
    toggleEditing();
    typeInto("entries", "-3\n");
    test::answerNextDialog([](QWidget& dialog) { dialog.close(); });
    playBy(dsa::Rules::Dsa5);
    EXPECT_EQ(entries().model()->index(1, 0).data(Qt::EditRole), "−3");
}

TEST_F(HeroPage, NewFacesInTheFirstFieldAreNotThrownAway) {
    playBy(dsa::Rules::Dsa5);
    typeInto("faces", "19 18 2\n3 4");
    press(Qt::Key_Return, Qt::ControlModifier);
    EXPECT_EQ(find("die1").accessibleName().section(' ', 0, 0), "3");
    EXPECT_EQ(find("die2").accessibleName().section(' ', 0, 0), "4");
}

TEST_F(HeroPage, ARefusalOutlivesTheEditorOfItsCell) {
    toggleEditing();
    typeInto("entries", "99\n");
    press(Qt::Key_Escape);
    QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    const test::InLanguage german("de");
    EXPECT_THAT(inSight(), HasSubstr("zwischen 0 und 50"));
}

} // namespace
} // namespace alea::gui
