#include "engine/hero/detail/notation.h"
#include "engine/hero/names.h"
#include "engine/internal/hero/catalogue.h"

#include <unicode/unistr.h>

#include <algorithm>

namespace alea::hero {
namespace {

enum class Umlauts { DropDots, SpellOut };

/// The plain letter of each code point from U+00C0 to U+017F, or a dot where it has none.
constexpr char32_t kFirstAccented = 0xC0;
constexpr std::string_view kPlainLetters =
    "aaaaaa.ceeeeiiiidnooooo.ouuuuy..aaaaaa.ceeeeiiiidnooooo.ouuuuy.y"
    "aaaaaaccccccccddddeeeeeeeeeegggggggghhhhiiiiiiiiii..jjkk.lllllll"
    "lllnnnnnn...oooooo..rrrrrrssssssssttttttuuuuuuuuuuuuwwyyyzzzzzzs";

/// Lower case for the capitals of ASCII, Greek and Cyrillic.
char32_t lowerCase(char32_t letter) {
    if ((letter >= U'A' && letter <= U'Z') || (letter >= U'Α' && letter <= U'Ω') ||
        (letter >= U'А' && letter <= U'Я')) {
        return letter + 0x20;
    }
    return letter >= U'Ѐ' && letter <= U'Џ' ? letter + 0x50 : letter;
}

/// Ids of own talents are stored in this form, so it must not follow Unicode's growing tables.
void appendFolded(std::string& text, char32_t letter, Umlauts umlauts) {
    const std::size_t index = letter - kFirstAccented;
    if (letter < 0x80) {
        text += static_cast<char>(lowerCase(letter));
    } else if (letter == U'ß') {
        text += "ss";
    } else if (letter == U'æ' || letter == U'Æ') {
        text += "ae";
    } else if (letter == U'\u00A0') {
        text += ' ';
    } else if (index < kPlainLetters.size() && kPlainLetters[index] != '.') {
        text += kPlainLetters[index];
        if (umlauts == Umlauts::SpellOut && std::u32string_view(U"äöüÄÖÜ").contains(letter)) {
            text += 'e';
        }
    } else if (letter < 0x300 || letter > 0x36F) { // Combining accents are dropped.
        icu::UnicodeString(static_cast<UChar32>(lowerCase(letter))).toUTF8String(text);
    }
}

std::string fold(std::string_view text, Umlauts umlauts) {
    const auto letters = icu::UnicodeString::fromUTF8(text);
    std::string plain;
    for (std::int32_t i = 0; i < letters.length(); i = letters.moveIndex32(i, 1)) {
        appendFolded(plain, static_cast<char32_t>(letters.char32At(i)), umlauts);
    }
    return plain;
}

} // namespace

std::string folded(std::string_view text) {
    return fold(text, Umlauts::DropDots);
}

TalentSearch::TalentSearch(std::string_view query) : query_(trimmed(folded(query))) {
    for (const std::string_view word : detail::split(query_, ' ')) {
        words_.emplace_back(word);
    }
}

TalentSearch::Match TalentSearch::match(const Talent& talent) const {
    Match best = matchName(talent.name);
    for (const Language language : {Language::English, Language::Portuguese}) {
        if (const std::string name = shownName(talent.id, talent.name, language);
            name != talent.name) {
            best = std::max(best, matchName(name));
        }
    }
    return best;
}

TalentSearch::Match TalentSearch::matchName(std::string_view name) const {
    const std::string plain = folded(name);
    const Match match = matchFolded(plain);
    const bool mayHaveUmlauts = name.contains('\xC3');
    return mayHaveUmlauts ? std::max(match, matchFolded(fold(name, Umlauts::SpellOut))) : match;
}

TalentSearch::Match TalentSearch::matchFolded(std::string_view name) const {
    if (name.starts_with(query_)) {
        return name == query_ ? Match::Whole : Match::Start;
    }
    const bool hasAll = std::ranges::all_of(
        words_, [name](const std::string& word) { return name.contains(word); });
    return hasAll ? Match::Inside : Match::None;
}

} // namespace alea::hero
