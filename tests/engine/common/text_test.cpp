#include "engine/text/detail/catalogue.h"
#include "engine/text/numbers.h"
#include "support/support.h"

#include <gtest/gtest.h>

namespace alea::test {
namespace {

TEST(Message, FillsInArgumentsCountsAndNestedMessages) {
    const Message dice(ALEA_PLURAL("test", "%n dice", "%n die"));
    const Template sentence = ALEA_TEXT("test", "%2 rolls %1: 50% of %3");
    EXPECT_EQ(Message(sentence, {dice.withCount(1), "Alrik", -4}).english(),
              "Alrik rolls 1 die: 50% of -4");
    EXPECT_EQ(dice.withCount(0).english(), "0 dice");
}

TEST(Message, LeavesPlaceholdersInUsersTextAlone) {
    EXPECT_EQ(Message(ALEA_TEXT("test", "%1 and %2"), {"%2 %n", "x"}).english(), "%2 %n and x");
}

TEST(Numbers, ReadsSignsAndSpacesAndNoOctal) {
    const Message what(ALEA_TEXT("test", "Dice"));
    EXPECT_EQ(parseInteger(what, " +010 ", {-20, 20}), 10);
    EXPECT_EQ(parseInteger(what, "−7", {-20, 20}), -7);
}

TEST(Numbers, RefusalsNameTheRange) {
    const Message what(ALEA_TEXT("test", "Dice"));
    EXPECT_EQ(refusalOf(parseInteger(what, "9", {1, 8})), "Dice must be from 1 to 8, not 9.");
    for (const std::string text : {"", "2.5", "0x3", "+-3", "3 4", "99999999999999999999"}) {
        EXPECT_EQ(refusalOf(parseInteger(what, text, {1, 8})),
                  "Dice must be a whole number from 1 to 8, not “" + text + "”.");
    }
}

} // namespace
} // namespace alea::test
