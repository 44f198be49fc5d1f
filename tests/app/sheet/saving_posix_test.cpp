#include "app/sheet/sheet.h"
#include "engine/hero/hero_file.h"
#include "support/hero_files.h"
#include "support/qt.h"

#include <gmock/gmock.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <fstream>
#include <thread>

namespace alea::app {
namespace {

using testing::HasSubstr;

class Saving : public testing::Test {
protected:
    Saving() {
        sheet.emplace(home.context());
        sheet->editor().rename("Alrik");
        home.context().storage().flush();
    }

    void restart() {
        sheet.reset();
        home.restart();
        sheet.emplace(home.context());
    }

    [[nodiscard]] std::filesystem::path file() {
        return home.dataFolder() / toPath(sheet->library().currentId());
    }
    [[nodiscard]] std::string savedName() {
        return hero::readHero(test::contentOf(file())).value().name;
    }

    /// Runs `work` in a copy of this process, which it must not outlive, and gives the copy's id.
    static pid_t inAnotherProcess(const std::function<void()>& work) {
        const pid_t child = ::fork();
        if (child == 0) {
            work();
            ::_exit(1);
        }
        return child;
    }

    static int signalThatEnded(pid_t child) {
        int status = 0;
        ::waitpid(child, &status, 0);
        return WIFSIGNALED(status) ? WTERMSIG(status) : 0;
    }

    test::Home home;
    std::optional<Sheet> sheet;
};

TEST_F(Saving, AnEditIsSavedByItself) {
    sheet->editor().rename("Bosper");
    EXPECT_TRUE(test::waitUntil([&] { return savedName() == "Bosper"; }));
}

TEST_F(Saving, ARestartFindsEverything) {
    sheet->editor().create(dsa::Rules::Dsa41);
    sheet->library().removeCurrent({});
    sheet->editor().create(dsa::Rules::Dsa5);
    ASSERT_TRUE(
        sheet->play().changePoints(sheet->library().currentId(), hero::Pool::Life, "21/29"));
    sheet->editor().toggleFavourite("TAL_10");
    sheet->checks().form.select("TAL_10");
    ASSERT_TRUE(sheet->checks().roller.roll("3 17 14"));
    const hero::Hero before = sheet->hero();
    ASSERT_EQ(before.log.size(), 1U);

    restart();
    EXPECT_EQ(sheet->library().ids().size(), 2U);
    EXPECT_EQ(sheet->hero(), before);
    EXPECT_EQ(sheet->checks().form.subject(), Subject("TAL_10"));

    sheet->checks().form.select(dsa::Attribute::Agility);
    restart();
    EXPECT_EQ(sheet->checks().form.subject(), Subject(dsa::Attribute::Agility));
}

TEST_F(Saving, AnUndoneDeletionIsOnDiskAgain) {
    sheet->library().removeCurrent({});
    home.context().storage().flush();
    sheet->library().undoStack().undo();
    restart();
    EXPECT_EQ(sheet->library().ids().size(), 1U);
    EXPECT_EQ(sheet->hero().name, "Alrik");
}

TEST_F(Saving, ASaveCutShortKeepsTheOldFileAndTheEdit) {
    sheet->editor().rename("Bosper");
    {
        const test::FileSizeLimit limit(200);
        EXPECT_FALSE(home.context().storage().flush());
    }
    EXPECT_THAT(home.notices(), HasSubstr("Saving failed. Hero “Bosper”: The disk is full"));
    EXPECT_EQ(savedName(), "Alrik");
    restart();
    EXPECT_EQ(sheet->hero().name, "Bosper");
}

TEST_F(Saving, TheHeroOpensAfterADeathInTheMiddleOfAWrite) {
    const pid_t child = inAnotherProcess([&] {
        // The write that passes the limit raises this signal, with a part of the file on disk.
        std::signal(SIGXFSZ, [](int /*signal*/) { std::raise(SIGKILL); });
        const rlimit limit{200, 200};
        ::setrlimit(RLIMIT_FSIZE, &limit);
        sheet->editor().rename("Bosper");
        home.context().storage().flush();
    });
    ASSERT_GT(child, 0);
    ASSERT_EQ(signalThatEnded(child), SIGKILL);
    restart();
    EXPECT_EQ(sheet->library().ids().size(), 1U);
    EXPECT_EQ(sheet->hero().name, "Alrik");
    EXPECT_EQ(home.notices(), "");
    // The hero and the copy, and no temporary file.
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(file().parent_path()), {}), 2);
}

TEST_F(Saving, TheHeroOpensAfterAKillAtAnyMomentOfSaving) {
    for (int round = 0; round < 10; ++round) {
        const std::string name = "Round " + std::to_string(round);
        const pid_t child = inAnotherProcess([&] {
            ::alarm(60);
            for (int save = 0;; ++save) {
                sheet->editor().rename(QString::fromStdString(name + '.' + std::to_string(save)));
                home.context().storage().flush();
            }
        });
        ASSERT_GT(child, 0);
        EXPECT_TRUE(test::waitUntil([&] { return savedName().starts_with(name); }));
        std::this_thread::sleep_for(std::chrono::microseconds(370 * round));
        ::kill(child, SIGKILL);
        ASSERT_EQ(signalThatEnded(child), SIGKILL);

        restart();
        ASSERT_EQ(home.notices(), "");
        ASSERT_EQ(sheet->library().ids().size(), 1U);
        ASSERT_THAT(sheet->hero().name, testing::StartsWith(name));
    }
}

TEST_F(Saving, ADamagedHeroComesBackFromTheLastGoodCopy) {
    std::filesystem::resize_file(file(), 100);
    restart();
    EXPECT_EQ(sheet->hero().name, "Hunter");
    const QString offer = home.context().notices().all().back().key;
    home.context().notices().accept(offer);
    EXPECT_EQ(sheet->hero().name, "Alrik");
    EXPECT_EQ(sheet->checks().form.hero().name, "Alrik");
    EXPECT_EQ(savedName(), "Alrik");
}

TEST_F(Saving, OneBadByteIsDamageAndSpoilsNeitherTheNameNorTheCopy) {
    sheet->editor().rename("Jördis");
    home.context().storage().flush();
    const std::string good = test::contentOf(file());
    std::ofstream(file()) << test::edited(good, "Klettern", "Kl\xE9ttern");
    restart();
    EXPECT_THAT(home.notices(), testing::ContainsRegex("Hero “Jördis”: Line [0-9]+ .* not UTF-8"));
    home.context().notices().accept(home.context().notices().all().back().key);
    EXPECT_EQ(test::contentOf(file()), good);
    EXPECT_EQ(test::contentOf(file() += ".bak"), good);
}

TEST_F(Saving, AHeroWhoseFileIsGoneIsOfferedByName) {
    std::filesystem::remove(file());
    restart();
    EXPECT_THAT(home.notices(),
                testing::StartsWith("Hero “Alrik”: The file was damaged or missing"));
    home.context().notices().accept(home.context().notices().all().back().key);
    EXPECT_EQ(savedName(), "Alrik");
}

TEST_F(Saving, ANoticeNamesAHeroWhoHasNoCopy) {
    const std::filesystem::path path = file();
    const std::string good = test::contentOf(path);
    std::filesystem::remove(file() += ".bak");
    for (const std::string& bytes :
         {good.substr(0, 200), test::edited(good, R"("version": 3)", R"("version": 99)")}) {
        std::ofstream(path) << bytes;
        restart();
        EXPECT_THAT(home.notices(), testing::StartsWith("Hero “Alrik”: "));
    }
}

} // namespace
} // namespace alea::app
