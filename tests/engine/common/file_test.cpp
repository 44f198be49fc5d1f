#include "engine/io/file.h"
#include "support/support.h"

#include <gmock/gmock.h>

namespace alea::io {
namespace {

namespace fs = std::filesystem;
using test::refusalOf;
using testing::HasSubstr;

TEST(ReadFile, NamesTheFileAndTheCause) {
    const test::TemporaryFolder folder;
    EXPECT_EQ(refusalOf(readFile(folder.path() / "Märchen held.xml")),
              "Märchen held.xml: There is no such file or folder.");
    EXPECT_THAT(refusalOf(readFile(folder.path())), HasSubstr("not a file"));
}

TEST(ReadFile, TakesTheLimitAndNotAByteMore) {
    const test::TemporaryFolder folder;
    const std::string megabyte(1U << 20U, 'x');
    EXPECT_EQ(refusalOf(readFile(folder.write("fits", megabyte), 1)), "accepted");
    EXPECT_THAT(refusalOf(readFile(folder.write("large", megabyte + 'x'), 1)), HasSubstr("1 MB"));
}

TEST(ReplaceFile, AShortWriteKeepsTheOldFileAndLeavesNoOther) {
    const test::TemporaryFolder folder;
    const fs::path file = folder.write("hero", "old");
    const auto result = [&] {
        const test::FileSizeLimit limit(100);
        return replaceFile(file, std::string(1'000, 'x'));
    }();
    EXPECT_THAT(refusalOf(result), HasSubstr("size limit"));
    EXPECT_EQ(test::contentOf(file), "old");
    EXPECT_EQ(std::distance(fs::directory_iterator(folder.path()), {}), 1);
}

TEST(ReplaceFile, KeepsALinkAndThePermissions) {
    const test::TemporaryFolder folder;
    const fs::path file = folder.write("hero", "old");
    const fs::perms ownerOnly = fs::perms::owner_read | fs::perms::owner_write;
    fs::permissions(file, ownerOnly);
    fs::create_symlink(file, folder.path() / "link");
    ASSERT_TRUE(replaceFile(folder.path() / "link", "new"));
    EXPECT_EQ(test::contentOf(file), "new");
    EXPECT_EQ(fs::status(file).permissions(), ownerOnly);
}

TEST(ReplaceFile, ClearsWhatAKilledWriteLeftAndNothingElse) {
    const test::TemporaryFolder folder;
    const fs::path leftover = folder.write(".alea-4711.tmp", "half");
    const fs::path users = folder.write("alea-notes.tmp", "mine");
    ASSERT_TRUE(replaceFile(folder.path() / "odds.csv", "new"));
    EXPECT_FALSE(fs::exists(leftover));
    EXPECT_TRUE(fs::exists(users));
}

} // namespace
} // namespace alea::io
