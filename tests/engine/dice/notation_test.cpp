#include "engine/dice/formulas.h"
#include "engine/random/generator.h"

#include <gmock/gmock.h>

namespace alea::dice {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

TEST(Notation, FillsInDefaults) {
    expectAlike({{"d", "1d6"},
                 {"2W", "2d6"},
                 {"D%", "1d100"},
                 {"d66", "10*d6+d6"},
                 {"dF", "d3-2"},
                 {"4d6k", "4d6kh1"},
                 {"4d6d", "4d6dl1"},
                 {"d6x", "d6!=6"},
                 {"d6r", "d6ro=1"},
                 {"dFrr", "d{0,1}"},
                 {"4dFdf1cs0", "4dFcs=0f=1"},
                 {"4d6 kh 3", "4d6kh3"},
                 {"d{1..3, 2..4}", "d{1, 2:2, 3:2, 4}"}});
}

TEST(Notation, GivesATouchingConditionToTheModifier) {
    expectAlike({{"2d6!=5", "2d6x5"},
                 {"2d6 != 5", "not 2d6 = 5"},
                 {"2d6! >= 8", "(2d6!) >= 8"},
                 {"4d6kh3>=12", "(4d6kh3) >= 12"},
                 {"2d6min2>=7", "(2d6min2) >= 7"},
                 {"5d10cs>=8 >= 2", "(5d10cs>=8) >= 2"},
                 {"3d6cs>4kh2", "3d6kh2cs>4"}});
}

TEST(Notation, FollowsPrecedenceAndRounding) {
    expectAlike({{"2+3*4", "14"},
                 {"10-3-2", "5"},
                 {"-7/2", "-4"},
                 {"+-+3", "-3"},
                 {"1 or 0 and 0", "1"},
                 {"not 1 = 2", "1"},
                 {"8 ÷ 2 ≥ 4", "1"},
                 {"round(5/2)", "3"},
                 {"round(-5/2)", "-2"},
                 {"ceil(7/-2)", "-3"},
                 {"trunc(-7/2)", "-3"},
                 {"ceil(3*3/2)", "5"},
                 {"floor(d6)", "d6"},
                 {"let r = d6 in r - r", "0"},
                 {"let A = 1 in let a = a + 1 in A", "2"},
                 {"/r [[2d6 [fire] ]] + 1", "2d6+1"}});
}

TEST(Notation, LeavesOutABranchThatCannotBeTaken) {
    expectAlike({{"let r = d6-1 in if(r = 0, 0, 6/r)", "d{0, 6, 3, 2, 1, 1}"},
                 {"if(1, d4, 1/0)", "d4"},
                 {"let r = d2-1 in r = 0 or 1/r = 1", "1"},
                 {"repeat(0, 1/0)", "0"},
                 {"if(0, 10000d100, 5)", "5"}});
}

TEST(Notation, ReadsRoll20) {
    expectAlike({{"2d6r1r2", "2d6rr<=2"},
                 {"2d6r1r6", "2d{2..5}"},
                 {"d6!>5", "d6!>=5"},
                 {"4d6kh3>5", "4d6kh3cs>=5"},
                 {"d20cs>19cf<2", "d20"},
                 {"3d6 > 10", "3d6 > 10"},
                 {"4d6kh3r1", "4d6rr1kh3"},
                 {"{d6, d8}>5", "{d6, d8}cs>=5"}},
                kRoll20);
}

TEST(Notation, FillsInAParameter) {
    EXPECT_EQ(findParameter("let r = d6 in r + (N)d10"), "n");
    EXPECT_EQ(findParameter("5d10cs>=(goal)"), "goal");
    EXPECT_EQ(findParameter("let r = d6 in r"), std::nullopt);
    expectAlike({{"(n)d10cs>=8", "3d10cs>=8"}, {"2d(n)+N", "2d3+3"}, {"5d6kh(n)", "5d6kh3"}},
                {.parameter = Parameter{"n", 3}});
}

TEST(Notation, ReadsAFormulaBack) {
    EXPECT_EQ(parsed("4d6kh3 + 2").reading().english(),
              "(4 dice with 6 sides, keeping the highest 3) plus 2");
    EXPECT_EQ(parsed("d20 >= 15").reading().english(),
              "1 if 1 die with 20 sides is at least 15, otherwise 0");
    EXPECT_NE(parsed("(d4+1)*2").reading(), parsed("d4+1*2").reading());
}

TEST(Notation, NotesLikelySlipsAndTheOtherDialect) {
    EXPECT_THAT(notesOn("3W20"), ElementsAre(HasSubstr("character sheet")));
    EXPECT_THAT(notesOn("1d100x10"), ElementsAre(HasSubstr("write *10")));
    EXPECT_THAT(notesOn("d666"), ElementsAre(HasSubstr("Only d66")));
    EXPECT_THAT(notesOn("2d6d2"), ElementsAre(HasSubstr("always 0")));
    EXPECT_THAT(notesOn("2d6r<2"), ElementsAre(HasSubstr("Roll20 dialect would read")));
    EXPECT_THAT(notesOn("5d10>8", kRoll20), ElementsAre(HasSubstr("standard dialect would read")));
    for (const char* text : {"2d6+3", "4d6kh3", "3d20", "d6!", "3d6 >= 10", "2d6ro<=2", "d6!dl1"}) {
        EXPECT_THAT(notesOn(text), testing::IsEmpty()) << text;
    }
}

TEST(Explosions, StopAtTheDepthAndBoundItsEffect) {
    EXPECT_EQ(oddsOf("d6!", {.depth = 0}).max(), 6);
    EXPECT_EQ(oddsOf("d6!!", {.depth = 100}).max(), 606);
    EXPECT_EQ(evaluated("3d6!", {.depth = 2}).cutOff, Probability(3, 36));
    EXPECT_EQ(evaluated("if(d4 = 1, repeat(2, d6!), 0)", {.depth = 1}).cutOff, Probability(1, 12));
    EXPECT_TRUE(evaluated("3d6xo + 2d6").cutOff.isImpossible());
}

TEST(Rolling, RecordsWhatHappenedToEachDie) {
    Generator generator(3);
    const Roll roll = parsed("1 + 40d6ro1!!kh5").roll(generator).value();
    ASSERT_EQ(roll.terms.size(), 1U);
    const RolledTerm& term = roll.terms[0];
    EXPECT_EQ(term.text, "40d6ro1!!kh5");
    EXPECT_EQ(term.span, (Span{4, 12}));
    EXPECT_EQ(roll.total, term.value + 1);
    EXPECT_EQ(std::ranges::count(term.dice, true, &RolledDie::kept), 5);
    EXPECT_GT(std::ranges::count(term.dice, std::vector<Outcome>{1}, &RolledDie::rerolled), 0);
    for (const RolledDie& die : term.dice) {
        EXPECT_EQ(die.exploded, die.faces[0] == 6);
        EXPECT_EQ(die.value, 6 * (std::ssize(die.faces) - 1) + die.faces.back());
    }
}

TEST(Rolling, StaysWithinItsLimits) {
    Generator generator(1);
    EXPECT_FALSE(parsed("repeat(5, 10000d6)").roll(generator)->complete);
    EXPECT_EQ(parsed("d{1:1000000000000, 2}rr").roll(generator)->total, 2);
    EXPECT_THAT(test::refusalOf(parsed("1/(d1-1)").roll(generator)), HasSubstr("by zero"));
}

} // namespace
} // namespace alea::dice
