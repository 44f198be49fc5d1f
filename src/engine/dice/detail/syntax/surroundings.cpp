#include "engine/dice/detail/syntax/surroundings.h"

#include "engine/dice/detail/limits.h"
#include "engine/dice/detail/syntax/modifier_parser.h"
#include "engine/dice/detail/syntax/square_brackets.h"
#include "engine/dice/detail/syntax/term_parser.h"

#include <array>

namespace alea::dice::detail {
namespace {

/// Those of Roll20, Foundry VTT and chat bots that roll once and differ only in who sees it.
constexpr auto kCommands =
    std::to_array<std::u32string_view>({U"r", U"roll", U"gr", U"gmr", U"gmroll", U"br", U"broll",
                                        U"blindroll", U"sr", U"selfroll", U"pr", U"publicroll"});

std::u32string_view remarksAt(const Scanner& scanner, bool enclosed) {
    return scanner.rest().substr(0, enclosed ? scanner.rest().find(U"]]") : std::string::npos);
}

void skipWords(ParseState& state, bool enclosed, bool touching) {
    Scanner& scanner = state.scanner;
    // `4TP` is a number with its unit, but `2n` may be a product and `4kh` a misplaced modifier.
    const bool isUnit = isDigit(scanner.all()[scanner.position() - 1]) &&
                        scanner.word().size() > 1 && !spellsModifiers(scanner.word());
    if (!isAnyLetter(scanner.peek()) || atDice(scanner) || (touching && !isUnit)) {
        return;
    }
    const std::u32string_view remarks = remarksAt(scanner, enclosed);
    const std::u32string_view words = trimmed(remarks.substr(0, remarks.find('#')));
    const Span span{scanner.position(), words.size()};
    if (words.find_first_of(U"0123456789+*<>=") != std::string::npos || holdsDice(words)) {
        if (touching) {
            return;
        }
        failAt(span, say::kMoreThanWords, {scanner.written(span)});
    }
    state.slips.push_back(Message(say::kNoteWords, {scanner.written(span)}).at(span));
    scanner.moveTo(span.start + span.length);
    scanner.skipSpace();
}

void skipComment(Scanner& scanner, const Node& formula, bool enclosed) {
    if (scanner.peek() != '#') {
        return;
    }
    const std::size_t length = std::min(remarksAt(scanner, enclosed).size(), scanner.restOfLine());
    if (!formula.holdsDice() && holdsDice(scanner.rest().substr(0, length))) {
        failAt(scanner.here(), say::kRepeatSign);
    }
    scanner.moveTo(scanner.position() + length);
    scanner.skipSpace();
}

} // namespace

bool skipCommand(Scanner& scanner) {
    scanner.skipSpace();
    const std::size_t start = scanner.position();
    if ((scanner.take(U"/") || scanner.take(U"!")) &&
        std::ranges::find(kCommands, scanner.word()) != kCommands.end()) {
        scanner.take(scanner.word());
        scanner.skipSpace();
        return true;
    }
    scanner.moveTo(start);
    return false;
}

void skipRemarks(ParseState& state, const Node& formula, bool enclosed) {
    const bool touching = !skipLabels(state.scanner);
    skipWords(state, enclosed, touching);
    skipComment(state.scanner, formula, enclosed);
}

} // namespace alea::dice::detail
