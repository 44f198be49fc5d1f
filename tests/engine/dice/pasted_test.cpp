#include "engine/dice/detail/syntax/syntax.h"
#include "engine/dice/formulas.h"
#include "engine/probability/statistics.h"
#include "engine/random/generator.h"

#include <gmock/gmock.h>

namespace alea::dice {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

void expectMeans(const Spellings& means, const ParseOptions& options = {}) {
    for (const auto& [text, mean] : means) {
        EXPECT_EQ(statisticsOf(oddsOf(text, options)).mean, mpq_class(mean)) << text;
    }
}

std::string refusalOn(const std::string& text, const ParseOptions& options = {}) {
    const auto formula = Formula::parse(text, options);
    return formula ? test::refusalOf(formula->evaluate()) : formula.error().english();
}

void expectRefusalsSay(const Spellings& cases, const ParseOptions& options = {}) {
    for (const auto& [text, words] : cases) {
        EXPECT_THAT(refusalOn(text, options), HasSubstr(words)) << text;
    }
}

void expectNotes(const Spellings& cases) {
    for (const auto& [text, words] : cases) {
        EXPECT_THAT(notesOn(text), Contains(HasSubstr(words))) << text;
    }
}

void expectQuietly(const Spellings& spellings) {
    expectAlike(spellings);
    for (const auto& [text, plain] : spellings) {
        EXPECT_THAT(notesOn(text), IsEmpty()) << text;
    }
}

TEST(PastedText, IgnoresCommandsCommentsAndLabels) {
    expectQuietly({{"[[/r 1d6]]", "d6"},
                   {"/r 2d6 # fire", "2d6"},
                   {"!r 1d20+2", "d20+2"},
                   {"/GMROLL 1d20 #2 attacks for 1d6", "d20"},
                   {"[[/roll 1d6 # fire]] + [[/gmroll 1d4]]", "d6+d4"},
                   {"[[1d4]]d[[2*3]]kh[[1+1]]", "(1d4)d6kh2"},
                   {"2d6[fire] + 1d4[cold]", "2d6+d4"},
                   {"max(2d20[luck]kh [level 3], 5[огонь])", "max(2d20kh1, 5)"},
                   {"let r = d6[sword2] in r[again] + r", "2*d6"}});
    expectRefusalsSay({{"6#4d6kh3", "repeat(6, 4d6kh3)"},
                       {"1d6 # fire\n+ 2", "“+” does not belong"},
                       {"/r # nothing", "empty"}});
}

TEST(PastedText, IgnoresOnlyWordsAtTheEndAndSaysSo) {
    expectAlike({{"2W6 + 4 TP", "2d6+4"}, {"2W6+4TP", "2d6+4"}, {"[[d8 cold]] + 1", "d8+1"}});
    expectNotes({{"2W6 + 4 TP", "“TP”"},
                 {"1d8 slashing damage! # 2 hands", "“slashing damage!”"},
                 {"2W6 KK", "“KK” is read as a modifier"}});
    expectRefusalsSay({{"2d6 fire + 3", "“fire + 3”"},
                       {"4d6 keep 3", "“keep 3”"},
                       {"1d8 plus d%", "“plus d%”"},
                       {"d20+2n", "operator"},
                       {"2d20+4kh", "operator"}});
}

TEST(PastedText, TellsWhereTheFormulaProperIs) {
    for (const auto& [text, body] : Spellings{{" /r 2d6 + 1 TP # x", "2d6 + 1"},
                                              {"[[/r 1d6 # fire]]", "1d6"},
                                              {"[[/r 1d6]] + 2", "[[/r 1d6]] + 2"},
                                              {"(2d6)[fire]", "(2d6)"}}) {
        const Span span = detail::parseSyntax(text, {}).body;
        EXPECT_EQ(text.substr(span.start, span.length), body);
    }
}

TEST(PastedText, RefusesOtherSquareBracketsWithAleasSpelling) {
    expectRefusalsSay({{"2d[0..3]", "d{0..3}"},
                       {"1d[2-11]", "d{2..11}"},
                       {"d[-1,0,1]", "d{-1,0,1}"},
                       {"2d[1d4]", "d(1d4)"},
                       {"1d[size]", "sides"},
                       {"1d20+[1d4]+2", "(1d4)"},
                       {"[1d4,1d6]kh1", "{1d4,1d6}"},
                       {"2d6r[<3]", "r<3"},
                       {"4d6kh[3]", "kh3"},
                       {"5d10cs[>7]", "cs>7"},
                       {"[fire] + 5", "follows its value"},
                       {"1d20[bless 1d4]", "holds no dice"},
                       {"1d20 [+2]", "starts with a letter"}});
}

TEST(PastedText, KnowsAnAnyDiceProgram) {
    expectRefusalsSay({{"[highest 1 of 2d20] + 5", "write 2d20kh1 + 5."},
                       {"output 3d6", "write 3d6."},
                       {"output [lowest 2 of 4d6] named \"low\"", "write 4d6kl2."},
                       {"[highest of [explode d8] and d6]>4", "write max(d8!, d6) >4."}});
    for (const char* text : {"output 2d6/2", "output d66", "1@3d6", "X: 3d6 output X",
                             "d4 + [middle 1 of 3d20]", "function: f A:n { result: A }"}) {
        EXPECT_THAT(refusalOn(text), HasSubstr("AnyDice program, which is not")) << text;
    }
    EXPECT_EQ(findParameter("output 3d6"), std::nullopt);
    EXPECT_EQ(findParameter("output + d6"), "output");
}

TEST(PastedText, NotesALabelThatReadsLikePartOfTheRoll) {
    expectNotes({{"2[W]+3", "“[W]” is not part"},
                 {"2d20 [highest 1]", "[highest 1]"},
                 {"[[4d6 [drop lowest]]]", "[drop lowest]"},
                 {"2d6 [x2]", "[x2]"},
                 {"1d20[STR+5]", "[STR+5]"}});
    expectQuietly({{"d8[two-handed] # [drop it", "d8"}});
}

TEST(PastedText, NotesQuotientsThatAreAddedWithoutAPlus) {
    expectNotes({{"repeat(2, 1d6/2)", "rounds down"}, {"{1d6/2, 1d6/2}", "rounds down"}});
}

TEST(PastedText, TellsARuleBooksWordsFromNamesAndConditions) {
    expectNotes({{"1d8+3 or 1d10+3", "join conditions"}, {"2d6 >= 7 and d4", "join conditions"}});
    expectQuietly({{"d2-1 or d6 > 3", "(d2-1) or (d6 > 3)"}});
    expectRefusalsSay({{"4d6-L", "4d6dl1"}, {"4d6 - H", "dh1"}});
    EXPECT_EQ(findParameter("4d6-L"), std::nullopt);
    EXPECT_EQ(findParameter("4d6-level"), "level");
}

TEST(PastedText, DoesNotCountTheDiceOfAnInlineRoll) {
    expectRefusalsSay({{"{[[2d6]]+3}>7", "only one total"}}, kRoll20);
    expectAlike({{"{[[2]]d[[6]]+3}>7", "2d6cs>=4"}}, kRoll20);
}

TEST(PastedText, ReadsRoll20sTargetsAndGroupsOfOne) {
    expectMeans({{"3d6>[[5]]", "1"},
                 {"1d20>[[10+1]]", "1/2"},
                 {"5d10>[[7]]", "2"},
                 {"5d10[skill]>(7)", "2"},
                 {"{1d20+4}>15", "1/2"},
                 {"{2d6+1}>6", "2/3"},
                 {"{2d6!!}>8", "5/18"},
                 {"{1-(3-3d20)}>10f<2", "3/4"}},
                kRoll20);
    expectRefusalsSay({{"5d10>[[1d6]]", "is rolled"},
                       {"{1d20+1d4}>15", "round brackets"},
                       {"{20-1d20}>15", "round brackets"},
                       {"{2*1d20}>15", "round brackets"}},
                      kRoll20);
    expectNotes({{"{1d20+4}>15", "adding 4 to each, counting those that show 15 or more"},
                 {"5d10>[[7]]", "counting those that show 7 or more"}});
    EXPECT_THAT(refusalOn("{1d20+4}cs>15"), Not(HasSubstr("leave out the braces")));
    EXPECT_THAT(refusalOn("{4d6+1}kh3"), Not(HasSubstr("leave out the braces")));
}

TEST(PastedText, ReadsFoundrysCapsWithANote) {
    expectMeans({{"1d6x2=6", "301/72"}, {"2d4x1=4", "195/32"}, {"2d20r1=1kh", "11307/800"}});
    expectAlike({{"3d6r3<3", "3d6ro<3"},
                 {"3d6x27=6", "3d6!"},
                 {"3d6xo0>4", "3d6"},
                 {"2d6x6 = 6", "(2d6!) = 6"},
                 {"2d6ro1>3", "(2d6ro1) > 3"}});
    expectAlike({{"2d6r1>3", "2d6rr1cs>=3"}}, kRoll20);
    expectNotes({{"1d8x3=8", "the 3 caps"}, {"4d6rr2<3", "the 2 caps"}});
    EXPECT_THAT(notesOn("1d8x3=8"), Not(Contains(HasSubstr("To multiply"))));
    EXPECT_TRUE(evaluated("1d8x3=8").cutOff.isImpossible());
    EXPECT_EQ(oddsOf("3d6rr1=1cs=1").max(), 3);
    expectRefusalsSay({{"4d6kh3x1=6", "“kh3” is not supported before"}, {"d6x10001=6", "10000"}});
}

TEST(PastedText, ReadsOtherSpellingsOfDice) {
    expectQuietly({{"3 W 6", "3d6"},
                   {"1 + (d2) d 4", "1+(d2)d4"},
                   {"d00", "d100"},
                   {"4d6s", "4d6"},
                   {"4d6sdkh3", "4d6kh3"},
                   {"4d6sdl1sa", "4d6dl1"},
                   {"1d(12/2)", "d6"},
                   {"d(60+6)", "d{1..66}"},
                   {"d(d{4,6})!", "if(d2 = 1, d4!, d6!)"}});
    expectMeans({{"(1d4)d(1d6)", "45/8"}, {"let s = d4 in 2d(s) - s", "1"}});
    EXPECT_TRUE(parsed("d(d4+1)!").explodes());
    expectRefusalsSay({{"3W 6", "operator"},
                       {"4d6s5", "not supported"},
                       {"4d6cs>3sf1", "“sf”"},
                       {"d(d6-1)", "at least one side"},
                       {"d(d6)!", "Every face"},
                       {"d(d4+1)x6", "never explodes"},
                       {"2d(d6)cs7", "No single die"}});
}

TEST(PastedText, RerollsATotal) {
    expectMeans({{"(4d6kh3)rr<8", "7704/611"}, {"[[2d6]]ro<7", "287/36"}});
    expectAlike({{"(d4+2)rr<4", "(d4+2)rr=3"}, {"(d6)ro1 >= 4", "d6ro1 >= 4"}});
    expectAlike({{"(2d6)rr<4", "(2d6)rr<=4"}}, kRoll20);
    expectRefusalsSay({{"(2d6)rr<13", "never end"},
                       {"(2d6)ro", "needs a condition"},
                       {"(2d6)ro2ro3", "one “ro” or “rr”"},
                       {"(2d6)kh1", "Put “kh” on the dice"}});
}

TEST(PastedText, RecordsEachNewFormWithItsText) {
    Generator generator(1);
    for (const std::string term : {"3 W 6", "(1d4)d(1d6)", "(2d6)rr<10", "{2d20+4}>15"}) {
        const Roll roll = parsed("[[/r " + term + "]]", kRoll20).roll(generator).value();
        EXPECT_EQ(roll.terms.back().text, term);
        EXPECT_EQ(roll.terms.back().span, (Span{5, term.size()}));
        EXPECT_EQ(roll.terms.back().value, roll.total);
    }
}

TEST(PastedText, NotesWhatOtherToolsWorkOutDifferently) {
    expectMeans({{"repeat(1d4,2)", "5"}, {"1d4/2*2", "2"}});
    expectNotes({{"repeat(1d4,2)", "repeat(2, 1d4)"},
                 {"1d4/2*2", "fraction"},
                 {"3*(d6/2+1)", "fraction"},
                 {"d6/2 + 1 - d4/2", "fraction"},
                 {"d(7/2*2)", "fraction"}});
    for (const char* text : {"repeat(2, d4)", "repeat(d4, d6)", "3*d6/2", "d6/2 + 1", "12/2*d6",
                             "floor(d6/2)*2", "ceil(d6/2) + d4/2", "(d6/2 > 1)*5"}) {
        EXPECT_THAT(notesOn(text), IsEmpty()) << text;
    }
}

TEST(PastedText, RefusesAHopelessCountOnlyForATypedSuccess) {
    expectMeans({{"4d4rr1cs>=3f1", "8/3"}, {"{d4, d6}cs4f9", "5/12"}});
    const ParseOptions swept{.parameter = Parameter{"n", 11}};
    expectMeans({{"5d10cs>=(n)", "0"}, {"5d(n-5)cs>=8", "0"}, {"{d4, d6-n}cs>=5", "0"}}, swept);
    expectRefusalsSay({{"(n)d10cs>=11", "No single die"}, {"d10cs>=[[11]]", "No single"}}, swept);
    EXPECT_EQ(findParameter("5d10cs>=(goal+1)"), "goal");
}

TEST(PastedText, SaysWhereTheOtherDialectCanReadIt) {
    expectRefusalsSay({{"4d6>=5f1", "The Roll20 dialect can read"}});
    expectRefusalsSay({{"3d6>=10", "The standard dialect can read"}}, kRoll20);
    for (const char* text : {"2d6+", "6/(d6-1)", "4d6>=7f1", "1d6!<>1"}) {
        EXPECT_THAT(refusalOn(text), Not(HasSubstr("dialect"))) << text;
    }
    EXPECT_THAT(notesOn("4d6>5f1", kRoll20), testing::ElementsAre(Not(HasSubstr("can read"))));
}

TEST(IndependentLets, CostTheSumOfTheirOutcomes) {
    const std::string lets =
        "let a=d20 in let b=d20 in let c=d20 in let e=d20 in let f=d20 in let g=d20 in ";
    const std::string sum = "max(a-12,0)+max(b-13,0)+max(c-14,0)+max(e-9,0)+max(f-9,0)+max(g-9,0)";
    expectMeans({{lets + sum, "283/20"}});
    for (const std::string& body :
         {sum, sum + " <= 7", std::string("if(a*b - (c*c - e) > 2*(f+g), d6, 0)")}) {
        EXPECT_TRUE(parsed(lets + body).evaluate({.allowance = 0.01})) << body;
    }
    expectRefusalsSay({{"let a = 1/(d2-1) in 5", "by zero"}});
}

} // namespace
} // namespace alea::dice
