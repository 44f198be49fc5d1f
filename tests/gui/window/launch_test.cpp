#include "gui/window/launch.h"
#include "support/qt.h"

#include <gmock/gmock.h>

namespace alea::gui {
namespace {

TEST(Launch, ReadsFilesAndOptionsInAnyOrder) {
    const auto launch = readCommandLine({"alea", "a.xml", "--tab", "dice", "b c.json",
                                         "--lang=pt_BR", "--seed", "18446744073709551615"});
    ASSERT_TRUE(launch);
    EXPECT_EQ(launch->files, (QStringList{"a.xml", "b c.json"}));
    EXPECT_EQ(launch->page, Page::Dice);
    EXPECT_EQ(launch->language, "pt_BR");
    EXPECT_EQ(launch->seed, UINT64_MAX);
}

TEST(Launch, ARefusalNamesWhatIsAllowed) {
    for (const auto& [word, hint] : {std::pair{"--tab=cards", "roulette, dice or sheet"},
                                     {"--lang=fr", "en, pt_BR or de"},
                                     {"--seed=-1", "from 0 to"},
                                     {"--frobnicate", "--help"}}) {
        const auto launch = readCommandLine({"alea", word});
        ASSERT_FALSE(launch) << word;
        EXPECT_EQ(launch.error().status, 2);
        EXPECT_THAT(launch.error().text.toStdString(), testing::HasSubstr(hint));
    }
}

TEST(Launch, HelpIsNoError) {
    const auto launch = readCommandLine({"alea", "--help"});
    ASSERT_FALSE(launch);
    EXPECT_EQ(launch.error().status, 0);
    EXPECT_TRUE(launch.error().text.contains("--seed"));
}

TEST(Launch, TakesALanguageByAnyOfItsLocales) {
    for (const auto& [locale, code] : {std::pair{"pt", "pt_BR"},
                                       {"pt-PT", "pt_BR"},
                                       {"de_AT", "de"},
                                       {"de_CH.UTF-8", "de"},
                                       {"DE", "de"},
                                       {"en_GB", "en"}}) {
        EXPECT_EQ(readCommandLine({"alea", "--lang", locale}).value().language, code) << locale;
    }
}

TEST(Launch, LeavesQtsOwnOptionsToQt) {
    const auto launch =
        readCommandLine({"alea", "-platform", "offscreen", "a.xml", "-style=fusion", "-reverse",
                         "--qwindowtitle", "Table", "-geometry", "+0+0"});
    ASSERT_TRUE(launch);
    EXPECT_EQ(launch->files, QStringList{"a.xml"});
}

} // namespace
} // namespace alea::gui
