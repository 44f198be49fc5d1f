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

} // namespace
} // namespace alea::test
