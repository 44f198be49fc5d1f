// The two programs as a user starts them, each in a process of its own.
#include "engine/dice/setup.h"
#include "support/hero_files.h"
#include "support/qt.h"

#include <QCoreApplication>
#include <QDir>
#include <QProcess>

#include <gmock/gmock.h>
#include <sys/resource.h>

#include <list>

namespace alea {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

#ifdef __SANITIZE_ADDRESS__
constexpr bool kCanLimitMemory = false;
#else
constexpr bool kCanLimitMemory = true;
#endif

class Programs : public testing::Test {
protected:
    /// `kilobytes` is as for `ulimit -v`.
    void start(QProcess& process, const QString& program, const QStringList& words,
               rlim_t kilobytes = 0) {
        auto environment = QProcessEnvironment::systemEnvironment();
        for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME"}) {
            environment.insert(variable, app::fromPath(home.path()));
        }
        environment.insert("XDG_RUNTIME_DIR", app::fromPath(logins.emplace_back().path()));
        process.setProcessEnvironment(environment);
        process.setChildProcessModifier([kilobytes] {
            if (const rlimit limit{kilobytes * 1024, kilobytes * 1024}; kilobytes > 0) {
                ::setrlimit(RLIMIT_AS, &limit);
            }
        });
        process.start(QCoreApplication::applicationDirPath() + '/' + program, words);
        ASSERT_TRUE(process.waitForStarted());
    }

    /// -1 for a crash.
    static int statusOf(QProcess& process) {
        EXPECT_TRUE(process.waitForFinished(300'000));
        return process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1;
    }

    /// The settings are first written from the event loop.
    void waitForWindow() {
        ASSERT_TRUE(test::waitUntil([&] { return fs::exists(folder / "settings.ini"); }));
    }

    [[nodiscard]] std::string storedHeroes() const {
        std::string all;
        for (const QFileInfo& file : QDir(folder / "heroes").entryInfoList({"*.alea"})) {
            all += test::contentOf(file.filesystemFilePath());
        }
        return all;
    }

    test::TemporaryFolder home;
    fs::path folder = home.path() / "alea";
    /// Each start has a runtime folder of its own, as one over ssh has.
    std::list<test::TemporaryFolder> logins;
    QProcess first;
    QProcess second;
};

TEST_F(Programs, AHeroOpenedWhileAleaRunsIsSavedByTheRunningOne) {
    start(first, "alea", {"-platform", "offscreen", "-style", "fusion"});
    waitForWindow();
    second.setWorkingDirectory(app::fromPath(test::heroFixturePath("")));
    start(second, "alea", {"optolith.json", "--lang", "pt"});
    EXPECT_EQ(statusOf(second), 0);
    first.terminate();
    EXPECT_EQ(statusOf(first), 0);
    EXPECT_THAT(storedHeroes(), HasSubstr("Jördis Möwenflug"));
}

TEST_F(Programs, AStartAfterAKillSaves) {
    start(first, "alea", {});
    waitForWindow();
    first.kill();
    ASSERT_EQ(statusOf(first), -1);
    start(second, "alea", {app::fromPath(test::heroFixturePath("optolith.json"))});
    EXPECT_TRUE(test::waitUntil([&] { return storedHeroes().contains("Jördis Möwenflug"); }));
    second.terminate();
    EXPECT_EQ(statusOf(second), 0);
}

TEST_F(Programs, FourLargeFormulasAreAnsweredOrRefusedUnderAMemoryLimit) {
    if (!kCanLimitMemory) {
        GTEST_SKIP() << "ASan reserves terabytes";
    }
    const dice::Setup setup{.entries = std::vector<dice::Entry>(4, {"3000d100"})};
    QSettings(app::fromPath(folder / "settings.ini"), QSettings::IniFormat)
        .setValue("dice/setup", QString::fromStdString(dice::writeSetups({&setup, 1})));
    start(first, "alea", {"--tab", "dice"}, 2'000'000);
    const fs::path marker = folder / "dice.working";
    ASSERT_TRUE(test::waitUntil([&] { return fs::exists(marker); }));
    EXPECT_TRUE(test::waitUntil([&] { return !fs::exists(marker); }));
    first.terminate();
    EXPECT_EQ(statusOf(first), 0);
}

TEST_F(Programs, TheCommandLineStreamsWeightsAndRefusesWhatDoesNotFit) {
    if (!kCanLimitMemory) {
        GTEST_SKIP() << "ASan reserves terabytes";
    }
    // The weights take 90 MB, and their digits 180 MB.
    constexpr rlim_t kKilobytes = 250'000;
    first.setStandardOutputFile(QProcess::nullDevice());
    start(first, "alea-cli", {"dice", "--json", "1000d100"}, kKilobytes);
    EXPECT_EQ(statusOf(first), 0);
    start(second, "alea-cli", {"dice", "1200d100", "--versus", "1200d100"}, kKilobytes);
    EXPECT_EQ(statusOf(second), 2);
    EXPECT_THAT(second.readAllStandardError().toStdString(), HasSubstr("not enough memory"));
}

} // namespace
} // namespace alea
