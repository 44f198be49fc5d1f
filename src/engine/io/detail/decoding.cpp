#include "engine/io/detail/decoding.h"

#include "engine/text/detail/common_messages.h"

#include <iconv.h>

#include <algorithm>
#include <optional>

namespace alea::io::detail {
namespace {

/// Empty where the bytes are not text in that encoding.
std::optional<std::string> toUtf8(std::string_view bytes, const char* encoding) {
    constexpr std::size_t kMostGrowth = 3;
    std::string text(bytes.size() * kMostGrowth, '\0');
    char* input = const_cast<char*>(bytes.data()); // iconv only reads it.
    char* output = text.data();
    std::size_t unread = bytes.size();
    std::size_t room = text.size();

    iconv_t converter = ::iconv_open("UTF-8", encoding);
    if (reinterpret_cast<std::intptr_t>(converter) == -1) {
        return std::nullopt;
    }
    ::iconv(converter, &input, &unread, &output, &room);
    ::iconv_close(converter);
    if (unread != 0) {
        return std::nullopt;
    }
    text.resize(text.size() - room);
    return text;
}

/// The length of the well-formed sequence that the text starts with, or 0.
std::size_t sequenceLength(std::string_view text) {
    const auto lead = static_cast<unsigned char>(text.front());
    if (lead < 0x80) {
        return 1;
    }
    const std::size_t length = lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
    if (lead < 0xC2 || lead > 0xF4 || text.size() < length) {
        return 0;
    }
    // The second byte's range rules out overlong forms, surrogates and values past U+10FFFF.
    const auto second = static_cast<unsigned char>(text[1]);
    const int lowest = lead == 0xE0 ? 0xA0 : lead == 0xF0 ? 0x90 : 0x80;
    const int highest = lead == 0xED ? 0x9F : lead == 0xF4 ? 0x8F : 0xBF;
    const bool continues = std::ranges::all_of(text.substr(1, length - 1),
                                               [](char byte) { return (byte & 0xC0) == 0x80; });
    return continues && second >= lowest && second <= highest ? length : 0;
}

} // namespace

bool isUtf8(std::string_view bytes) {
    while (!bytes.empty()) {
        const std::size_t length = sequenceLength(bytes);
        if (length == 0) {
            return false;
        }
        bytes.remove_prefix(length);
    }
    return true;
}

Result<std::string> decodeText(std::string_view bytes) {
    if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) {
        if (auto text = toUtf8(bytes, "UTF-16")) {
            return *std::move(text);
        }
        return refuse(msg::kBrokenUtf16);
    }
    if (bytes.starts_with("\xEF\xBB\xBF")) {
        bytes.remove_prefix(3);
    }
    if (isUtf8(bytes)) {
        return std::string(bytes);
    }
    // Windows-1252 leaves five bytes undefined; true Latin-1 takes them all.
    for (const char* encoding : {"WINDOWS-1252", "ISO-8859-1"}) {
        if (auto text = toUtf8(bytes, encoding)) {
            return *std::move(text);
        }
    }
    return refuse(msg::kSystemError, {"iconv"});
}

} // namespace alea::io::detail
