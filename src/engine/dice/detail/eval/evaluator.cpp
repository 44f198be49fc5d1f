#include "engine/dice/detail/eval/eval.h"
#include "engine/dice/detail/eval/let_scopes.h"
#include "engine/dice/detail/eval/pool_odds.h"
#include "engine/dice/detail/limits.h"
#include "engine/internal/kernel/combine.h"

#include <algorithm>
#include <ranges>
#include <unordered_map>
#include <utility>

namespace alea::dice::detail {
namespace {

struct Value {
    Histogram odds;
    /// The expected number of dice that explode as often as they may.
    mpq_class cutOff = 0;
};

/// A value that is one of several, picked by weight.
class Branches {
public:
    explicit Branches(Budget& budget) : budget_(budget), mixture_(budget) {}

    void add(const mpz_class& weight, const Value& value) {
        mixture_.add(weight, value.odds);
        if (value.cutOff != 0) {
            budget_.spend(kStepWork + 10 * multiplyWork(bitsOf(weight), value.odds.bits()));
            weightedCutOff_ += weight * value.cutOff;
        }
    }

    /// `picker` is the roll whose weights these were.
    Value take(const Value& picker) {
        return {mixture_.take(), picker.cutOff + weightedCutOff_ / picker.odds.total};
    }

private:
    Budget& budget_;
    Mixture mixture_;
    mpq_class weightedCutOff_;
};

class Evaluator {
public:
    Evaluator(int depth, Budget& budget) : depth_(depth), budget_(budget), remembered_(budget) {}

    Value evaluate(const Node& node) {
        return placedAt(node.span, [&] {
            budget_.spend(kStepWork);
            return std::visit([&](const auto& form) { return evaluate(form, node); }, node.form);
        });
    }

private:
    /// The latest value of a node, and the values that its names had.
    struct Memo {
        std::vector<Outcome> names;
        Value value;
    };

    /// An operand that depends on fewer names than its node is kept while those names stand.
    Value operand(const Node& node, std::size_t index) {
        const Node& part = node.operands[index];
        if (part.slots == node.slots || part.operands.empty() || (part.slots & ~node.slots) != 0) {
            return evaluate(part);
        }
        std::vector<Outcome> used;
        for (std::size_t slot = 0; slot < names_.size(); ++slot) {
            if (((part.slots >> slot) & 1U) != 0) {
                used.push_back(names_[slot]);
            }
        }
        Memo& memo = memos_[&part];
        if (memo.value.odds.empty() || memo.names != used) {
            remembered_.add(-memo.value.odds.bytes());
            memo = {std::move(used), evaluate(part)};
            remembered_.add(memo.value.odds.bytes());
        }
        const Histogram& odds = memo.value.odds;
        budget_.pay(
            {kStepWork + static_cast<double>(odds.size()) * copyWork(odds.bits()), odds.bytes()});
        return memo.value;
    }

    /// The same, while `waiting` stays in memory.
    Value operand(const Node& node, std::size_t index, const Value& waiting) {
        const Budget::Hold hold(budget_, waiting.odds.bytes());
        return operand(node, index);
    }

    static Value evaluate(const Number& number, const Node& /*node*/) {
        return {Histogram::single(number.value)};
    }

    Value evaluate(const Name& name, const Node& /*node*/) {
        return {Histogram::single(names_[name.slot])};
    }

    Value evaluate(Unary op, const Node& node) {
        Value value = operand(node, 0);
        value.odds =
            mapped(std::move(value.odds), [op](Outcome v) { return calculate(op, v); }, budget_);
        return value;
    }

    Value evaluate(const Chain& chain, const Node& node) {
        Value left = operand(node, 0);
        for (std::size_t i = 0; i < chain.operators.size(); ++i) {
            const Operator op = chain.operators[i];
            if (isLogical(op)) {
                left.odds = truthOf(std::move(left.odds));
                if (left.odds.size() == 1 && settles(op, left.odds.outcomes[0])) {
                    break;
                }
            }
            Value right = operand(node, i + 1, left);
            if (isDivision(op) && std::ranges::binary_search(right.odds.outcomes, 0)) {
                failAt(node.operands[i + 1].span, say::kDivisionByZero);
            }
            left.odds = combined(op, std::move(left.odds), std::move(right.odds), budget_);
            if (right.cutOff != 0) {
                left.cutOff += right.cutOff;
            }
        }
        return left;
    }

    Value evaluate(Choice /*choice*/, const Node& node) {
        Value test = operand(node, 0);
        test.odds = truthOf(std::move(test.odds));
        const auto branch = [&](std::size_t i) {
            return operand(node, test.odds.outcomes[i] != 0 ? 1 : 2);
        };
        if (test.odds.size() == 1) {
            Value taken = branch(0);
            taken.cutOff += test.cutOff;
            return taken;
        }
        Branches branches(budget_);
        branches.add(test.odds.weights[0], branch(0));
        branches.add(test.odds.weights[1], branch(1));
        return branches.take(test);
    }

    Value evaluate(Repeat /*repeat*/, const Node& node) {
        Value times = operand(node, 0);
        checkRepeatCount(times.odds.outcomes.front(), node.operands[0].span);
        if (times.odds.outcomes.back() == 0) {
            return times;
        }
        Value one = operand(node, 1, times);
        one.odds.reduce(budget_);
        return {repeated(one.odds, times.odds, budget_),
                times.cutOff + times.odds.mean() * one.cutOff};
    }

