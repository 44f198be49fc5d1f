#include "engine/dice/detail/syntax/modifier_parser.h"

#include "engine/dice/detail/limits.h"
#include "engine/dice/detail/syntax/square_brackets.h"

#include <array>
#include <utility>

namespace alea::dice::detail {
namespace {

class ModifierParser {
public:
    /// With `rolledSides`, the die tells only the lowest face.
    ModifierParser(ParseState& state, const Die* die, bool rolledSides = false)
        : state_(state), scanner_(state.scanner), die_(die), rolledSides_(rolledSides) {}

    PoolRules parse(bool swept);
    std::optional<Reroll> parseTotalReroll();

    struct Spelling {
        std::u32string_view text;
        void (*read)(ModifierParser&);
    };
    /// The longest spelling that the text starts with, or null.
    static const Spelling* spellingAt(std::u32string_view text);

private:
    /// What follows a re-roll or an explosion.
    struct Trigger {
        std::optional<Condition> condition;
        std::optional<int> cap = std::nullopt;
    };

    bool readNext();
    bool readSort();
    bool readBareCount();
    void noteCapitals();
    void refuseUnknownLetters();

    void readKeep(Keep::Which which);
    void readExplosion(Explosion::Style style);
    void readReroll(bool until);
    void readShortReroll();
    void readBound(Operator op);
    void readSuccess();
    void readCriticalFailure();
    void readFailure();

    Trigger takeTrigger();
    std::optional<Condition> takeCondition();
    std::optional<Condition> takeComparison();
    Condition requireCondition();
    const Die& requireDie();
    void orderAsRoll20();

    [[nodiscard]] bool isRoll20() const { return scanner_.dialect() == Dialect::Roll20; }
    [[nodiscard]] Span span() const { return scanner_.since(start_); }
    [[nodiscard]] std::string written() const { return scanner_.written(span()); }

