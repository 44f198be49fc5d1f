#include "engine/dice/formula.h"

#include "engine/dice/detail/eval/eval.h"
#include "engine/dice/detail/messages.h"
#include "engine/dice/detail/syntax/scanner.h"
#include "engine/dice/detail/syntax/syntax.h"
#include "engine/internal/kernel/refusal.h"

#include <algorithm>
#include <utility>

namespace alea::dice {
namespace {

template <typename Work>
auto resultOf(Work work) -> Result<decltype(work())> {
    try {
        return work();
    } catch (kernel::Refusal& refusal) {
        return std::unexpected(std::move(refusal.cause));
    }
}

/// The number that a chain such as `2d6+3` adds to its first operand.
std::optional<Outcome> bonusOf(const detail::Node& node) {
    const auto* chain = node.as<detail::Chain>();
    const auto* number =
        node.operands.size() == 2 ? node.operands[1].as<detail::Number>() : nullptr;
    if (chain == nullptr || number == nullptr || !kBonusRange.contains(number->value)) {
        return std::nullopt;
    }
    if (chain->operators[0] == kernel::Operator::Subtract) {
        return -number->value;
    }
    return chain->operators[0] == kernel::Operator::Add ? std::optional(number->value)
                                                        : std::nullopt;
}

bool hasExplosion(const detail::Node& node) {
    const detail::PoolRules* rules = node.diceRules();
    return (rules != nullptr && rules->first<detail::Explosion>() != nullptr) ||
           std::ranges::any_of(node.operands, hasExplosion);
}

Result<detail::Syntax> syntaxOf(std::string_view text, const ParseOptions& options) {
    return resultOf([&] { return detail::parseSyntax(text, options); });
}

ParseOptions inOtherDialect(ParseOptions options) {
    options.dialect = options.dialect == Dialect::Standard ? Dialect::Roll20 : Dialect::Standard;
    return options;
}

/// Parsing leaves a count that no die can meet to the evaluation, which finds it early.
bool isReadable(const detail::Syntax& syntax) {
    constexpr double kGlance = 1e-4;
    const auto evaluation =
        resultOf([&] { return detail::evaluateSyntax(syntax, {.allowance = kGlance}); });
    return evaluation || evaluation.error().is(msg::dice::kTooMuchWork) ||
           evaluation.error().is(msg::dice::kTooMuchMemory);
}

/// The refusal, and how the other dialect reads the text if it can.
Message withOtherDialect(const Message& cause, std::string_view text, const ParseOptions& options) {
    const auto other = syntaxOf(text, inOtherDialect(options));
    if (!other || !isReadable(*other)) {
        return cause;
    }
    const Message refusal(options.dialect == Dialect::Standard ? msg::dice::kRoll20CanRead
                                                               : msg::dice::kStandardCanRead,
                          {cause, detail::readingOf(other->root)});
    return cause.span() ? refusal.at(*cause.span()) : refusal;
}

/// Whether the dialects agree on the text, so that a refusal holds for both.
bool readsAlike(const detail::Syntax& syntax) {
    const auto other = syntaxOf(syntax.text, inOtherDialect(syntax.options));
    return other && detail::readingOf(other->root) == detail::readingOf(syntax.root);
}

bool isAboutResources(const Message& cause) {
    return cause.is(msg::dice::kStopped) || cause.is(msg::dice::kTooMuchWork) ||
           cause.is(msg::dice::kTooMuchMemory) || cause.is(msg::dice::kMemoryInUse);
}

} // namespace

Formula::Formula(std::shared_ptr<const detail::Syntax> syntax) : syntax_(std::move(syntax)) {}

Result<Formula> Formula::parse(std::string_view text, const ParseOptions& options) {
    if (const auto depth = checkRange(Message(msg::dice::kDepth), options.depth, kDepthRange);
        !depth) {
        return std::unexpected(depth.error());
    }
    Result<detail::Syntax> syntax = syntaxOf(text, options);
    if (!syntax) {
        return std::unexpected(withOtherDialect(syntax.error(), text, options));
    }
    return Formula(std::make_shared<const detail::Syntax>(std::move(*syntax)));
}

const std::string& Formula::text() const {
    return syntax_->text;
}

const ParseOptions& Formula::options() const {
    return syntax_->options;
}

bool Formula::explodes() const {
    return hasExplosion(syntax_->root);
}

Message Formula::reading() const {
    return detail::readingOf(syntax_->root);
}

std::vector<Message> Formula::notes() const {
    std::vector<Message> notes = syntax_->slips;
    const bool standard = options().dialect == Dialect::Standard;
    const auto other = syntaxOf(text(), inOtherDialect(options()));
    if (!other) {
        notes.push_back({standard ? msg::dice::kNoteRoll20Refuses : msg::dice::kNoteStandardRefuses,
                         {other.error()}});
    } else if (const Message otherReading = detail::readingOf(other->root);
               otherReading != reading()) {
        notes.push_back({standard ? msg::dice::kNoteRoll20Reads : msg::dice::kNoteStandardReads,
                         {otherReading}});
    }
    return notes;
}

std::optional<PlainSum> Formula::plainSum() const {
    const std::optional<Outcome> bonus = bonusOf(syntax_->root);
    const detail::Node& dice = bonus ? syntax_->root.operands[0] : syntax_->root;
    const auto* term = dice.as<detail::DiceTerm>();
    if (term == nullptr || !term->rules.empty() || options().parameter) {
        return std::nullopt;
    }
    const auto* count = dice.operands[0].as<detail::Number>();
    const detail::Die& die = term->die;
    const bool numbered = die.lowest() == 1 && die.runs().size() == 1 && die.runs()[0].weight == 1;
    if (count == nullptr || !kDiceRange.contains(count->value) || !numbered ||
        !kSidesRange.contains(die.highest())) {
        return std::nullopt;
    }
    return PlainSum{static_cast<int>(count->value), static_cast<int>(die.highest()),
                    static_cast<int>(bonus.value_or(0))};
}

Result<Evaluation> Formula::evaluate(const Control& control) const {
    auto result = resultOf([&] { return detail::evaluateSyntax(*syntax_, control); });
    if (!result && !isAboutResources(result.error()) && !readsAlike(*syntax_)) {
        return std::unexpected(withOtherDialect(result.error(), text(), options()));
    }
    return result;
}

Result<Roll> Formula::roll(Generator& generator) const {
    return resultOf([&] { return detail::rollWithRecord(*syntax_, generator); });
}

Result<std::vector<Outcome>> Formula::rollTotals(Generator& generator, int count) const {
    return resultOf([&] { return detail::rollForTotals(*syntax_, generator, count); });
}

std::optional<std::string> findParameter(std::string_view text, Dialect dialect) {
    const ParseOptions options{.dialect = dialect};
    const auto formula = syntaxOf(text, options);
    if (formula || (!formula.error().is(msg::dice::kUnknownName) &&
                    !formula.error().is(msg::dice::kNotTheParameter))) {
        return std::nullopt;
    }
    detail::Scanner scanner(text, options);
    scanner.moveTo(formula.error().span()->start);
    return detail::toUtf8(scanner.word());
}

} // namespace alea::dice
