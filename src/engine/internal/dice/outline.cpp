#include "engine/internal/dice/outline.h"

#include "engine/dice/detail/syntax/syntax.h"

#include <algorithm>

namespace alea::dice {
namespace {

bool givesYesOrNo(const detail::Node& node) {
    if (const auto* number = node.as<detail::Number>()) {
        return number->value == 0 || number->value == 1;
    }
    if (const auto* chain = node.as<detail::Chain>()) {
        return isLogical(chain->operators.front()) || isComparison(chain->operators.front());
    }
    if (const auto* unary = node.as<kernel::Unary>()) {
        return *unary == kernel::Unary::Not;
    }
    return (node.as<detail::Let>() != nullptr || node.as<detail::Choice>() != nullptr) &&
           std::all_of(node.operands.begin() + 1, node.operands.end(), givesYesOrNo);
}

void collectTerms(const detail::Node& node, Outline& outline) {
    using enum Outline::Term::Kind;
    const auto note = [&](Outline::Term term) {
        outline.terms[{node.span.start, node.span.length}] = std::move(term);
    };
    if (const auto* term = node.as<detail::DiceTerm>()) {
        note({term->faces == detail::DiceTerm::Faces::Digits ? Digits : Dice,
              {term->die.totalWeight(), term->die.lowest(), term->die.highest()}});
    } else if (node.as<detail::RolledSides>() != nullptr) {
        note({Dice});
    } else if (node.as<detail::RerolledTotal>() != nullptr) {
        note({RerolledTotal});
    } else if (node.as<detail::Group>() != nullptr) {
        Outline::Term group{Group};
        std::ranges::transform(node.operands, std::back_inserter(group.members),
                               &detail::Node::span);
        note(std::move(group));
    }
    for (const detail::Node& operand : node.operands) {
        collectTerms(operand, outline);
    }
}

} // namespace

Outline outlineOf(const Formula& formula) {
    const detail::Syntax syntax = detail::parseSyntax(formula.text(), formula.options());
    Outline outline{
        syntax.body, syntax.root.as<detail::Number>() == nullptr && givesYesOrNo(syntax.root), {}};
    collectTerms(syntax.root, outline);
    return outline;
}

} // namespace alea::dice
