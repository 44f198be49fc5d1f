#include "engine/dice/detail/syntax/numbers.h"

#include "engine/dice/detail/limits.h"

namespace alea::dice::detail {
namespace {

bool isConstant(const Node& node) {
    return (node.as<Number>() || node.as<Unary>() || node.as<Chain>() || node.as<Choice>()) &&
           std::ranges::all_of(node.operands, isConstant);
}

Outcome workedOut(const Node& node) {
    if (const auto* number = node.as<Number>()) {
        return number->value;
    }
    Outcome left = workedOut(node.operands[0]);
    if (const auto* op = node.as<Unary>()) {
        return calculate(*op, left);
    }
    if (node.as<Choice>()) {
        return workedOut(node.operands[left != 0 ? 1 : 2]);
    }
    for (std::size_t i = 1; i < node.operands.size(); ++i) {
        const Operator op = node.as<Chain>()->operators[i - 1];
        const Outcome right = settles(op, left) ? left : workedOut(node.operands[i]);
        if (isDivision(op) && right == 0) {
            failAt(node.operands[i].span, say::kDivisionByZero);
        }
        left = calculate(op, left, right);
    }
    return left;
}

} // namespace

std::optional<Outcome> constantOf(const Node& node) {
    if (!isConstant(node)) {
        return std::nullopt;
    }
    return placedAt(node.span, [&] { return workedOut(node); });
}

Node takeTermBrackets(ParseState& state) {
    try {
        return state.bracketed();
    } catch (const Refusal& refusal) {
        if (!refusal.cause.is(say::kUnknownName)) {
            throw;
        }
        const Span name = *refusal.cause.span();
        failAt(name, say::kNotTheParameter, {state.scanner.written(name)});
    }
}

std::optional<Outcome> takeNumber(ParseState& state) {
    if (!state.scanner.atBrackets()) {
        return state.scanner.takeDigits();
    }
    const Node node = takeTermBrackets(state);
    const std::optional<Outcome> value = constantOf(node);
    if (!value) {
        failAt(node.span, say::kRolledNumber, {state.scanner.written(node.span)});
    }
    noteRoundedQuotient(node, state.slips);
    return value;
}

std::optional<Outcome> takeSignedNumber(ParseState& state) {
    Scanner& scanner = state.scanner;
    const std::size_t start = scanner.position();
    const bool negative = scanner.take(U"-");
    if (!negative) {
        scanner.take(U"+");
    }
    const std::optional<Outcome> value = takeNumber(state);
    if (!value) {
        scanner.moveTo(start);
        return std::nullopt;
    }
    return negative
               ? placedAt(scanner.since(start), [&] { return calculate(Unary::Negate, *value); })
               : *value;
}

} // namespace alea::dice::detail
