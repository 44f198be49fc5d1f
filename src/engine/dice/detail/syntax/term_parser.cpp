#include "engine/dice/detail/syntax/term_parser.h"

#include "engine/dice/detail/limits.h"
#include "engine/dice/detail/syntax/modifier_parser.h"

namespace alea::dice::detail {
namespace {

struct WrittenFaces {
    std::vector<FaceRun> runs;
    DiceTerm::Faces style = DiceTerm::Faces::Numbered;
};

Outcome requireFaceNumber(Scanner& scanner, bool mayBeNegative) {
    scanner.skipSpace();
    const auto number = mayBeNegative ? scanner.takeSignedNumber() : scanner.takeNumber();
    if (!number || (!mayBeNegative && *number < 0)) {
        failAt(scanner.here(), say::kNumberExpected);
    }
    return *number;
}

std::vector<FaceRun> parseFaceList(Scanner& scanner) {
    std::vector<FaceRun> runs;
    do {
        scanner.skipSpace();
        const std::size_t start = scanner.position();
        FaceRun run;
        run.first = requireFaceNumber(scanner, true);
        run.last = scanner.takeAfterSpace(U"..") ? requireFaceNumber(scanner, true) : run.first;
        if (run.last < run.first) {
            failAt(scanner.since(start), say::kBackwardRange);
        }
        run.weight = scanner.takeAfterSpace(U":") ? requireFaceNumber(scanner, false) : 1;
        runs.push_back(run);
    } while (scanner.takeAfterSpace(U","));
    scanner.expect(U"}");
    return runs;
}

WrittenFaces parseFaces(Scanner& scanner, std::vector<Message>& slips) {
    if (scanner.take(U"%")) {
        return {{{1, 100}}};
    }
    if (scanner.take(U"f")) {
        return {{{-1, 1}}, DiceTerm::Faces::Fate};
    }
    if (scanner.take(U"{")) {
        return {parseFaceList(scanner), DiceTerm::Faces::Listed};
    }
    const std::size_t start = scanner.position();
    const Outcome sides = scanner.takeNumber().value_or(6);
    const std::string digits = scanner.written(scanner.since(start));
    if (digits.empty() && scanner.peek() == '(') {
        failAt(scanner.here(), say::kRolledSides);
    }
    if (digits == "66") {
        return {{{11, 16}, {21, 26}, {31, 36}, {41, 46}, {51, 56}, {61, 66}},
                DiceTerm::Faces::Digits};
    }
    if (digits.size() > 2 && digits.find_first_not_of('6') == std::string::npos) {
        slips.push_back(Message(say::kNoteDigits, {sides}).at(scanner.since(start)));
    }
    return sides > 0 ? WrittenFaces{{{1, sides}}} : WrittenFaces{};
}

void checkConditions(const DiceTerm& term) {
    for (const Modifier& modifier : term.rules.modifiers) {
        const auto* reroll = modifier.as<Reroll>();
        if (reroll != nullptr && reroll->until &&
            term.die.without(reroll->conditions).faceCount() == 0) {
            failAt(modifier.span, say::kEndlessReroll);
        }
        if (const auto* explosion = modifier.as<Explosion>()) {
            const std::int64_t faces = term.die.only(explosion->condition).faceCount();
            if (faces == 0 || faces == term.die.faceCount()) {
                failAt(modifier.span, faces == 0 ? say::kNeverExplodes : say::kAlwaysExplodes);
            }
        }
    }
}

/// Refuses the orders for which there is no exact method. A bound may stand among the keeps: it
/// leaves the dice in their order, so it acts the same after them.
void checkOrder(const PoolRules& rules, const Scanner& scanner) {
    const std::size_t explosion = rules.indexOf<Explosion>();
    const std::size_t firstKeep = rules.indexOf<Keep>();
    const Modifier* afterKeep = nullptr;
    for (std::size_t i = 0; i < rules.modifiers.size(); ++i) {
        const Modifier& modifier = rules.modifiers[i];
        if (modifier.as<Explosion>() && i > explosion) {
            failAt(modifier.span, say::kSecondExplosion, {scanner.written(modifier.span)});
        }
        if (rules.keepsAmongAddedDice() && (i < explosion || modifier.as<Reroll>())) {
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
    return rules.window(dice * each).kept == 0;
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

DiceTerm parseDiceTerm(Scanner& scanner, const Node& count, std::vector<Message>& slips) {
    const std::size_t letter = scanner.position();
    scanner.moveTo(letter + 1);
    const WrittenFaces faces = parseFaces(scanner, slips);
    DiceTerm term{
        placedAt(scanner.since(letter), [&] { return Die(faces.runs); }), faces.style, {}, {}};
    if (term.die.faceCount() == 0) {
        failAt(scanner.since(letter), say::kNoSides);
    }
    term.rules = parsePoolRules(scanner, &term.die, slips);
    checkConditions(term);
    checkOrder(term.rules, scanner);

    const Span span = scanner.since(count.span.start);
    term.text = scanner.written(span);
    if (term.text == "3W20" || term.text == "3w20") {
        slips.push_back(Message(say::kNoteDsa).at(span));
    }
    if (dropsEveryDie(term.rules, count)) {
        slips.push_back(Message(say::kNoteAllDropped, {term.text}).at(span));
    }
    return term;
}

Group parseGroupRules(Scanner& scanner, std::size_t start, std::size_t members,
                      std::vector<Message>& slips) {
    Group group{parsePoolRules(scanner, nullptr, slips), {}};
    const Span span = scanner.since(start);
    group.text = scanner.written(span);
    if (members == 1 && !group.rules.empty()) {
        failAt(span, say::kGroupOfOne);
    }
    if (group.rules.window(static_cast<int>(members)).kept == 0) {
        slips.push_back(Message(say::kNoteAllDropped, {group.text}).at(span));
    }
    return group;
}

} // namespace alea::dice::detail
