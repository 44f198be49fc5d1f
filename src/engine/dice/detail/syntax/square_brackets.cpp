#include "engine/dice/detail/syntax/square_brackets.h"

#include "engine/dice/detail/limits.h"
#include "engine/dice/detail/syntax/anydice.h"

#include <algorithm>

namespace alea::dice::detail {
namespace {

struct SquareBracket {
    Span span;
    /// Without the spaces at its ends.
    std::u32string_view content;

    [[nodiscard]] bool startsWithWord() const {
        return !content.empty() && isAnyLetter(content.front()) && !startsWithDice(content);
    }
    [[nodiscard]] bool isLabel() const {
        return startsWithWord() && !holdsDice(content) && !content.contains('[');
    }
    [[nodiscard]] bool tellsHowToRoll() const {
        constexpr std::u32string_view kWords =
            U" w k kh kl dh dl x r ro rr keep drop best worst highest lowest reroll explode "
            U"plus minus times adv dis advantage disadvantage ";
        const std::u32string word(content.begin(), std::ranges::find_if_not(content, isAnyLetter));
        const auto calculates = [](char32_t sign, char32_t next) {
            return std::u32string_view(U"+-*/<>=").contains(sign) && isDigit(next);
        };
        return kWords.contains(U" " + word + U" ") || startsWithAnyDiceFunction(content) ||
               std::ranges::adjacent_find(content, calculates) != content.end();
    }
};

SquareBracket bracketAt(const Scanner& scanner) {
    const std::u32string_view rest = scanner.rest();
    int open = 0;
    for (std::size_t i = 0; i < rest.size(); ++i) {
        open += rest[i] == '[' ? 1 : rest[i] == ']' ? -1 : 0;
        if (open == 0) {
            return {{scanner.position(), i + 1}, trimmed(rest.substr(1, i - 1))};
        }
    }
    failAt(scanner.here(), say::kOpenLabel);
}

/// Alea's die for content such as `1,2,2`, `0..3` or `2-11`.
std::optional<std::string> dieSpelling(std::u32string_view content) {
    if (content.find_first_not_of(U"0123456789-.,: ") != std::u32string_view::npos ||
        std::ranges::none_of(content, isDigit)) {
        return std::nullopt;
    }
    std::u32string faces;
    for (const char32_t c : content) {
        if (c == '-' && !faces.empty() && isDigit(faces.back())) {
            faces += U"..";
        } else if (c != ' ' || !isDigit(faces.back())) {
            faces += c;
        }
    }
    const bool sides = std::ranges::all_of(faces, isDigit) && !content.contains(' ');
    return sides ? "d" + toUtf8(faces) : "d{" + toUtf8(faces) + "}";
}

/// The letters or `!` that touch the bracket from the left.
std::u32string_view modifierBefore(const Scanner& scanner) {
    const std::u32string_view before = scanner.all().substr(0, scanner.position());
    return before.substr(before.find_last_not_of(U"abcdefghijklmnopqrstuvwxyz!") + 1);
}

[[noreturn]] void refuseWithSpelling(const SquareBracket& bracket, const std::string& spelling) {
    failAt(bracket.span, say::kSquareBrackets, {spelling});
}

/// Refuses what other tools write behind a modifier, as in `r[<3]` and `kh[2]`.
void refuseBracketedCondition(const Scanner& scanner, const SquareBracket& bracket) {
    const std::u32string_view modifier = modifierBefore(scanner);
    const std::u32string_view number = bracket.content.substr(
        std::min(bracket.content.find_first_not_of(U"<>= "), bracket.content.size()));
    if (!modifier.empty() && !number.empty() && std::ranges::all_of(number, isDigit)) {
        refuseWithSpelling(bracket, toUtf8(modifier) + toUtf8(bracket.content));
    }
}

} // namespace

bool skipLabels(Scanner& scanner) {
    const std::size_t start = scanner.position();
    for (scanner.skipSpace(); scanner.atSquareBracket(); scanner.skipSpace()) {
        const SquareBracket bracket = bracketAt(scanner);
        if (!bracket.isLabel()) {
            refuseBracketedCondition(scanner, bracket);
            failAt(bracket.span,
                   startsWithAnyDiceFunction(bracket.content) ? say::kAnyDice : say::kNoLabel);
        }
        scanner.moveTo(bracket.span.start + bracket.span.length);
    }
    return scanner.position() != start;
}

void noteTellingLabels(Scanner scanner, std::vector<Message>& slips) {
    for (scanner.moveTo(0); !scanner.atEnd() && scanner.peek() != '#';) {
        if (scanner.take(U"[[")) {
            continue;
        }
        Span part{scanner.position(), 1};
        if (scanner.atSquareBracket()) {
            const SquareBracket bracket = bracketAt(scanner);
            part = bracket.span;
            if (bracket.tellsHowToRoll()) {
                slips.push_back(Message(say::kNoteWords, {scanner.written(part)}).at(part));
            }
        }
        scanner.moveTo(part.start + part.length);
    }
}

void refuseSquareBracket(const Scanner& scanner) {
    if (!scanner.atSquareBracket()) {
        return;
    }
    const SquareBracket bracket = bracketAt(scanner);
    const std::u32string_view content = bracket.content;
    if (bracket.startsWithWord() && !content.contains('(')) {
        const bool isCall = startsWithAnyDiceFunction(content) || !bracket.isLabel() ||
                            (content.contains(' ') && std::ranges::any_of(content, isDigit));
        failAt(bracket.span, isCall ? say::kAnyDice : say::kMisplacedLabel);
    }
    refuseBracketedCondition(scanner, bracket);
    if (const auto die = dieSpelling(content); die && die->contains("..")) {
        refuseWithSpelling(bracket, *die);
    }
    if (content.empty()) {
        failAt(bracket.span, say::kNoLabel);
    }
    const std::string inside = scanner.written({bracket.span.start + 1, bracket.span.length - 2});
    const bool isList = content.contains(',') && !content.contains('(') && !content.contains('{');
    refuseWithSpelling(bracket, isList ? "{" + inside + "}" : "(" + inside + ")");
}

void refuseSquareFaces(const Scanner& scanner) {
    if (!scanner.atSquareBracket()) {
        return;
    }
    const SquareBracket bracket = bracketAt(scanner);
    if (const auto die = dieSpelling(bracket.content)) {
        refuseWithSpelling(bracket, *die);
    }
    if (startsWithAnyDiceFunction(bracket.content)) {
        failAt(bracket.span, say::kAnyDice);
    }
    if (bracket.startsWithWord() || bracket.content.empty()) {
        failAt(bracket.span, say::kLabelForSides);
    }
    refuseWithSpelling(bracket, "d(" + toUtf8(bracket.content) + ")");
}

} // namespace alea::dice::detail
