#include "engine/dice/detail/eval/let_scopes.h"

#include <algorithm>
#include <utility>

namespace alea::dice::detail {
namespace {

struct SignedTerm {
    Node node;
    bool negative = false;
};

bool holdsLet(const Node& node) {
    return node.as<Let>() != nullptr || std::ranges::any_of(node.operands, holdsLet);
}

/// Opens the sums within a sum, as far as they use the name.
void collectTerms(Node node, bool negative, const Name& name, std::vector<SignedTerm>& terms) {
    if (!node.isSum() || !node.uses(name)) {
        terms.push_back({std::move(node), negative});
        return;
    }
    for (std::size_t i = 0; i < node.operands.size(); ++i) {
        collectTerms(std::move(node.operands[i]), negative != node.as<Chain>()->subtracts(i), name,
                     terms);
    }
}

Node sumOfTerms(std::vector<SignedTerm> terms, Span span) {
    if (terms.empty() || terms.front().negative) {
        terms.insert(terms.begin(), {Node{Number{0}, {}, span}});
    }
    if (terms.size() == 1) {
        return std::move(terms.front().node);
    }
    Chain chain;
    std::vector<Node> operands;
    for (SignedTerm& term : terms) {
        if (!operands.empty()) {
            chain.operators.push_back(term.negative ? Operator::Subtract : Operator::Add);
        }
        operands.push_back(std::move(term.node));
    }
    return Node::over(std::move(chain), std::move(operands), span);
}

/// Whether each evaluation of the node rolls that operand exactly once.
bool isRolledOnce(const Node& node, std::size_t operand) {
    if (const auto* chain = node.as<Chain>()) {
        return operand == 0 || !isLogical(chain->operators[0]);
    }
    return operand == 0 && (node.as<Unary>() || node.as<Choice>() || node.as<Repeat>());
}

/// Puts one `let` as deep into its body as it can go.
class LetSinker {
public:
    LetSinker(Let let, Node roll, Span span)
        : let_(std::move(let)), roll_(std::move(roll)), span_(span) {}

    Node into(Node body) {
        const auto uses = [this](const Node& node) { return node.uses(let_.name); };
        if (std::ranges::count_if(body.operands, uses) == 1) {
            const auto user = std::ranges::find_if(body.operands, uses);
            if (isRolledOnce(body, static_cast<std::size_t>(user - body.operands.begin()))) {
                *user = into(std::move(*user));
                return Node::over(std::move(body.form), std::move(body.operands), body.span);
            }
        }
        return body.isSum() || !uses(body) ? aroundItsTerms(std::move(body))
                                           : around(std::move(body));
    }

private:
    /// A roll that no term uses still stays, since it may be refused.
    Node aroundItsTerms(Node body) {
        const Span span = body.span;
        std::vector<SignedTerm> terms;
        collectTerms(std::move(body), false, let_.name, terms);
        std::vector<SignedTerm> users;
        std::vector<SignedTerm> others;
        for (SignedTerm& term : terms) {
            (term.node.uses(let_.name) ? users : others).push_back(std::move(term));
        }
        others.insert(others.begin(), {around(sumOfTerms(std::move(users), span))});
        return sumOfTerms(std::move(others), span);
    }

    Node around(Node body) {
        return Node::over(let_, operandsOf(std::move(roll_), std::move(body)), span_);
    }

    Let let_;
    Node roll_;
    Span span_;
};

Node narrowLets(Node node) {
    for (Node& operand : node.operands) {
        operand = narrowLets(std::move(operand));
    }
    if (const auto* let = node.as<Let>()) {
        return LetSinker(*let, std::move(node.operands[0]), node.span)
            .into(std::move(node.operands[1]));
    }
    return node;
}

} // namespace

std::optional<Node> withNarrowLets(const Node& root) {
    return holdsLet(root) ? std::optional(narrowLets(root)) : std::nullopt;
}

} // namespace alea::dice::detail