    Value evaluate(const Let& let, const Node& node) {
        Value roll = operand(node, 0);
        if (!node.operands[1].uses(let.name)) {
            roll.odds = Histogram::single(0);
        }
        const Budget::Hold hold(budget_, roll.odds.bytes());
        Branches branches(budget_);
        const std::size_t outerNames = names_.size();
        names_.resize(let.name.slot + 1);
        for (std::size_t i = 0; i < roll.odds.size(); ++i) {
            names_[let.name.slot] = roll.odds.outcomes[i];
            branches.add(roll.odds.weights[i], operand(node, 1));
        }
        names_.resize(outerNames);
        return branches.take(roll);
    }

    Value diceCounts(const Node& term) {
        Value counts = operand(term, 0);
        checkDiceCount(counts.odds.outcomes.front(), term.operands[0].span);
        checkDiceCount(counts.odds.outcomes.back(), term.operands[0].span);
        return counts;
    }

    Value poolOf(const DiceTerm& term, const Value& counts) {
        return {termOdds(term.die, term.rules, counts.odds, depth_, budget_),
                counts.cutOff + termCutOff(term, counts.odds, depth_, budget_)};
    }

    Value evaluate(const DiceTerm& term, const Node& node) {
        const Value counts = diceCounts(node);
        if (neverSucceeds(term, depth_, budget_)) {
            failAt(term.rules.count->successSpan, say::kNeverCounts);
        }
        return poolOf(term, counts);
    }

    Value evaluate(const RolledSides& rolled, const Node& node) {
        const Value counts = diceCounts(node);
        const Value sides = operand(node, 1, counts);
        const Budget::Hold hold(budget_, sides.odds.bytes());
        const auto termWith = [&](Outcome number) {
            return placedAt(node.operands[1].span, [&] { return rolled.with(number); });
        };
        termWith(sides.odds.outcomes.front()).checkEnds();
        // With a name in the sides, other values of it may yet explode or succeed.
        if (node.operands[1].slots == 0) {
            termWith(sides.odds.outcomes.back()).checkExplodes();
            if (std::ranges::all_of(sides.odds.outcomes | std::views::reverse, [&](Outcome number) {
                    return neverSucceeds(termWith(number), depth_, budget_);
                })) {
                failAt(rolled.rules.count->successSpan, say::kNeverCounts);
            }
        }
        Branches branches(budget_);
        for (std::size_t i = sides.odds.size(); i-- > 0;) {
            const DiceTerm term = termWith(sides.odds.outcomes[i]);
            term.checkEnds();
            branches.add(sides.odds.weights[i], poolOf(term, counts));
        }
        return branches.take(sides);
    }

    Value evaluate(const RerolledTotal& total, const Node& node) {
        const Value fresh = operand(node, 0);
        const Budget::Hold hold(budget_, 2 * fresh.odds.bytes());
        auto [again, standing] =
            parted(fresh.odds, [&](Outcome v) { return total.reroll.applies(v); }, budget_);
        if (!total.times()) {
            if (standing.empty()) {
                failAt(node.span, say::kEndlessTotal);
            }
            const mpq_class tries = mpq_class(fresh.odds.total) / standing.total;
            return {std::move(standing), fresh.cutOff * tries};
        }
        const mpq_class further = mpq_class(again.total) / fresh.odds.total;
        Value value = fresh;
        for (int i = 0; !again.empty() && i < *total.times(); ++i) {
            Histogram odds = standing;
            odds.scale(value.odds.total, budget_);
            odds.add(value.odds, again.total, budget_);
            value.odds = std::move(odds);
            value.cutOff = fresh.cutOff + further * value.cutOff;
        }
        return value;
    }

    Value evaluate(const Group& group, const Node& node) {
        Budget::Hold hold(budget_);
        std::vector<Histogram> members;
        mpq_class cutOff;
        for (std::size_t i = 0; i < node.operands.size(); ++i) {
            Value member = operand(node, i);
            hold.add(member.odds.bytes());
            cutOff += member.cutOff;
            members.push_back(std::move(member.odds));
        }
        // With a name among them, other values of it may yet meet the count.
        if (node.slots == 0 && neverSucceeds(group, members)) {
            failAt(group.rules.count->successSpan, say::kNeverCounts);
        }
        return {groupOdds(group.rules, std::move(members), budget_), cutOff};
    }

    Histogram truthOf(Histogram odds) {
        return mapped(std::move(odds), [](Outcome v) { return v != 0 ? 1 : 0; }, budget_);
    }

    int depth_;
    Budget& budget_;
    Budget::Hold remembered_;
    /// The values of the enclosing lets, by slot.
    std::vector<Outcome> names_;
    std::unordered_map<const Node*, Memo> memos_;
};

} // namespace

Evaluation evaluateSyntax(const Syntax& syntax, const Control& control) {
    const std::optional<Node> rearranged = withNarrowLets(syntax.root);
    const Node& root = rearranged ? *rearranged : syntax.root;
    Budget budget({control.stop, control.progress, control.allowance, control.reserve},
                  forecastCost(root, syntax.options.depth));
    auto [odds, cutOff] = Evaluator(syntax.options.depth, budget).evaluate(root);
    return {{std::move(odds.outcomes), std::move(odds.weights), std::move(odds.total)},
            cutOff < 1 ? cutOff : mpq_class(1)};
}

Histogram oddsOfSyntax(const Syntax& syntax, Budget& budget) {
    const std::optional<Node> rearranged = withNarrowLets(syntax.root);
    const Node& root = rearranged ? *rearranged : syntax.root;
    budget.foresee(forecastCost(root, syntax.options.depth));
    return Evaluator(syntax.options.depth, budget).evaluate(root).odds;
}

} // namespace alea::dice::detail
