#include "engine/hero/hero_check.h"
#include "engine/hero/hero_file.h"
#include "engine/hero/reimport.h"
#include "support/hero_files.h"

#include <gmock/gmock.h>

namespace alea::hero {
namespace {

using namespace test;
using namespace testing;

/// Needs text whose letters are all in Latin-1.
std::string inLatin1(const std::string& utf8) {
    std::string bytes;
    for (std::size_t i = 0; i < utf8.size(); ++i) {
        bytes += utf8[i] == '\xC3' ? static_cast<char>(utf8[++i] + 0x40) : utf8[i];
    }
    return bytes;
}

std::string inUtf16(const std::string& utf8, bool bigEndian) {
    std::string bytes = bigEndian ? "\xFE\xFF" : "\xFF\xFE";
    for (const char letter : inLatin1(utf8)) {
        bytes += bigEndian ? std::string{'\0', letter} : std::string{letter, '\0'};
    }
    return bytes;
}

std::string withCrLf(const std::string& text) {
    std::string bytes;
    for (const char byte : text) {
        bytes += byte == '\n' ? "\r\n" : std::string(1, byte);
    }
    return bytes;
}

class EachFormat : public TestWithParam<const char*> {
protected:
    std::string text = heroFixture(GetParam());
    Hero hero = firstHeroIn(text).hero;
    TemporaryFolder folder;
};

INSTANTIATE_TEST_SUITE_P(Import, EachFormat,
                         Values("optolith.json", "helden_lists.xml", "helden_flat.xml",
                                "optolith_sheet.json", "helden_sheet.xml", "version1.alea",
                                "version2.alea"));

TEST_P(EachFormat, EncodingsAndLineEndsChangeNothing) {
    for (const std::string& bytes : {"\xEF\xBB\xBF" + text, withCrLf(text), inUtf16(text, false),
                                     inUtf16(text, true), inLatin1(text)}) {
        EXPECT_EQ(firstHeroIn(bytes).hero, hero);
    }
}

TEST_P(EachFormat, ThePathChangesNothing) {
    EXPECT_EQ(importFile(folder.write("Böser Held (2).pdf", text)).value().front().hero, hero);
}

TEST_P(EachFormat, ACutFileIsRefusedAsCut) {
    for (std::size_t size = 30; size + 2 < text.size(); size += 97) {
        EXPECT_THAT(refusalOf(importHeroes(text.substr(0, size))), HasSubstr("cut short")) << size;
    }
}

TEST(Import, ReadsXmlDeclaredAsLatin1) {
    const std::string text = heroFixture("helden_lists.xml");
    EXPECT_EQ(firstHeroIn(inLatin1(edited(text, "UTF-8", "ISO-8859-1"))).hero,
              firstHeroIn(text).hero);
}

TEST(Import, ARefusalNamesTheFileAndTheCause) {
    std::string deepXml = "<helden>";
    for (int level = 0; level < 100'000; ++level) {
        deepXml += "<a>";
    }
    const std::vector<std::pair<std::string, std::string>> cases{
        {"", "is empty"},
        {" \r\n", "is empty"},
        {"Name;Wert\nKlettern;7\n", "not a hero file"},
        {R"({"name": "package"})", "not a hero file"},
        {"[1, 2]", "not a hero file"},
        {"<html><body><br></body></html>", "not a hero file"},
        {"<svg/>", "not a hero file"},
        {"<helden/>", "holds no hero"},
        {"PK\x03\x04rest", ".hld"},
        {"%PDF-1.7", "This is a PDF"},
        {"<daten><angaben/></daten>", "for plugins"},
        {R"({"system": {"characteristics": {}}})", "Foundry"},
        {R"([{"system": {"characteristics": {}}}])", "Foundry"},
        {R"({"rules": {"rulesystem": "dsa5"}})", "The Dark Aid"},
        {R"([{"clientVersion": "1.5.1", "attr": {}}])", "store of all heroes"},
        {R"({"H_1": {"clientVersion": "1.5.1", "attr": {}}})", "store of all heroes"},
        {std::string(100'000, '['), "100 levels"},
        {deepXml, "100 levels"},
    };
    const TemporaryFolder folder;
    for (const auto& [bytes, cause] : cases) {
        EXPECT_THAT(refusalOf(importFile(folder.write("Held.json", bytes))),
                    AllOf(HasSubstr("Held.json: "), HasSubstr(cause)));
    }
    const auto large = folder.write("large.xml", "<helden>");
    std::filesystem::resize_file(large, 33 << 20);
    EXPECT_THAT(refusalOf(importFile(large)), AllOf(HasSubstr("large.xml"), HasSubstr("32 MB")));
}

TEST(Import, ANameComesInOnOneLine) {
    const auto text = edited(heroFixture("optolith.json"), "Jördis Möwenflug", R"( A\nB\u0000)");
    EXPECT_EQ(firstHeroIn(text).hero.name, "A B");
}

TEST(Import, AHeroWithoutANameTakesTheFiles) {
    const TemporaryFolder folder;
    const auto path =
        folder.write("Namenlos.json", edited(heroFixture("optolith.json"), "Jördis Möwenflug", ""));
    EXPECT_EQ(importFile(path).value().front().hero.name, "Namenlos");
}

TEST(Import, ReadsTheRealSamplesBesideTheProject) {
    const auto samples = sourcePath("../shared/samples");
    if (!std::filesystem::exists(samples)) {
        GTEST_SKIP() << "There are no samples in " << samples;
    }
    int files = 0;
    for (const char* tool : {"helden", "optolith"}) {
        for (const auto& entry : std::filesystem::directory_iterator(samples / tool)) {
            SCOPED_TRACE(entry.path());
            const ImportedHero imported = firstHeroIn(contentOf(entry.path()));
            const Hero& hero = imported.hero;
            EXPECT_THAT(imported.warnings, IsEmpty());
            EXPECT_TRUE(quickChance(hero, talentNamed(hero, "Klettern")));
            EXPECT_EQ(readHero(writeHero(hero)), hero);
            EXPECT_EQ(mergeImport(hero, imported), hero);
            ++files;
        }
    }
    EXPECT_GT(files, 0);
}

} // namespace
} // namespace alea::hero
