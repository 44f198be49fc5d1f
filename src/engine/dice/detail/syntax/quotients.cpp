#include "engine/dice/detail/limits.h"
#include "engine/dice/detail/syntax/numbers.h"

namespace alea::dice::detail {
namespace {

/// Follows each value that other tools would keep as a fraction, to where that starts to matter.
class QuotientFinder {
public:
    [[nodiscard]] std::optional<Span> found() const { return found_; }

    /// Whether the node's value may be a fraction in other tools.
    bool isFraction(const Node& node) {
        if (const auto* chain = node.as<Chain>()) {
            return isFraction(*chain, node);
        }
        const auto fractions = std::ranges::count_if(
            node.operands, [this](const Node& one) { return isFraction(one); });
        const bool addsUp = node.as<Group>() && node.as<Group>()->rules.empty();
        if ((addsUp && fractions > 1) || (node.as<Repeat>() && fractions > 0)) {
            found_ = found_.value_or(node.span);
        }
        const bool passesOn = node.as<Choice>() || node.as<Group>() || node.as<Let>() ||
                              (node.as<Unary>() && *node.as<Unary>() != Unary::Not);
        return fractions > 0 && passesOn;
    }

private:
    bool isFraction(const Chain& chain, const Node& node) {
        bool left = isFraction(node.operands[0]);
        for (std::size_t i = 0; i < chain.operators.size(); ++i) {
            const Operator op = chain.operators[i];
            const bool right = isFraction(node.operands[i + 1]);
            const bool adds = op == Operator::Add || op == Operator::Subtract;
            if ((adds && left && right) || (op == Operator::Multiply && (left || right)) ||
                (isDivision(op) && right)) {
                found_ = found_.value_or(node.span);
            }
            left = left || right || (isDivision(op) && (i > 0 || !comesOutEven(node)));
        }
        return left && !chain.rounded && !isLogical(chain.operators[0]) &&
               !isComparison(chain.operators[0]);
    }

    static bool comesOutEven(const Node& division) {
        const auto* dividend = division.operands[0].as<Number>();
        const auto* divisor = division.operands[1].as<Number>();
        return dividend != nullptr && divisor != nullptr && divisor->value != 0 &&
               Wide{dividend->value} % divisor->value == 0;
    }

    std::optional<Span> found_;
};

} // namespace

void noteRoundedQuotient(const Node& node, std::vector<Message>& slips) {
    QuotientFinder finder;
    finder.isFraction(node);
    const auto isThatNote = [](const Message& note) { return note.is(say::kNoteQuotient); };
    if (finder.found() && std::ranges::none_of(slips, isThatNote)) {
        slips.push_back(Message(say::kNoteQuotient).at(*finder.found()));
    }
}

} // namespace alea::dice::detail
