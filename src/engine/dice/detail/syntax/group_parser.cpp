#include "engine/dice/detail/syntax/group_parser.h"

#include "engine/dice/detail/limits.h"
#include "engine/dice/detail/syntax/modifier_parser.h"

namespace alea::dice::detail {
namespace {

/// A sum taken apart into one dice term and the numbers beside it.
struct RollAndBonus {
    const Node* roll = nullptr;
    Wide bonus = 0;

    /// False if the node does not fit that pattern.
    bool add(const Node& node, bool negative) {
        if (const std::optional<Outcome> number = constantOf(node)) {
            bonus += negative ? -Wide{*number} : Wide{*number};
            return true;
        }
        if (!node.isSum()) {
            const bool fits = node.diceRules() != nullptr && !node.diceRules()->count &&
                              !negative && roll == nullptr;
            roll = &node;
            return fits;
        }
        for (std::size_t i = 0; i < node.operands.size(); ++i) {
            if (!add(node.operands[i], negative != node.as<Chain>()->subtracts(i))) {
                return false;
            }
        }
        return true;
    }
};

/// Dice in `[[ ]]` are one number to Roll20. Their span then reaches past their own text.
bool isInlineRoll(const Node& roll, const Scanner& scanner) {
    const auto* term = roll.as<DiceTerm>();
    const std::string written = scanner.written(roll.span);
    return written.starts_with("[[") &&
           written != (term != nullptr ? term->text : std::get<RolledSides>(roll.form).text);
}

/// Roll20's `{3d20+5}>21`.
Node countedWithBonus(const Node& member, const Group& group, Span span, const Scanner& scanner) {
    RollAndBonus parts;
    if (!parts.add(member, false) || parts.roll == nullptr || isInlineRoll(*parts.roll, scanner)) {
        failAt(span, say::kCountOnOneTotal);
    }
    Count count = *group.rules.count;
    count.bonus = narrowed(parts.bonus);
    count.success.number = narrowed(count.success.number - parts.bonus);
    if (count.failure) {
        count.failure->number = narrowed(count.failure->number - parts.bonus);
    }
    Node node = *parts.roll;
    node.span = span;
    const auto counting = [&](auto& term) {
        term.rules.count = count;
        term.text = group.text;
    };
    if (auto* term = std::get_if<DiceTerm>(&node.form)) {
        counting(*term);
    } else {
        counting(std::get<RolledSides>(node.form));
    }
    return node;
}

} // namespace

Node parseGroup(ParseState& state, std::size_t start, std::vector<Node> members, bool swept) {
    Group group{parsePoolRules(state, nullptr, swept), {}};
    const Span span = state.scanner.since(start);
    group.text = state.scanner.written(span);
    if (members.size() == 1 && !group.rules.empty()) {
        if (state.scanner.dialect() == Dialect::Roll20 && group.rules.modifiers.empty()) {
            noteRoundedQuotient(members[0], state.slips);
            return placedAt(
                span, [&] { return countedWithBonus(members[0], group, span, state.scanner); });
        }
        // Only around bare dice can the braces go without a change in meaning.
        failAt(span, group.rules.modifiers.empty()       ? say::kCountOnOneTotal
                     : members[0].diceRules() != nullptr ? say::kGroupOfOne
                                                         : say::kKeepOnOneTotal);
    }
    if (group.rules.window(static_cast<int>(members.size())).kept == 0) {
        state.slips.push_back(Message(say::kNoteAllDropped, {group.text}).at(span));
    }
    return Node::over(std::move(group), std::move(members), span);
}

} // namespace alea::dice::detail