    ParseState& state_;
    Scanner& scanner_;
    const Die* die_;
    bool rolledSides_;
    PoolRules rules_;
    std::optional<Condition> failure_;
    Span failureSpan_;
    /// The modifier into which Roll20 gathers each `r`.
    std::optional<std::size_t> gatheredReroll_;
    /// Where the modifier being read starts.
    std::size_t start_ = 0;
};

const ModifierParser::Spelling* ModifierParser::spellingAt(std::u32string_view text) {
    using Parser = ModifierParser;
    using enum Keep::Which;
    using enum Explosion::Style;
    static constexpr auto kSpellings = std::to_array<Spelling>({
        {U"kh", [](Parser& p) { p.readKeep(Highest); }},
        {U"kl", [](Parser& p) { p.readKeep(Lowest); }},
        {U"k", [](Parser& p) { p.readKeep(Highest); }},
        {U"dh", [](Parser& p) { p.readKeep(DropHighest); }},
        {U"dl", [](Parser& p) { p.readKeep(DropLowest); }},
        {U"df", [](Parser& p) { p.readFailure(); }},
        {U"d", [](Parser& p) { p.readKeep(DropLowest); }},
        {U"!!", [](Parser& p) { p.readExplosion(Compound); }},
        {U"!", [](Parser& p) { p.readExplosion(Separate); }},
        {U"xo", [](Parser& p) { p.readExplosion(Once); }},
        {U"x", [](Parser& p) { p.readExplosion(Separate); }},
        {U"ro", [](Parser& p) { p.readReroll(false); }},
        {U"rr", [](Parser& p) { p.readReroll(true); }},
        {U"r", [](Parser& p) { p.readShortReroll(); }},
        {U"min", [](Parser& p) { p.readBound(Operator::Max); }},
        {U"max", [](Parser& p) { p.readBound(Operator::Min); }},
        {U"cs", [](Parser& p) { p.readSuccess(); }},
        {U"cf", [](Parser& p) { p.readCriticalFailure(); }},
        {U"f", [](Parser& p) { p.readFailure(); }},
    });
    const auto* const found = std::ranges::find_if(
        kSpellings, [text](const Spelling& spelling) { return text.starts_with(spelling.text); });
    return found == kSpellings.end() ? nullptr : found;
}

PoolRules ModifierParser::parse(bool swept) {
    const int earlierUses = state_.parameterUses;
    while (readBareCount() || readSort() || readNext()) {
    }
    refuseUnknownLetters();
    if (rules_.count) {
        rules_.count->swept = swept || state_.parameterUses > earlierUses;
    }
    if (failure_) {
        if (!rules_.count) {
            failAt(failureSpan_, say::kFailuresAlone);
        }
        rules_.count->failure = failure_;
    }
    if (isRoll20()) {
        orderAsRoll20();
    }
    return std::move(rules_);
}

std::optional<Reroll> ModifierParser::parseTotalReroll() {
    std::optional<Reroll> reroll;
    while (true) {
        const std::size_t end = scanner_.position();
        const bool touches = !skipLabels(scanner_);
        start_ = scanner_.position();
        const std::u32string_view word = scanner_.word();
        const bool rerolls = word == U"ro" || word == U"rr";
        const bool explodes = scanner_.peek() == '!' && scanner_.peek(1) != '=';
        const bool modifies = touches && (explodes || (!word.empty() && spellsModifiers(word)));
        if (!rerolls && !modifies) {
            scanner_.moveTo(end);
            return reroll;
        }
        if (word == U"x") {
            failAt(scanner_.here(), say::kLooseExplosion);
        }
        if (!rerolls || reroll) {
            failAt(scanner_.here(), say::kTotalModifier, {scanner_.written(scanner_.here())});
        }
        scanner_.take(word);
        const Trigger trigger = takeTrigger();
        reroll = Reroll{{trigger.condition ? *trigger.condition : requireCondition()},
                        word == U"rr",
                        trigger.cap};
    }
}

/// Sorting changes no odds. Foundry's `sf` and the `s5` of some bots are no sorting.
bool ModifierParser::readSort() {
    const std::u32string_view word = scanner_.word();
    if (!word.starts_with('s') || word.starts_with(U"sf")) {
        return false;
    }
    const bool directed =
        (word.starts_with(U"sa") || word.starts_with(U"sd")) && spellsModifiers(word.substr(2));
    const std::size_t length = directed ? 2 : 1;
    if (!spellsModifiers(word.substr(length)) || isDigit(scanner_.peek(length))) {
        return false;
    }
    return scanner_.take(word.substr(0, length));
}

bool ModifierParser::readNext() {
    const std::size_t end = scanner_.position();
    const bool touches = !skipLabels(scanner_);
    start_ = scanner_.position();
    const std::array ahead{scanner_.peek(), scanner_.peek(1), scanner_.peek(2)};
    const Spelling* const spelling = spellingAt({ahead.data(), ahead.size()});
    const bool isUnequal = ahead[0] == '!' && ahead[1] == '=' && (!touches || die_ == nullptr);
    // After a space, a word that only starts like a modifier is left for the caller to refuse.
    if (spelling == nullptr || isUnequal || (!touches && !spellsModifiers(scanner_.word()))) {
        scanner_.moveTo(end);
        return false;
    }
    if (!touches) {
        noteCapitals();
    }
    scanner_.take(spelling->text);
    if (!touches && (spelling->text == U"d" || spelling->text == U"x")) {
        failAt(span(), spelling->text == U"d" ? say::kLooseDrop : say::kLooseExplosion);
    }
    spelling->read(*this);
    return true;
}

/// Roll20's `5d10>8`.
bool ModifierParser::readBareCount() {
    const bool afterBound = !rules_.modifiers.empty() && rules_.modifiers.back().as<Bound>();
    if (!isRoll20() || rules_.count || afterBound) {
        return false;
    }
    // A label does not part the condition from its dice, as a space does.
    const std::size_t end = scanner_.position();
    if (scanner_.atSquareBracket() && skipLabels(scanner_) &&
        scanner_.all()[scanner_.position() - 1] == ' ') {
        scanner_.moveTo(end);
    }
    start_ = scanner_.position();
    const std::optional<Condition> condition =
        start_ == end && scanner_.atDigit() ? takeCondition() : takeComparison();
    if (condition) {
        rules_.count = Count{*condition, span()};
    } else {
        scanner_.moveTo(end);
    }
    return condition.has_value();
}

/// The `KK` of `2W6 KK` is more likely an attribute than two keeps.
void ModifierParser::noteCapitals() {
    const std::string word = scanner_.written(scanner_.here());
    const std::u32string_view next = trimmed(scanner_.rest().substr(scanner_.word().size()));
    const bool hasNumber = !next.empty() && (isDigit(next[0]) || next.find_first_of(U"<>=(") == 0);
    if (!hasNumber && std::ranges::all_of(word, [](char c) { return c >= 'A' && c <= 'Z'; })) {
        state_.slips.push_back(Message(say::kNoteLooseModifier, {word}).at(scanner_.here()));
    }
}

void ModifierParser::refuseUnknownLetters() {
    const std::u32string_view letters = scanner_.word();
    if (letters.empty() || letters == U"and" || letters == U"or" || letters == U"in") {
        return;
    }
    // Name all of "keep" and of "!p", whose starts were read as modifiers.
    const Span last = rules_.modifiers.empty() ? Span{} : rules_.modifiers.back().span;
    const bool continues = last.length > 0 && last.start + last.length == scanner_.position() &&
                           scanner_.written(last).find_first_of("0123456789") == std::string::npos;
    start_ = continues ? last.start : scanner_.position();
    scanner_.moveTo(scanner_.position() + letters.size());
    failAt(span(), say::kUnknownModifier, {written()});
}

void ModifierParser::readKeep(Keep::Which which) {
    const std::size_t end = scanner_.position();
    scanner_.skipSpace();
    const std::optional<Outcome> count = takeNumber(state_);
    if (!count) {
        scanner_.moveTo(end);
    } else if (*count < 0) {
        failAt(span(), say::kNegativeKeep);
    }
    rules_.modifiers.push_back({Keep{which, count.value_or(1)}, span()});
}

void ModifierParser::readExplosion(Explosion::Style style) {
    const Condition topFace{Operator::Equal, requireDie().highest()};
    const bool looksLikeTimes = (written() == "x" || written() == "X") && scanner_.atDigit();
    const auto [condition, cap] = takeTrigger();
    if (looksLikeTimes && !cap) {
        state_.slips.push_back(Message(say::kNoteTimes, {condition->number}).at(span()));
    }
    // Other tools take these for the condition, so they must not quietly compare the total.
    const std::size_t end = scanner_.position();
    const bool doubled = !condition && scanner_.take(U"==");
    if (doubled || scanner_.take(U"<>") || scanner_.take(U"≠")) {
        failAt(scanner_.since(end), say::kUnequalExplosion,
               {scanner_.written(scanner_.since(end))});
    }
    rules_.modifiers.push_back(
        {Explosion{style, condition.value_or(topFace), cap, rolledSides_ && !condition}, span()});
}

void ModifierParser::readReroll(bool until) {
    const Condition lowestFace{Operator::Equal, requireDie().lowest()};
    const auto [condition, cap] = takeTrigger();
    if (!condition) {
        const std::size_t end = scanner_.position();
        skipLabels(scanner_);
        const std::size_t next = scanner_.position();
        const bool explodes = next == end && scanner_.peek() == '!';
        if (!explodes && scanner_.takeComparison()) {
            failAt(scanner_.since(next), say::kLooseCondition);
        }
        scanner_.moveTo(end);
    }
    rules_.modifiers.push_back({Reroll{{condition.value_or(lowestFace)}, until, cap}, span()});
}

void ModifierParser::readShortReroll() {
    readReroll(isRoll20());
    if (!isRoll20()) {
        return;
    }
    if (!gatheredReroll_) {
        gatheredReroll_ = rules_.modifiers.size() - 1;
        return;
    }
    Modifier& gathered = rules_.modifiers[*gatheredReroll_];
    std::get<Reroll>(gathered.rule)
        .conditions.push_back(rules_.modifiers.back().as<Reroll>()->conditions.front());
    gathered.span = scanner_.since(gathered.span.start);
    rules_.modifiers.pop_back();
}

void ModifierParser::readBound(Operator op) {
    requireDie();
    scanner_.skipSpace();
    const std::optional<Outcome> number = takeSignedNumber(state_);
    if (!number) {
        refuseSquareBracket(scanner_);
        failAt(scanner_.here(), say::kNumberExpected);
    }
    rules_.modifiers.push_back({Bound{op, *number}, span()});
}

void ModifierParser::readSuccess() {
    const Condition condition = requireCondition();
    if (isRoll20()) {
        return; // It only marks criticals.
    }
    if (rules_.count) {
        failAt(span(), say::kCountedTwice);
    }
    rules_.count = Count{condition, span()};
}

void ModifierParser::readCriticalFailure() {
    if (!isRoll20()) {
        failAt(span(), say::kUnknownModifier, {written()});
    }
    requireCondition();
}

void ModifierParser::readFailure() {
    const Condition condition = requireCondition();
    if (failure_) {
        failAt(span(), say::kCountedTwice);
    }
    failure_ = condition;
    failureSpan_ = span();
}

ModifierParser::Trigger ModifierParser::takeTrigger() {
    const std::u32string_view spelling = scanner_.all().substr(start_, span().length);
    const std::optional<Outcome> number = takeNumber(state_);
    if (!number) {
        return {takeComparison()};
    }
    const bool takesCap = !isRoll20() && spelling != U"ro" && spelling.front() != '!';
    const std::optional<Condition> condition = takesCap ? takeComparison() : std::nullopt;
    if (!condition) {
        return {Condition{Operator::Equal, *number}};
    }
    if (*number < 0 || *number > kMaxDice) {
        failAt(span(), say::kCapOutOfRange, {kMaxDice});
    }
    state_.slips.push_back(Message(say::kNoteCap, {written(), *number}).at(span()));
    return {condition, static_cast<int>(*number)};
}

std::optional<Condition> ModifierParser::takeCondition() {
    if (const std::optional<Outcome> face = takeNumber(state_)) {
        return Condition{Operator::Equal, *face};
    }
    return takeComparison();
}

std::optional<Condition> ModifierParser::takeComparison() {
    const std::size_t start = scanner_.position();
    const bool doubled = scanner_.peek() == '=' && scanner_.peek(1) == '=';
    if (std::optional<Operator> relation = scanner_.takeComparison();
        relation && relation != Operator::Unequal && !doubled) {
        if (isRoll20() && relation != Operator::Equal) {
            const bool upwards = relation == Operator::Greater || relation == Operator::AtLeast;
            relation = upwards ? Operator::AtLeast : Operator::AtMost;
        }
        scanner_.skipSpace();
        if (const std::optional<Outcome> number = takeSignedNumber(state_)) {
            return Condition{*relation, *number};
        }
    }
    scanner_.moveTo(start);
    return std::nullopt;
}

Condition ModifierParser::requireCondition() {
    const std::optional<Condition> condition = takeCondition();
    if (!condition) {
        refuseSquareBracket(scanner_);
        failAt(span(), say::kConditionExpected, {written()});
    }
    return *condition;
}

const Die& ModifierParser::requireDie() {
    if (die_ == nullptr) {
        failAt(span(), say::kGroupModifier, {written()});
    }
    return *die_;
}

/// Re-rolls, explosions, keeps. Roll20 has no bounds, so they stay in their places.
void ModifierParser::orderAsRoll20() {
    std::vector<Modifier> sorted;
    std::ranges::copy_if(rules_.modifiers, std::back_inserter(sorted), &Modifier::as<Reroll>);
    std::ranges::copy_if(rules_.modifiers, std::back_inserter(sorted), &Modifier::as<Explosion>);
    std::ranges::copy_if(rules_.modifiers, std::back_inserter(sorted), &Modifier::as<Keep>);
    auto next = sorted.begin();
    for (Modifier& modifier : rules_.modifiers) {
        if (!modifier.as<Bound>()) {
            modifier = std::move(*next++);
        }
    }
}

} // namespace

PoolRules parsePoolRules(ParseState& state, const Die* die, bool swept) {
    return ModifierParser(state, die).parse(swept);
}

PoolRules parseRolledSidesRules(ParseState& state, bool swept) {
    const Die lowest({{1, 1}});
    return ModifierParser(state, &lowest, true).parse(swept);
}

std::optional<Reroll> parseTotalReroll(ParseState& state) {
    return ModifierParser(state, nullptr).parseTotalReroll();
}

bool spellsModifiers(std::u32string_view letters) {
    while (const auto* spelling = ModifierParser::spellingAt(letters)) {
        letters.remove_prefix(spelling->text.size());
    }
    return letters.empty();
}

} // namespace alea::dice::detail
