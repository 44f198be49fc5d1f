#include "support/cli.h"

#include <gmock/gmock.h>

namespace alea::test {
namespace {

using testing::HasSubstr;

TEST(CommandLine, HelpListsEveryCommand) {
    const CliResult result = runCli({"--help"});
    EXPECT_EQ(result.status, 0);
    for (const char* command : {"sum", "dice", "check", "hero", "roulette"}) {
        EXPECT_THAT(result.output, HasSubstr(command));
    }
}

TEST(CommandLine, RefusesWhatItDoesNotKnow) {
    for (const char* line : {"", "juggle", "sum --nonsense", "sum 3", "sum -- 3", "dice d6 --x"}) {
        const CliResult result = runCli(wordsOf(line));
        EXPECT_EQ(result.status, 2) << line;
        EXPECT_EQ(result.output, "") << line;
        EXPECT_THAT(result.errors, HasSubstr("alea-cli: ")) << line;
    }
}

TEST(CommandLine, OnlyAnOptionThatRepeatsMayBeGivenTwice) {
    const std::string check = "check --rules 5 --trait clumsy";
    const CliResult listed = runCli(wordsOf(check + ",aptitude 12 13 14 7"));
    ASSERT_EQ(listed.status, 0) << listed.errors;
    EXPECT_EQ(runCli(wordsOf(check + " --trait aptitude 12 13 14 7")).output, listed.output);
    EXPECT_NE(runCli(wordsOf(check + " 12 13 14 7")).output, listed.output);
    EXPECT_EQ(runCli(wordsOf("sum --dice 2 --dice 3")).status, 2);
}

} // namespace
} // namespace alea::test
