#include "engine/dice/detail/syntax/term_parser.h"

#include "engine/dice/detail/limits.h"
#include "engine/dice/detail/syntax/modifier_parser.h"
#include "engine/dice/detail/syntax/square_brackets.h"

namespace alea::dice::detail {
namespace {

struct WrittenFaces {
    std::vector<FaceRun> runs;
    DiceTerm::Faces style = DiceTerm::Faces::Numbered;
    /// The sides, if they are rolled.
    std::optional<Node> rolled = std::nullopt;
};

WrittenFaces numberedFaces(Outcome sides) {
    return sides > 0 ? WrittenFaces{{{1, sides}}} : WrittenFaces{};
}

Outcome requireFaceNumber(ParseState& state, bool mayBeNegative) {
    Scanner& scanner = state.scanner;
    scanner.skipSpace();
    const auto number = mayBeNegative ? takeSignedNumber(state) : takeNumber(state);
    if (!number || (!mayBeNegative && *number < 0)) {
        failAt(scanner.here(), say::kNumberExpected);
    }
    return *number;
}

std::vector<FaceRun> parseFaceList(ParseState& state) {
    Scanner& scanner = state.scanner;
    std::vector<FaceRun> runs;
    do {
        scanner.skipSpace();
        const std::size_t start = scanner.position();
        FaceRun run;
        run.first = requireFaceNumber(state, true);
        run.last = scanner.takeAfterSpace(U"..") ? requireFaceNumber(state, true) : run.first;
        if (run.last < run.first) {
            failAt(scanner.since(start), say::kBackwardRange);
        }
        run.weight = scanner.takeAfterSpace(U":") ? requireFaceNumber(state, false) : 1;
        runs.push_back(run);
    } while (scanner.takeAfterSpace(U","));
    scanner.expect(U"}");
    return runs;
}

WrittenFaces parseFaces(ParseState& state) {
    Scanner& scanner = state.scanner;
    refuseSquareFaces(scanner);
    if (scanner.take(U"%")) {
        return {{{1, 100}}};
    }
    if (scanner.take(U"f")) {
        return {{{-1, 1}}, DiceTerm::Faces::Fate};
    }
    if (scanner.take(U"{")) {
        return {parseFaceList(state), DiceTerm::Faces::Listed};
    }
    if (scanner.atBrackets()) {
        Node sides = takeTermBrackets(state);
        if (const std::optional<Outcome> number = constantOf(sides)) {
            noteRoundedQuotient(sides, state.slips);
            return numberedFaces(*number);
        }
        return {{}, DiceTerm::Faces::Numbered, std::move(sides)};
    }
    const std::size_t start = scanner.position();
    const Outcome sides = scanner.takeDigits().value_or(6);
    const std::string digits = scanner.written(scanner.since(start));
    if (digits == "00") {
        return numberedFaces(100);
    }
    if (digits == "66") {
        return {{{11, 16}, {21, 26}, {31, 36}, {41, 46}, {51, 56}, {61, 66}},
                DiceTerm::Faces::Digits};
    }
    if (digits.size() > 2 && digits.find_first_not_of('6') == std::string::npos) {
        state.slips.push_back(Message(say::kNoteDigits, {sides}).at(scanner.since(start)));
    }
    return numberedFaces(sides);
}

/// A cap is exact on dice that are still alike and independent.
void checkCap(const PoolRules& rules, const Scanner& scanner) {
    const Modifier* obstacle = nullptr;
    for (const Modifier& modifier : rules.modifiers) {
        if (modifier.cap() && obstacle != nullptr) {
            failAt(obstacle->span, say::kBeforeCap,
                   {scanner.written(obstacle->span), scanner.written(modifier.span)});
        }
        const auto* explosion = modifier.as<Explosion>();
        if (modifier.cap() || modifier.as<Keep>() || (explosion && explosion->addsDice())) {
            obstacle = &modifier;
        }
    }
}

/// Refuses the orders for which there is no exact method. A bound may stand among the keeps: it
/// leaves the dice in their order, so it acts the same after them.
void checkOrder(const PoolRules& rules, const Scanner& scanner) {
    const std::size_t explosion = rules.indexOf<Explosion>();
    const std::size_t firstKeep = rules.indexOf<Keep>();
    const bool grows = rules.keepsAmongAddedDice() && rules.cappedIndex() != explosion;
    const Modifier* afterKeep = nullptr;
    for (std::size_t i = 0; i < rules.modifiers.size(); ++i) {
        const Modifier& modifier = rules.modifiers[i];
        if (modifier.as<Explosion>() && i > explosion) {
            failAt(modifier.span, say::kSecondExplosion, {scanner.written(modifier.span)});
        }
        if (grows && (i < explosion || modifier.as<Reroll>())) {
            failAt(
                modifier.span, say::kWithExplodingKeep,
                {scanner.written(modifier.span), scanner.written(rules.modifiers[explosion].span)});
        }
        if (modifier.as<Keep>() && afterKeep != nullptr) {
            failAt(afterKeep->span, say::kBetweenKeeps, {scanner.written(afterKeep->span)});
        }
        if (i > firstKeep && !modifier.as<Keep>() && !modifier.as<Bound>()) {
            afterKeep = &modifier;
        }
    }
}

/// Whether nothing stays of the largest pool that the term can roll.
bool dropsEveryDie(const PoolRules& rules, const Node& count) {
    const auto* number = count.as<Number>();
    if (number != nullptr && (number->value <= 0 || number->value > kMaxDice)) {
        return false;
    }
    const auto dice = static_cast<int>(number != nullptr ? number->value : kMaxDice);
    const int each =
        rules.keepsAmongAddedDice() ? 1 + rules.first<Explosion>()->times(kDepthRange.max) : 1;
    const int cap = rules.hasCap() && rules.cappedIndex() == rules.indexOf<Explosion>()
                        ? *rules.first<Explosion>()->cap
                        : dice * each;
    return rules.window(std::min(dice * each, dice + cap)).kept == 0;
}

/// Checks what holds for any sides, and gives the term's text.
std::string finishTerm(ParseState& state, const PoolRules& rules, const Node& count) {
    checkCap(rules, state.scanner);
    checkOrder(rules, state.scanner);
    const Span span = state.scanner.since(count.span.start);
    std::string text = state.scanner.written(span);
    const std::u32string_view plain = state.scanner.all().substr(span.start, span.length);
    if (plain == U"3w20" || plain == U"3 w 20") {
        state.slips.push_back(Message(say::kNoteDsa).at(span));
    }
    if (dropsEveryDie(rules, count)) {
        state.slips.push_back(Message(say::kNoteAllDropped, {text}).at(span));
    }
    return text;
}

} // namespace

bool atDice(const Scanner& scanner) {
    std::u32string_view letters = scanner.word();
    if (!letters.starts_with('d') && !letters.starts_with('w')) {
        return false;
    }
    letters.remove_prefix(letters.substr(1).starts_with('f') ? 2 : 1);
    return spellsModifiers(letters);
}

bool atCountedDice(const Scanner& scanner) {
    const std::u32string_view text = trimmed(scanner.rest());
    if (!text.starts_with('d') && !text.starts_with('w')) {
        return false;
    }
    if (scanner.peek() != ' ') {
        return true;
    }
    const std::u32string_view sides = trimmed(text.substr(1));
    return text.substr(1).starts_with(' ') &&
           (startsWithDice(U"d" + std::u32string(sides)) || sides.starts_with('['));
}

Node parseDiceTerm(ParseState& state, Node count) {
    Scanner& scanner = state.scanner;
    const std::size_t start = count.span.start;
    const bool spaced = scanner.skipSpace();
    const std::size_t letter = scanner.position();
    scanner.moveTo(letter + 1);
    if (spaced) {
        scanner.skipSpace();
    }
    const int earlierUses = state.parameterUses;
    WrittenFaces faces = parseFaces(state);
    const bool swept = state.parameterUses > earlierUses;
    if (faces.rolled) {
        RolledSides term{parseRolledSidesRules(state, swept), {}};
        term.text = finishTerm(state, term.rules, count);
        return Node::over(std::move(term), operandsOf(std::move(count), std::move(*faces.rolled)),
                          scanner.since(start));
    }
    DiceTerm term{
        placedAt(scanner.since(letter), [&] { return Die(faces.runs); }), faces.style, {}, {}};
    if (term.die.faceCount() == 0) {
        failAt(scanner.since(letter), say::kNoSides);
    }
    term.rules = parsePoolRules(state, &term.die, swept);
    term.checkEnds();
    term.checkExplodes();
    term.text = finishTerm(state, term.rules, count);
    return Node::over(std::move(term), operandsOf(std::move(count)), scanner.since(start));
}

} // namespace alea::dice::detail
