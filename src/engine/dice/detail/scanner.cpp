#include "engine/dice/detail/scanner.h"

#include "engine/dice/detail/refusal.h"

#include <array>
#include <bit>
#include <utility>

namespace alea::dice::detail {
namespace {

/// Reads one character and moves `offset` past it.
std::optional<char32_t> decodeUtf8(std::string_view text, std::size_t& offset) {
    const auto lead = static_cast<unsigned char>(text[offset++]);
    const int length = std::countl_one(lead);
    if (length == 0) {
        return lead;
    }
    if (length == 1 || length > 4) {
        return std::nullopt;
    }
    char32_t character = lead & (0x7FU >> length);
    for (int i = 1; i < length; ++i) {
        const unsigned next = offset < text.size() ? static_cast<unsigned char>(text[offset]) : 0U;
        if ((next & 0xC0U) != 0x80U) {
            return std::nullopt;
        }
        character = (character << 6U) | (next & 0x3FU);
        ++offset;
    }
    const char32_t shortest = length == 2 ? 0x80 : length == 3 ? 0x800 : 0x10000;
    const bool surrogate = character >= 0xD800 && character <= 0xDFFF;
    return character < shortest || character > 0x10FFFF || surrogate ? std::nullopt
                                                                     : std::optional(character);
}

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

} // namespace

Scanner::Scanner(std::string_view text, const ParseOptions& options)
    : text_(text), options_(options) {
    for (std::size_t offset = 0; offset < text.size();) {
        const Span place{characters_.size(), 1};
        if (std::ssize(characters_) == kMaxCharacters) {
            failAt(place, say::kTooLong, {kMaxCharacters});
        }
        offsets_.push_back(offset);
        const char32_t character = plainForm(decodeUtf8(text, offset).value_or(0));
        if (character < ' ' || (character >= 0x7F && character < 0xA0)) {
            failAt(place, say::kNotText);
        }
        characters_.push_back(character);
    }
    offsets_.push_back(text.size());
}

char32_t Scanner::peek(std::size_t ahead) const {
    return position_ + ahead < characters_.size() ? characters_[position_ + ahead] : 0;
}

bool Scanner::skipSpace() {
    const std::size_t start = position_;
    while (peek() == ' ' || (peek() == '[' && peek(1) != '[')) {
        const std::size_t last = peek() == ' ' ? position_ : characters_.find(']', position_);
        if (last == std::u32string::npos) {
            failAt(here(), say::kOpenLabel);
        }
        position_ = last + 1;
    }
    return position_ != start;
}

bool Scanner::take(std::u32string_view expected) {
    const bool found = std::u32string_view(characters_).substr(position_).starts_with(expected);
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

std::optional<Outcome> Scanner::takeNumber() {
    const std::size_t start = position_;
    if (!take(U"(")) {
        return takeDigits();
    }
    skipSpace();
    const Span name = here();
    const std::optional<Outcome> value = parameterAtWord();
    const bool isName = !word().empty() && word() != U"d" && word() != U"w";
    position_ += word().size();
    if (!isName || !takeAfterSpace(U")")) {
        position_ = start;
        return std::nullopt;
    }
    if (!value) {
        failAt(name, say::kNotTheParameter, {written(name)});
    }
    return value;
}

std::optional<Outcome> Scanner::takeSignedNumber() {
    const std::size_t start = position_;
    const bool negative = take(U"-");
    if (!negative) {
        take(U"+");
    }
    const std::optional<Outcome> value = takeNumber();
    if (!value) {
        position_ = start;
        return std::nullopt;
    }
    return negative ? placedAt(since(start), [&] { return calculate(Unary::Negate, *value); })
                    : *value;
}

Span Scanner::here() const {
    std::size_t length = word().size();
    while (atDigit() && peek(length) >= '0' && peek(length) <= '9') {
        ++length;
    }
    return {position_, length == 0 && !atEnd() ? 1 : length};
}

std::string Scanner::written(Span span) const {
    const std::size_t first = offsets_[span.start];
    return std::string(text_.substr(first, offsets_[span.start + span.length] - first));
}

std::string toUtf8(std::u32string_view characters) {
    std::string text;
    for (const char32_t c : characters) {
        if (c < 0x80) {
            text += static_cast<char>(c);
        } else {
            text += static_cast<char>(0xC0U | (c >> 6U));
            text += static_cast<char>(0x80U | (c & 0x3FU));
        }
    }
    return text;
}

} // namespace alea::dice::detail
