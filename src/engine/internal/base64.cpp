#include "engine/internal/base64.h"

#include <algorithm>
#include <array>
#include <cstdint>

namespace alea::internal {
namespace {

constexpr std::string_view kBase64Digits =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
constexpr std::uint8_t kBase64Space = 64;
constexpr std::uint8_t kNotBase64 = 65;

constexpr auto kBase64Values = [] {
    std::array<std::uint8_t, 256> values{};
    values.fill(kNotBase64);
    for (std::size_t i = 0; i < kBase64Digits.size(); ++i) {
        values[static_cast<unsigned char>(kBase64Digits[i])] = static_cast<std::uint8_t>(i);
    }
    values[' '] = values['\t'] = values['\r'] = values['\n'] = kBase64Space;
    return values;
}();

} // namespace

std::string toBase64(std::string_view bytes) {
    std::string text((bytes.size() + 2) / 3 * 4, '=');
    for (std::size_t from = 0, to = 0; from < bytes.size(); from += 3, to += 4) {
        const std::size_t count = std::min<std::size_t>(3, bytes.size() - from);
        std::uint32_t bits = 0;
        for (std::size_t i = 0; i < count; ++i) {
            bits |= std::uint32_t{static_cast<unsigned char>(bytes[from + i])} << (16 - (8 * i));
        }
        for (std::size_t i = 0; i <= count; ++i) {
            text[to + i] = kBase64Digits[(bits >> (18 - (6 * i))) & 63U];
        }
    }
    return text;
}

std::optional<std::string> fromBase64(std::string_view text) {
    text = text.substr(0, text.find_last_not_of("= \t\r\n") + 1);
    std::string bytes((text.size() / 4 * 3) + 2, '\0');
    char* next = bytes.data();
    std::uint32_t bits = 0;
    unsigned pending = 0;
    for (const char digit : text) {
        const std::uint8_t value = kBase64Values[static_cast<unsigned char>(digit)];
        if (value == kNotBase64) {
            return std::nullopt;
        }
        if (value == kBase64Space) {
            continue;
        }
        bits = (bits << 6U) | value;
        pending += 6;
        if (pending >= 8) {
            pending -= 8;
            *next++ = static_cast<char>(bits >> pending);
        }
    }
    if (pending == 6) { // A lone digit is less than a byte.
        return std::nullopt;
    }
    bytes.resize(static_cast<std::size_t>(next - bytes.data()));
    return bytes;
}

} // namespace alea::internal
