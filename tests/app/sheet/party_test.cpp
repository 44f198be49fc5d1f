#include "app/sheet/sheet.h"
#include "app/sheet/table/party_model.h"
#include "engine/hero/new_hero.h"
#include "support/model_tester.h"
#include "support/qt.h"

#include <gmock/gmock.h>

namespace alea::app {
namespace {

using testing::ElementsAre;

/// Three heroes of DSA 5 with every attribute at 12, of whom Cella cannot climb, and the hunter.
class Party : public testing::Test {
protected:
    Party() {
        test::watchModel(model);
        join("Cella", 0);
        sheet.editor().removeTalent("TAL_3");
        join("Alrik", 4);
        join("Bosper", 10);
        party.open("TAL_3");
    }

    void join(const std::string& name, int climbing) {
        hero::Hero hero = hero::newHero(name, dsa::Rules::Dsa5);
        hero.attributes.fill(12);
        sheet.library().add(hero, {[] { return QString("Join"); }});
        sheet.editor().setTalentValue("TAL_3", climbing);
    }

    [[nodiscard]] QStringList column(int column) const { return test::columnOf(model, column); }
    bool enter(int row, int column, const QVariant& value) {
        return model.setData(model.index(row, column), value, Qt::EditRole);
    }

    static mpq_class chanceWith(int value, int modifier = 0) {
        return dsa::odds(dsa::Check{.rules = dsa::Rules::Dsa5,
                                    .attributes = {12, 12, 12},
                                    .value = value,
                                    .modifier = modifier})
            .success()
            .reduced();
    }

    test::Home home;
    Sheet sheet{home.context()};
    PartyController& party = sheet.party();
    PartyModel model{party};
};

TEST_F(Party, ListsTheHeroesOfOneEditionByNameAndLeavesOutWhoLacksTheTalent) {
    EXPECT_THAT(column(PartyModel::Name), ElementsAre("Alrik", "Bosper", "Cella"));
    EXPECT_EQ(column(PartyModel::Verdict).back(), "not learned");
    EXPECT_EQ(party.result().goal, std::nullopt);
    EXPECT_EQ(party.result().allPass.reduced(), chanceWith(10) * chanceWith(4));
    EXPECT_EQ(party.result().anyPasses.reduced(), 1 - (1 - chanceWith(10)) * (1 - chanceWith(4)));
}

TEST_F(Party, ARowsModifierAddsToTheTablesAndMovesNobody) {
    party.setModifier(-1);
    ASSERT_TRUE(enter(1, PartyModel::Modifier, -5));
    EXPECT_EQ(column(PartyModel::Name).at(1), "Bosper");
    EXPECT_EQ(party.result().allPass.reduced(), chanceWith(10, -6) * chanceWith(4, -1));
    EXPECT_FALSE(enter(0, PartyModel::Modifier, 31));
}

TEST_F(Party, TypedDiceAddUpToTheGroupCheckUntilABotch) {
    ASSERT_TRUE(enter(1, PartyModel::Dice, "13 5 5"));
    ASSERT_TRUE(enter(0, PartyModel::Dice, "5 5 5"));
    EXPECT_FALSE(enter(2, PartyModel::Dice, "5 5 5"));
    EXPECT_THAT(column(PartyModel::Verdict), ElementsAre("QS 2", "QS 3", "not learned"));
    EXPECT_EQ(party.result().tally.total, 5);

    enter(1, PartyModel::Dice, "20 20 5");
    EXPECT_EQ(party.result().tally.total, std::nullopt);
    enter(1, PartyModel::Dice, "21 5 5");
    EXPECT_EQ(party.result().tally.rolled, 1);
    EXPECT_THAT(test::refusalOf(*party.result().rows[1].seat.roll), testing::HasSubstr("20"));
}

TEST_F(Party, RollsForAllWhoCountAndForgetsTheDiceWithTheTalent) {
    party.rollForAll();
    EXPECT_EQ(party.result().tally.rolled, 2);
    party.setSubject("TAL_4");
    EXPECT_THAT(column(PartyModel::Dice), ElementsAre("", "", ""));
}

TEST_F(Party, AnAttributeCheckCountsWhoPasses) {
    party.setSubject(dsa::Attribute::Courage);
    party.setGoal(2);
    // Two or three passes at 12 in 20 each.
    EXPECT_EQ(party.result().reachesGoal.reduced(), mpq_class(81, 125));
    party.setGoal(4);
    EXPECT_TRUE(party.result().reachesGoal.isImpossible());
}

TEST_F(Party, AnAbsentHeroDoesNotCountAndIsRemembered) {
    party.setPresent(sheet.library().currentId(), false);
    EXPECT_EQ(party.result().allPass.reduced(), chanceWith(4));
    PartyController later(home.context(), sheet.library());
    later.open("TAL_3");
    EXPECT_EQ(later.result().counted, 1);
}

TEST_F(Party, OtherRulesBringAnotherPartyWithoutTheModifier) {
    party.setSubject(dsa::Attribute::Agility);
    party.setModifier(3);
    sheet.editor().setRules(dsa::Rules::Dsa41);
    EXPECT_THAT(column(PartyModel::Name), ElementsAre("Bosper"));
    EXPECT_EQ(party.result().modifier, 0);
}

TEST_F(Party, OffersAttributesAndEachTalentOnce) {
    EXPECT_EQ(party.choices({}).size(), 8U + 59U);
    EXPECT_EQ(party.choices("mut").front().name, "Courage");
    EXPECT_EQ(party.choices("klett").front().name, "Climbing");
}

TEST_F(Party, RollingForAllKeepsTypedDiceUntilEverybodyHasSome) {
    enter(0, PartyModel::Dice, "20 20 3");
    party.rollForAll();
    EXPECT_EQ(column(PartyModel::Dice).at(0), "20 20 3");
    EXPECT_EQ(party.result().tally.rolled, 2);
    party.rollForAll();
    EXPECT_NE(column(PartyModel::Dice).at(0), "20 20 3");
}

TEST_F(Party, AHeroWhoCannotTryFailsWithoutDice) {
    sheet.editor().setConditions({.fear = 4});
    EXPECT_EQ(column(PartyModel::Verdict).at(1), "Cannot try");
    enter(0, PartyModel::Dice, "2 2 2");
    EXPECT_EQ(party.result().tally.rolled, 2);
    EXPECT_EQ(party.result().tally.passed, 1);
    EXPECT_EQ(party.result().tally.reachesGoal, std::nullopt);
}

TEST_F(Party, AGroupRollIsLoggedOnceAndASecretOneNever) {
    enter(1, PartyModel::Dice, "13 5 5");
    enter(1, PartyModel::Dice, "14 5 5");
    ASSERT_EQ(sheet.hero().log.size(), 1U);
    EXPECT_EQ(sheet.hero().log[0].faces, (std::vector{14, 5, 5}));
    sheet.play().takeBack({sheet.library().currentId(), false, 0});
    EXPECT_EQ(column(PartyModel::Dice).at(1), "");

    party.setSecret(true);
    party.rollForAll();
    EXPECT_EQ(party.result().tally.rolled, 2);
    EXPECT_TRUE(sheet.hero().log.empty());
}

} // namespace
} // namespace alea::app
