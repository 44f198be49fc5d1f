#include "engine/dice/detail/syntax/scanner.h"

#include "engine/dice/detail/limits.h"
#include "engine/internal/decoding.h"

#include <unicode/uchar.h>
#include <unicode/unistr.h>
#include <unicode/utext.h>

#include <array>
#include <utility>

namespace alea::dice::detail {
namespace {

char32_t plainForm(char32_t c) {
    constexpr std::u32string_view kSpaces = U"\t\n\v\f\r\u00A0\u2009\u200B\u202F\uFEFF";
    constexpr std::u32string_view kPasted = U"×÷−–";
    constexpr std::u32string_view kTyped = U"*/--";
    if (kSpaces.contains(c)) {
        return ' ';
    }
    if (kPasted.contains(c)) {
        return kTyped[kPasted.find(c)];
    }
    const bool capital = (c >= 'A' && c <= 'Z') || (c >= U'À' && c <= U'Þ');
    return capital ? c + ('a' - 'A') : c;
}

/// For characters in their plain form. Names may have the accents of Latin scripts.
bool isLetter(char32_t c) {
    return (c >= 'a' && c <= 'z') || (c >= U'ß' && c <= U'ž');
}

/// ASCII does without ICU, whose first call takes a good share of a small formula's time.
char32_t takeCharacter(std::string_view text, std::size_t& offset) {
    if (static_cast<unsigned char>(text[offset]) < 0x80) {
        return static_cast<char32_t>(text[offset++]);
    }
    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalUTextPointer reader(utext_openUTF8(
        nullptr, &text[offset], static_cast<std::int64_t>(text.size() - offset), &status));
    const auto character = static_cast<char32_t>(utext_next32(reader.getAlias()));
    offset += static_cast<std::size_t>(utext_getNativeIndex(reader.getAlias()));
    return character;
}

} // namespace

Scanner::Scanner(std::string_view text, const ParseOptions& options)
    : text_(text), options_(options) {
    for (std::size_t offset = 0; offset < text.size();) {
        const Span place{characters_.size(), 1};
        if (std::ssize(characters_) == kMaxCharacters) {
            failAt(place, say::kTooLong, {kMaxCharacters});
        }
        offsets_.push_back(offset);
        const char32_t character = plainForm(takeCharacter(text, offset));
        // ICU reads a bad byte as this character.
        const bool isBadByte = character == U'\uFFFD' && !internal::isUtf8(text.substr(0, offset));
        if (isBadByte || character < ' ' || (character >= 0x7F && character < 0xA0)) {
            failAt(place, say::kNotText);
        }
        characters_.push_back(character);
    }
    offsets_.push_back(text.size());
}

char32_t Scanner::peek(std::size_t ahead) const {
    return position_ + ahead < characters_.size() ? characters_[position_ + ahead] : 0;
}

std::size_t Scanner::restOfLine() const {
    std::size_t end = position_;
    while (end < characters_.size() && text_[offsets_[end]] != '\n') {
        ++end;
    }
    return end - position_;
}

bool Scanner::skipSpace() {
    const std::size_t start = position_;
    while (peek() == ' ') {
        ++position_;
    }
    return position_ != start;
}

bool Scanner::take(std::u32string_view expected) {
    const bool found = rest().starts_with(expected);
    position_ += found ? expected.size() : 0;
    return found;
}

bool Scanner::takeAfterSpace(std::u32string_view expected) {
    const std::size_t start = position_;
    skipSpace();
    const bool found = take(expected);
    position_ = found ? position_ : start;
    return found;
}

bool Scanner::takeWord(std::u32string_view expected) {
    const std::size_t start = position_;
    skipSpace();
    const bool found = word() == expected;
    position_ = found ? position_ + expected.size() : start;
    return found;
}

void Scanner::expect(std::u32string_view expected) {
    skipSpace();
    if (!(isLetter(expected.front()) ? takeWord(expected) : take(expected))) {
        failAt(here(), say::kMissing, {toUtf8(expected)});
    }
}

std::u32string_view Scanner::word() const {
    std::size_t length = 0;
    while (isLetter(peek(length))) {
        ++length;
    }
    return std::u32string_view(characters_).substr(position_, length);
}

std::optional<Outcome> Scanner::parameterAtWord() const {
    if (!options_.parameter || word().empty()) {
        return std::nullopt;
    }
    const Scanner name(options_.parameter->name, options_);
    return name.characters_ == word() ? std::optional(options_.parameter->value) : std::nullopt;
}

std::optional<Operator> Scanner::takeComparison() {
    using enum Operator;
    constexpr std::array<std::pair<std::u32string_view, Operator>, 11> kSpellings{{
        {U"==", Equal},
        {U"=", Equal},
        {U"<>", Unequal},
        {U"!=", Unequal},
        {U"≠", Unequal},
        {U"<=", AtMost},
        {U"≤", AtMost},
        {U"<", Less},
        {U">=", AtLeast},
        {U"≥", AtLeast},
        {U">", Greater},
    }};
    for (const auto& [spelling, op] : kSpellings) {
        if (take(spelling)) {
            return op;
        }
    }
    return std::nullopt;
}

std::optional<Outcome> Scanner::takeDigits() {
    if (!atDigit()) {
        return std::nullopt;
    }
    const Span digits = here();
    Outcome value = 0;
    for (; atDigit(); ++position_) {
        value = placedAt(digits, [&] { return narrowed(Wide{value} * 10 + (peek() - '0')); });
    }
    if (peek() == '.' && peek(1) != '.') {
        failAt(here(), say::kNotWhole);
    }
    return value;
}

Span Scanner::here() const {
    std::size_t length = word().size();
    while (atDigit() && isDigit(peek(length))) {
        ++length;
    }
    return {position_, length == 0 && !atEnd() ? 1 : length};
}

std::string Scanner::written(Span span) const {
    const std::size_t first = offsets_[span.start];
    return std::string(text_.substr(first, offsets_[span.start + span.length] - first));
}

bool isAnyLetter(char32_t c) {
    return u_isalpha(static_cast<UChar32>(c)) != 0;
}

bool startsWithDice(std::u32string_view text) {
    const auto at = [text](std::size_t i) { return i < text.size() ? text[i] : U' '; };
    std::size_t letter = 0;
    while (isDigit(at(letter))) {
        ++letter;
    }
    const bool spaced = letter > 0 && at(letter) == ' ' && at(letter + 2) == ' ';
    letter += spaced ? 1 : 0;
    if (at(letter) != 'd' && at(letter) != 'w') {
        return false;
    }
    const char32_t next = at(letter + (spaced ? 2 : 1));
    return isDigit(next) || next == '%' || next == '{' || next == '(' ||
           (next == 'f' && !isAnyLetter(at(letter + 2))) ||
           (letter > 0 && !spaced && !isAnyLetter(next));
}

bool holdsDice(std::u32string_view text) {
    for (std::size_t i = 0; i < text.size(); ++i) {
        const bool startsPart =
            i == 0 || !(isDigit(text[i]) ? isDigit(text[i - 1]) : isAnyLetter(text[i - 1]));
        if (startsPart && startsWithDice(text.substr(i))) {
            return true;
        }
    }
    return false;
}

std::u32string_view trimmed(std::u32string_view text) {
    text = text.substr(0, text.find_last_not_of(' ') + 1);
    return text.substr(text.empty() ? 0 : text.find_first_not_of(' '));
}

std::string toUtf8(std::u32string_view characters) {
    icu::UnicodeString text;
    for (const char32_t character : characters) {
        text.append(static_cast<UChar32>(character));
    }
    std::string utf8;
    return text.toUTF8String(utf8);
}

} // namespace alea::dice::detail
