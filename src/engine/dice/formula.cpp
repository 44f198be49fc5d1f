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
    const auto* term = node.as<detail::DiceTerm>();
    return (term != nullptr && term->rules.first<detail::Explosion>() != nullptr) ||
           std::ranges::any_of(node.operands, hasExplosion);
}

} // namespace

Formula::Formula(std::shared_ptr<const detail::Syntax> syntax) : syntax_(std::move(syntax)) {}

Result<Formula> Formula::parse(std::string_view text, const ParseOptions& options) {
    if (const auto depth = checkRange(Message(msg::dice::kDepth), options.depth, kDepthRange);
        !depth) {
        return std::unexpected(depth.error());
    }
    return resultOf([&] {
        return Formula(std::make_shared<const detail::Syntax>(detail::parseSyntax(text, options)));
    });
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
    ParseOptions otherOptions = options();
    otherOptions.dialect = standard ? Dialect::Roll20 : Dialect::Standard;
    const Result<Formula> other = parse(text(), otherOptions);
    if (!other) {
        notes.push_back({standard ? msg::dice::kNoteRoll20Refuses : msg::dice::kNoteStandardRefuses,
                         {other.error()}});
    } else if (const Message otherReading = other->reading(); otherReading != reading()) {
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
    return resultOf([&] { return detail::evaluateSyntax(*syntax_, control); });
}

Result<Roll> Formula::roll(Generator& generator) const {
    return resultOf([&] { return detail::rollWithRecord(*syntax_, generator); });
}

Result<std::vector<Outcome>> Formula::rollTotals(Generator& generator, int count) const {
    return resultOf([&] { return detail::rollForTotals(*syntax_, generator, count); });
}

std::optional<std::string> findParameter(std::string_view text, Dialect dialect) {
    const ParseOptions options{.dialect = dialect};
    const Result<Formula> formula = Formula::parse(text, options);
    if (formula || (!formula.error().is(msg::dice::kUnknownName) &&
                    !formula.error().is(msg::dice::kNotTheParameter))) {
        return std::nullopt;
    }
    detail::Scanner scanner(text, options);
    scanner.moveTo(formula.error().span()->start);
    return detail::toUtf8(scanner.word());
}

} // namespace alea::dice
