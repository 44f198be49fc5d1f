#include "engine/internal/decoding.h"
#include "engine/internal/stored_name.h"
#include "engine/io/detail/json_document.h"
#include "support/support.h"

#include <gmock/gmock.h>

namespace alea::internal {
namespace {

using namespace std::string_view_literals;
using test::refusalOf;
using testing::HasSubstr;

TEST(DecodeText, ReadsTheDocumentedEncodings) {
    for (const std::string_view bytes : {"ö€"sv, "\xEF\xBB\xBFö€"sv, "\xF6\x80"sv,
                                         "\xFF\xFE\xF6\0\xAC\x20"sv, "\xFE\xFF\0\xF6\x20\xAC"sv}) {
        EXPECT_EQ(decodeText(bytes), "ö€");
    }
    EXPECT_EQ(decodeText("\xFF\xFE\x3C\xD8\xB2\xDF"), "🎲");
    EXPECT_EQ(decodeText("\x81"), "\u0081");
    // The mark of UTF-7 is plain text here.
    EXPECT_EQ(decodeText("+/v8-"), "+/v8-");
}

TEST(DecodeText, RefusesBytesThatBreakTheirBom) {
    EXPECT_THAT(refusalOf(decodeText("\xEF\xBB\xBFJö\xF6")),
                HasSubstr("UTF-8 text is cut or damaged"));
    for (const std::string_view bytes : {"\xFF\xFEJ\0o"sv, "\xFF\xFE\x3C\xD8J\0"sv}) {
        EXPECT_THAT(refusalOf(decodeText(bytes)), HasSubstr("UTF-16 text is cut or damaged"));
    }
}

TEST(IsUtf8, RefusesWhatIsNoCharacter) {
    for (const char* bytes : {"\xC3", "\xC0\xAF", "\xED\xA0\x80", "\xF4\x90\x80\x80", "a\x80"}) {
        EXPECT_FALSE(isUtf8(bytes));
    }
    EXPECT_TRUE(isUtf8({}));
    EXPECT_TRUE(isUtf8("ö\0\uFFFD🎲"sv));
}

TEST(StoredDocument, ABadByteIsDamage) {
    const auto open = [](const std::string& name) {
        return io::detail::openDocument(
            "{\"format\": \"f\", \"version\": 1,\n\"name\": \"" + name + "\"}", {"f", 1});
    };
    EXPECT_EQ(open("Jördis").value()["name"], "Jördis");
    EXPECT_EQ(refusalOf(open("Jördis \xF6")),
              "Line 2 of the file has a byte that is not UTF-8 text.");
    EXPECT_THAT(refusalOf(open("Jördis\" x")), HasSubstr("not valid JSON at line 2"));
}

TEST(StoredDocument, MayBeNestedUpToTheLimit) {
    const auto nested = [](std::size_t levels) {
        return io::detail::parseJson(std::string(levels, '[') + R"("[[[")" +
                                     std::string(levels, ']'));
    };
    EXPECT_EQ(refusalOf(nested(100)), "accepted");
    EXPECT_THAT(refusalOf(nested(101)), HasSubstr("100 levels"));
    EXPECT_TRUE(io::detail::parseJson("[\"\\\"" + std::string(200, '[') + "\"]"));
    EXPECT_THAT(refusalOf(io::detail::parseJson(R"(["\\", )" + std::string(200, '['))),
                HasSubstr("100 levels"));
}

TEST(StoredDocument, ItsOwnNameIsFoundInSpiteOfDamage) {
    EXPECT_EQ(storedName(R"({"talents": [{"name": "Reiten"}], "name": "Alrik", "log": [{"na)"),
              "Alrik");
    EXPECT_EQ(storedName(R"({"name": ["Alrik"], "rules": "5"})"), "");
    EXPECT_EQ(storedName("Alrik"), "");
}

} // namespace
} // namespace alea::internal
