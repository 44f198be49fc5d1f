#include "app/common/single_instance.h"
#include "support/qt.h"

#include <QSysInfo>

#include <gmock/gmock.h>

#include <future>

namespace alea::app {
namespace {

using Claim = SingleInstance::Claim;
using namespace std::chrono_literals;

class OneInstance : public testing::Test {
protected:
    /// On a thread of its own, as it would be in a process of its own.
    std::future<Claim> startAgain(const SingleInstance::Request& request = {}) {
        return std::async(std::launch::async, [this, request] {
            return SingleInstance(folder.path()).claim(request, 1min);
        });
    }

    test::TemporaryFolder folder;
};

TEST_F(OneInstance, ASecondStartHandsOverItsRequest) {
    SingleInstance first(folder.path());
    ASSERT_EQ(first.claim({}), Claim::Granted);
    std::optional<SingleInstance::Request> received;
    QObject::connect(&first, &SingleInstance::requested,
                     [&](const auto& request) { received = request; });
    // Longer than a socket's buffer, so that it comes in parts.
    const QStringList words(20'000, "Jördis Möwenflug.json");
    auto second = startAgain({words, "/heroes", "token"});
    ASSERT_TRUE(test::waitUntil([&] { return received.has_value(); }));
    EXPECT_EQ(second.get(), Claim::HandedOver);
    EXPECT_TRUE(received->words == words);
    EXPECT_EQ(received->folder, "/heroes");
    EXPECT_EQ(received->activationToken, "token");
}

TEST_F(OneInstance, AStartTakesOverFromOneThatQuitsWithoutAnswering) {
    std::future<Claim> second;
    {
        SingleInstance first(folder.path());
        ASSERT_EQ(first.claim({}), Claim::Granted);
        second = startAgain();
        EXPECT_EQ(second.wait_for(100ms), std::future_status::timeout);
    }
    EXPECT_EQ(second.get(), Claim::Granted);
}

TEST_F(OneInstance, TheLockOfALivingOwnerHoldsHoweverOldItIs) {
    QLockFile lock(fromPath(folder.path() / "lock"));
    ASSERT_TRUE(lock.tryLock());
    std::filesystem::last_write_time(folder.path() / "lock",
                                     std::filesystem::file_time_type::clock::now() - 24h);
    EXPECT_EQ(SingleInstance(folder.path()).claim({}, 200ms), Claim::Unanswered);
}

TEST_F(OneInstance, ALockWhoseOwnerIsGoneNeverStandsInTheWay) {
    const std::string reusedId = std::to_string(QCoreApplication::applicationPid()) +
                                 "\napp_common_tests\n" +
                                 QSysInfo::machineHostName().toStdString() + '\n';
    for (const std::string& content :
         {std::string(), std::string("4711\nalea\nanother-machine\nf00d\nb007\n"),
          std::string("\xFF garbage"), reusedId}) {
        std::filesystem::permissions(folder.write("lock", content),
                                     std::filesystem::perms::owner_read);
        EXPECT_EQ(SingleInstance(folder.path()).claim({}), Claim::Granted) << content;
    }
}

TEST_F(OneInstance, AnotherDataFolderHasItsOwn) {
    SingleInstance first(folder.path() / "a");
    SingleInstance other(folder.path() / "b");
    EXPECT_EQ(first.claim({}), Claim::Granted);
    EXPECT_EQ(other.claim({}), Claim::Granted);
}

} // namespace
} // namespace alea::app
