#include "engine/dice/detail/syntax/syntax.h"

#include "engine/dice/detail/limits.h"

namespace alea::dice::detail {

void DiceTerm::checkEnds() const {
    for (const Modifier& modifier : rules.modifiers) {
        const auto* reroll = modifier.as<Reroll>();
        if (reroll != nullptr && reroll->until &&
            die.without(reroll->conditions).faceCount() == 0) {
            failAt(modifier.span, say::kEndlessReroll);
        }
        const auto* explosion = modifier.as<Explosion>();
        if (explosion != nullptr && die.only(explosion->condition).faceCount() == die.faceCount()) {
            failAt(modifier.span, say::kAlwaysExplodes);
        }
    }
}

void DiceTerm::checkExplodes() const {
    const auto* explosion = rules.first<Explosion>();
    if (explosion != nullptr && die.only(explosion->condition).faceCount() == 0) {
        failAt(rules.modifiers[rules.indexOf<Explosion>()].span, say::kNeverExplodes);
    }
}

DiceTerm RolledSides::with(Outcome sides) const {
    if (sides < 1) {
        fail(say::kNoSides);
    }
    DiceTerm term{Die({{1, sides}}), DiceTerm::Faces::Numbered, rules, text};
    for (Modifier& modifier : term.rules.modifiers) {
        if (auto* explosion = std::get_if<Explosion>(&modifier.rule);
            explosion != nullptr && explosion->onTopFace) {
            explosion->condition.number = sides;
        }
    }
    return term;
}

Node Node::over(Form form, std::vector<Node> operands, Span span) {
    Node node{std::move(form), std::move(operands), span};
    for (const Node& operand : node.operands) {
        node.slots |= operand.slots;
    }
    if (const auto* let = node.as<Let>()) {
        node.slots &= ~(std::uint64_t{1} << let->name.slot);
    }
    return node;
}

const PoolRules* Node::diceRules() const {
    if (const auto* term = as<DiceTerm>()) {
        return &term->rules;
    }
    return as<RolledSides>() != nullptr ? &as<RolledSides>()->rules : nullptr;
}

bool Node::holdsDice() const {
    return diceRules() != nullptr || std::ranges::any_of(operands, &Node::holdsDice);
}

bool Node::isSum() const {
    const auto* chain = as<Chain>();
    return chain != nullptr &&
           (chain->operators[0] == Operator::Add || chain->operators[0] == Operator::Subtract);
}

} // namespace alea::dice::detail
