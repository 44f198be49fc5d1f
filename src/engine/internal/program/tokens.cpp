#include "engine/internal/program/tokens.h"

#include <unicode/utf8.h>

#include <algorithm>
#include <array>

namespace alea::program {
namespace {

/// With those that come along when a program is copied from a web page.
bool isSpace(char32_t c) {
    constexpr std::u32string_view kPasted = U"\u00A0\u2009\u200B\u2028\u2029\u202F\uFEFF";
    return c == ' ' || (c >= '\t' && c <= '\r') || (c > '~' && kPasted.contains(c));
}

Token::Kind kindStartedBy(char32_t c) {
    using enum Token::Kind;
    if (c >= '0' && c <= '9') {
        return Number;
    }
    if (c >= 'a' && c <= 'z') {
        return Word;
    }
    if ((c >= 'A' && c <= 'Z') || c == '_') {
        return Variable;
    }
    return c == '"' ? Text : c == '\\' ? Comment : Sign;
}

std::size_t tokenLength(Token::Kind kind, std::u32string_view rest) {
    if (kind == Token::Kind::Text || kind == Token::Kind::Comment) {
        return std::min(rest.find(rest[0], 1), rest.size() - 1) + 1;
    }
    if (kind == Token::Kind::Sign) {
        const bool mayPair = rest[0] == '<' || rest[0] == '>' || rest[0] == '!';
        return mayPair && rest.substr(1).starts_with('=') ? 2 : 1;
    }
    const auto differs = [kind](char32_t c) { return kindStartedBy(c) != kind; };
    return static_cast<std::size_t>(std::ranges::find_if(rest, differs) - rest.begin());
}

} // namespace

std::vector<Token> tokensOf(std::u32string_view text) {
    std::vector<Token> tokens;
    for (std::size_t start = 0; start < text.size();) {
        if (isSpace(text[start])) {
            ++start;
            continue;
        }
        const Token::Kind kind = kindStartedBy(text[start]);
        tokens.push_back({kind, text.substr(start, tokenLength(kind, text.substr(start))), start});
        start = tokens.back().end();
    }
    // What is missing at the end is missing right after the last token.
    tokens.push_back({.text = {}, .start = tokens.empty() ? 0 : tokens.back().end()});
    return tokens;
}

bool isKeyword(std::u32string_view word) {
    constexpr auto kKeywords = std::to_array<std::u32string_view>(
        {U"else", U"formula", U"function", U"if", U"labelled", U"loop", U"named", U"output",
         U"over", U"result", U"set", U"to"});
    return std::ranges::binary_search(kKeywords, word);
}

std::u32string charactersOf(std::string_view text) {
    std::u32string characters;
    characters.reserve(text.size());
    const auto* const bytes = reinterpret_cast<const std::uint8_t*>(text.data());
    for (std::ptrdiff_t offset = 0; offset < std::ssize(text);) {
        UChar32 character = 0;
        // NOLINTNEXTLINE(bugprone-inc-dec-in-conditions): within ICU's macro.
        U8_NEXT_OR_FFFD(bytes, offset, std::ssize(text), character);
        characters += static_cast<char32_t>(character);
    }
    return characters;
}

std::string bytesOf(std::u32string_view characters) {
    std::string text;
    for (const char32_t character : characters) {
        std::array<std::uint8_t, U8_MAX_LENGTH> bytes{};
        std::size_t length = 0;
        U8_APPEND_UNSAFE(bytes, length, character);
        text.append(bytes.begin(), bytes.begin() + length);
    }
    return text;
}

} // namespace alea::program
