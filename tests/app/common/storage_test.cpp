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

class StorageTest : public testing::Test {
protected:
    void save(const std::string& text) {
        storage().save("notes/a.json", [text] { return note(text); });
    }

    void restartAndLoad() {
        home.restart();
        loaded.clear();
        for (const QString& name : storage().list("notes", ".json")) {
            storage().load(name, &owner, [this](std::string_view bytes) -> Result<void> {
                const auto document = io::detail::openDocument(bytes, {"note", 1});
                if (!document) {
                    return std::unexpected(document.error());
                }
                loaded = document->at("text");
                return {};
            });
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
    storage().remove("notes/a.json");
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
    save("mine");
    storage().flush();
    EXPECT_EQ(test::contentOf(file), note("future", 2));
}

TEST_F(StorageTest, ASecondInstanceCannotOverwriteTheFirst) {
    save("first");
    storage().flush();
    {
        Context second(home.options());
        EXPECT_THAT(second.notices().all().at(0).text().toStdString(),
                    HasSubstr("already running"));
        second.storage().save("notes/a.json", [] { return note("second"); });
        EXPECT_FALSE(second.storage().flush());
    }
    EXPECT_EQ(test::contentOf(file), note("first"));
}

TEST_F(StorageTest, AFailedRemovalIsTold) {
    fs::create_directories(file);
    storage().remove("notes/a.json");
    EXPECT_FALSE(storage().flush());
    EXPECT_THAT(notices().all().at(0).text().toStdString(), HasSubstr("a.json"));
}

} // namespace
} // namespace alea::app
