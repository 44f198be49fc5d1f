#include "engine/internal/dice/outline.h"

#include "engine/dice/detail/syntax/syntax.h"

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

void collectShapes(const detail::Node& node, Outline& outline) {
    if (const auto* term = node.as<detail::DiceTerm>()) {
        outline.shapes[node.span.start] = {term->die.totalWeight(), term->die.lowest(),
                                           term->die.highest()};
    }
    for (const detail::Node& operand : node.operands) {
        collectShapes(operand, outline);
    }
}

} // namespace

DieShape Outline::shapeOf(const RolledTerm& term) const {
    const auto found = shapes.find(term.span.start);
    return found == shapes.end() ? DieShape() : found->second;
}

Outline outlineOf(const Formula& formula) {
    const detail::Syntax syntax = detail::parseSyntax(formula.text(), formula.options());
    Outline outline{
        syntax.body, syntax.root.as<detail::Number>() == nullptr && givesYesOrNo(syntax.root), {}};
    collectShapes(syntax.root, outline);
    return outline;
}

} // namespace alea::dice
