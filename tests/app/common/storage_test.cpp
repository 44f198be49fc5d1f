#include "engine/io/detail/json_document.h"
#include "support/qt.h"

#include <gmock/gmock.h>

#include <fstream>

namespace alea::app {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

std::string note(const std::string& text, int version = 1) {
    return io::detail::writeDocument({"note", version}, {{"text", text}});
}

Result<std::string> readNote(std::string_view bytes) {
    const auto document = io::detail::openDocument(bytes, {"note", 1});
    if (!document) {
        return std::unexpected(document.error());
    }
    return document->at("text").get<std::string>();
}

Document noteAt(const QString& path = "notes/a.json") {
    return {path, {"test", "%1"}};
}

class StorageTest : public testing::Test {
protected:
    void save(const std::string& text) {
        storage().save(noteAt(), [text] { return note(text); });
    }

    void restartAndLoad() {
        home.restart();
        loaded.clear();
        for (const QString& name : storage().list("notes", ".json")) {
            storage().load(noteAt(name), &owner, readNote,
                           [this](const std::string& text) { loaded = text; });
        }
    }

    void overwrite(const std::string& bytes) {
        storage().flush();
        std::ofstream(file) << bytes;
    }

    std::vector<std::string> setAside() const {
        std::vector<std::string> contents;
        for (const auto& entry : fs::directory_iterator(home.dataFolder() / "set-aside")) {
            contents.push_back(test::contentOf(entry.path()));
        }
        return contents;
    }

    Storage& storage() { return home.context().storage(); }
    Notices& notices() { return home.context().notices(); }
    std::string news() {
        return notices().all().empty() ? "" : notices().all().front().text().toStdString();
    }

    test::Home home;
    fs::path file = home.dataFolder() / "notes/a.json";
    fs::path copy = home.dataFolder() / "notes/a.json.bak";
    QObject owner;
    std::string loaded;
};

TEST_F(StorageTest, SavesByItselfAndOnExit) {
    save("first");
    ASSERT_TRUE(test::waitUntil([&] { return fs::exists(file); }));
    save("second");
    restartAndLoad();
    EXPECT_EQ(loaded, "second");
    EXPECT_EQ(news(), "");
}

TEST_F(StorageTest, ARemovedDocumentStaysGone) {
    save("first");
    storage().flush();
    storage().remove(noteAt());
    restartAndLoad();
    EXPECT_TRUE(fs::is_empty(file.parent_path()));
}

TEST_F(StorageTest, AFailedSaveSaysSoAndKeepsBothTheFileAndTheEdit) {
    save("old");
    storage().flush();
    const std::string edit(5'000, 'x');
    {
        const test::FileSizeLimit limit(1'000);
        save(edit);
        EXPECT_FALSE(storage().flush());
    }
    EXPECT_THAT(news(), HasSubstr("a.json: The disk is full"));
    EXPECT_EQ(test::contentOf(file), note("old"));

    notices().accept(notices().all().front().key);
    EXPECT_EQ(test::contentOf(file), note(edit));
    EXPECT_EQ(news(), "");
}

TEST_F(StorageTest, ADamagedFileIsSetAsideAndItsCopyOfferedUntilAnswered) {
    save("good");
    overwrite("{\"format\": \"no");
    restartAndLoad();
    EXPECT_EQ(loaded, "");
    EXPECT_THAT(news(), HasSubstr("a.json: The file is cut short"));

    save("since");
    restartAndLoad();
    ASSERT_THAT(news(), HasSubstr("last good copy"));
    notices().accept(notices().all().front().key);
    EXPECT_EQ(loaded, "good");
    EXPECT_THAT(setAside(),
                testing::IsSupersetOf({std::string("{\"format\": \"no"), note("since")}));

    restartAndLoad();
    EXPECT_EQ(loaded, "good");
    EXPECT_EQ(news(), "");
}

TEST_F(StorageTest, ADeclinedCopyIsKeptButNotOfferedAgain) {
    save("good");
    overwrite("");
    restartAndLoad();
    notices().decline(notices().all().back().key);
    restartAndLoad();
    EXPECT_EQ(news(), "");
    EXPECT_THAT(setAside(), testing::Contains(note("good")));
}

TEST_F(StorageTest, ANewerVersionIsLeftUntouched) {
    save("good");
    overwrite(note("future", 2));
    restartAndLoad();
    EXPECT_THAT(news(), HasSubstr("A newer Alea"));
    EXPECT_TRUE(storage().flush());
    save("mine");
    EXPECT_FALSE(storage().flush());
    EXPECT_EQ(test::contentOf(file), note("future", 2));
}

TEST_F(StorageTest, TheCopyOfAMissingFileIsOfferedAndOutlastsAnEdit) {
    save("good");
    storage().flush();
    fs::remove(file);
    restartAndLoad();
    save("since");
    storage().flush();
    ASSERT_THAT(news(), HasSubstr("last good copy"));
    notices().accept(notices().all().front().key);
    EXPECT_EQ(loaded, "good");
    EXPECT_EQ(test::contentOf(file), note("good"));
    EXPECT_THAT(setAside(), testing::Contains(note("since")));
}

TEST_F(StorageTest, ACopyThatDoesNotOpenIsKeptButNotOffered) {
    save("good");
    overwrite("{");
    std::ofstream(copy) << "[";
    restartAndLoad();
    EXPECT_THAT(home.notices(), HasSubstr("copy cannot be opened"));
    EXPECT_THAT(notices().all(), testing::Each(testing::Field(&Notice::action, testing::IsNull())));
    EXPECT_THAT(setAside(), testing::UnorderedElementsAre("{", "["));
    restartAndLoad();
    EXPECT_EQ(news(), "");
}

TEST_F(StorageTest, TheCopyOfANewerVersionWaitsForThatVersion) {
    fs::create_directories(copy.parent_path());
    std::ofstream(copy) << note("future", 2);
    restartAndLoad();
    EXPECT_THAT(news(), HasSubstr("A newer Alea"));
    save("mine");
    EXPECT_TRUE(storage().flush());
    EXPECT_EQ(test::contentOf(fs::path(file) += ".offered"), note("future", 2));
}

TEST_F(StorageTest, TemporaryFilesOfAKillAreCleared) {
    save("good");
    storage().flush();
    const std::array leftovers{home.dataFolder() / ".alea-1.tmp",
                               home.dataFolder() / "notes/.alea-4711.tmp"};
    for (const fs::path& leftover : leftovers) {
        std::ofstream(leftover) << "{";
    }
    restartAndLoad();
    EXPECT_EQ(loaded, "good");
    for (const fs::path& leftover : leftovers) {
        EXPECT_FALSE(fs::exists(leftover)) << leftover;
    }
}

TEST_F(StorageTest, NewerSettingsAreReadButNotWrittenTo) {
    const test::TemporaryFolder folder;
    const std::string newer = "[General]\nversion=3\n; a remark\n[dice]\nbars=1\n";
    const fs::path path = folder.write("settings.ini", newer);
    {
        SettingsFile settings(path, notices());
        EXPECT_EQ(settings.values().value("dice/bars").toInt(), 1);
        settings.values().setValue("dice/bars", 2);
        settings.values().sync();
        EXPECT_EQ(settings.values().value("dice/bars").toInt(), 2);
    }
    EXPECT_EQ(test::contentOf(path), newer);
    EXPECT_THAT(news(), HasSubstr("A newer Alea wrote your settings"));
}

TEST_F(StorageTest, ALockLeftBesideTheSettingsGoes) {
    const test::TemporaryFolder folder;
    const fs::path lock = folder.write("settings.ini.lock", "");
    const SettingsFile settings(folder.path() / "settings.ini", notices());
    EXPECT_FALSE(fs::exists(lock));
}

TEST_F(StorageTest, AFailedRemovalIsTold) {
    fs::create_directories(file);
    storage().remove(noteAt());
    EXPECT_FALSE(storage().flush());
    EXPECT_THAT(notices().all().at(0).text().toStdString(), HasSubstr("a.json"));
}

} // namespace
} // namespace alea::app
