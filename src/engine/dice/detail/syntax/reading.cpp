#include "engine/dice/detail/syntax/reading_messages.h"
#include "engine/dice/detail/syntax/syntax.h"

#include <array>
#include <span>
#include <utility>

namespace alea::dice::detail {
namespace {

namespace words = msg::reading;

template <typename... Parts>
Message phrase(Template text, Parts... parts) {
    std::vector<Message::Argument> arguments;
    (arguments.emplace_back(std::move(parts)), ...);
    return {text, std::move(arguments)};
}

/// Joins by halves, so that a long list makes no deep Message.
Message joined(Template separator, std::span<const Message> items) {
    if (items.size() == 1) {
        return items.front();
    }
    const std::size_t half = items.size() / 2;
    return phrase(separator, joined(separator, items.first(half)),
                  joined(separator, items.subspan(half)));
}

Template wordsFor(Operator op) {
    static constexpr std::array kInOrder{words::kOr,
                                         words::kAnd,
                                         words::kEqual,
                                         words::kUnequal,
                                         words::kLess,
                                         words::kAtMost,
                                         words::kGreater,
                                         words::kAtLeast,
                                         words::kPlus,
                                         words::kMinus,
                                         words::kTimes,
                                         words::kDividedDown,
                                         words::kDividedUp,
                                         words::kDividedNearest,
                                         words::kDividedToZero,
                                         words::kLowestOf,
                                         words::kHighestOf};
    static_assert(kInOrder.size() == std::to_underlying(Operator::Max) + 1);
    return kInOrder.at(static_cast<std::size_t>(op));
}

Message inWords(Condition condition) {
    const Template text = condition.relation == Operator::Less      ? words::kBelow
                          : condition.relation == Operator::AtMost  ? words::kOrLess
                          : condition.relation == Operator::Greater ? words::kAbove
                          : condition.relation == Operator::AtLeast ? words::kOrMore
                                                                    : words::kPlain;
    return phrase(text, condition.number);
}

Message withCap(Message rule, std::optional<int> cap) {
    return cap ? phrase(words::kCapped, std::move(rule)).withCount(*cap) : std::move(rule);
}

Message modified(Message pool, const Reroll& reroll) {
    std::vector<Message> conditions;
    conditions.reserve(reroll.conditions.size());
    for (const Condition& condition : reroll.conditions) {
        conditions.push_back(inWords(condition));
    }
    return withCap(phrase(reroll.until ? words::kRerollUntil : words::kRerollOnce, std::move(pool),
                          joined(words::kOr, conditions)),
                   reroll.cap);
}

Message modified(Message pool, const Explosion& explosion) {
    const Template text = explosion.style == Explosion::Style::Separate   ? words::kExplode
                          : explosion.style == Explosion::Style::Compound ? words::kCompound
                                                                          : words::kExplodeOnce;
    const Message faces =
        explosion.onTopFace ? Message(words::kTopFace) : inWords(explosion.condition);
    return withCap(phrase(text, std::move(pool), faces), explosion.cap);
}

Message modified(Message pool, const Bound& bound) {
    return phrase(bound.op == Operator::Max ? words::kRaise : words::kLower, std::move(pool),
                  bound.number);
}

Message modified(Message pool, const Keep& keep) {
    const Template text = keep.which == Keep::Which::Highest       ? words::kKeepHighest
                          : keep.which == Keep::Which::Lowest      ? words::kKeepLowest
                          : keep.which == Keep::Which::DropHighest ? words::kDropHighest
                                                                   : words::kDropLowest;
    return phrase(text, std::move(pool)).withCount(keep.count);
}

Message withRules(Message pool, const PoolRules& rules) {
    for (const Modifier& modifier : rules.modifiers) {
        pool = std::visit([&](const auto& rule) { return modified(std::move(pool), rule); },
                          modifier.rule);
    }
    if (!rules.count) {
        return pool;
    }
    const Outcome bonus = rules.count->bonus;
    if (bonus != 0) {
        pool = phrase(words::kAddToEach, std::move(pool), bonus);
    }
    const auto asWritten = [bonus](Condition condition) {
        return inWords({condition.relation, condition.number + bonus});
    };
    const Message success = asWritten(rules.count->success);
    return rules.count->failure ? phrase(words::kCountLessFailures, std::move(pool), success,
                                         asWritten(*rules.count->failure))
                                : phrase(words::kCount, std::move(pool), success);
}

Message facesInWords(const DiceTerm& term) {
    if (term.faces == DiceTerm::Faces::Numbered) {
        return Message(words::kSides).withCount(term.die.faceCount());
    }
    if (term.faces != DiceTerm::Faces::Listed) {
        return Message(term.faces == DiceTerm::Faces::Fate ? words::kFateFaces
                                                           : words::kDigitFaces);
    }
    std::vector<Message> runs;
    for (const FaceRun& run : term.die.runs()) {
        const Message faces = run.size() == 1 ? phrase(words::kPlain, run.first)
                                              : phrase(words::kFaceRange, run.first, run.last);
        runs.push_back(run.weight == 1 ? faces : phrase(words::kWeightedFace, faces, run.weight));
    }
    return phrase(words::kListedFaces, joined(words::kList, runs));
}

bool isTest(const Node& node) {
    const auto* chain = node.as<Chain>();
    return chain != nullptr ? isLogical(chain->operators[0]) || isComparison(chain->operators[0])
                            : node.as<Unary>() != nullptr && *node.as<Unary>() == Unary::Not;
}

/// In brackets, unless the words around it cannot be taken for a part of it.
Message asOperand(const Node& node) {
    const auto* term = node.as<DiceTerm>();
    const auto* chain = node.as<Chain>();
    const bool closed = node.operands.empty() || (term != nullptr && term->rules.empty()) ||
                        (chain != nullptr && isExtreme(chain->operators[0]));
    return closed ? readingOf(node) : phrase(words::kBracketed, readingOf(node));
}

Message listOf(const std::vector<Node>& nodes) {
    std::vector<Message> items;
    items.reserve(nodes.size());
    for (const Node& node : nodes) {
        items.push_back(readingOf(node));
    }
    return joined(words::kList, items);
}

/// A clause that is true or false, such as "r is at least 15".
Message asTest(const Node& node) {
    if (!isTest(node)) {
        return phrase(words::kNonZero, asOperand(node));
    }
    const auto* chain = node.as<Chain>();
    if (chain == nullptr) {
        return phrase(words::kNot, phrase(words::kBracketed, asTest(node.operands[0])));
    }
    const Operator op = chain->operators[0];
    std::vector<Message> parts;
    for (const Node& operand : node.operands) {
        const auto* inner = operand.as<Chain>();
        if (isComparison(op)) {
            parts.push_back(inner != nullptr && !isTest(operand) ? readingOf(operand)
                                                                 : asOperand(operand));
        } else if (inner != nullptr && isLogical(inner->operators[0])) {
            parts.push_back(phrase(words::kBracketed, asTest(operand)));
        } else {
            parts.push_back(asTest(operand));
        }
    }
    return joined(wordsFor(op), parts);
}

Message describe(const Number& number, const Node& /*node*/) {
    return phrase(words::kPlain, number.value);
}

Message describe(const Name& name, const Node& /*node*/) {
    return phrase(words::kPlain, name.text);
}

Message describe(Unary op, const Node& node) {
    return phrase(op == Unary::Negate ? words::kNegative : words::kAbsolute,
                  asOperand(node.operands[0]));
}

Message describe(const Chain& chain, const Node& node) {
    if (isExtreme(chain.operators[0])) {
        return phrase(wordsFor(chain.operators[0]), listOf(node.operands));
    }
    Message text = asOperand(node.operands[0]);
    for (std::size_t i = 0; i < chain.operators.size(); ++i) {
        text =
            phrase(wordsFor(chain.operators[i]), std::move(text), asOperand(node.operands[i + 1]));
    }
    return text;
}

Message describe(Choice /*choice*/, const Node& node) {
    return phrase(words::kIf, asTest(node.operands[0]), asOperand(node.operands[1]),
                  asOperand(node.operands[2]));
}

Message describe(Repeat /*repeat*/, const Node& node) {
    const Message body = asOperand(node.operands[1]);
    if (const auto* count = node.operands[0].as<Number>()) {
        return phrase(words::kRepeat, body).withCount(count->value);
    }
    return phrase(words::kRolledRepeat, phrase(words::kBracketed, readingOf(node.operands[0])),
                  body);
}

Message describe(const Let& let, const Node& node) {
    return phrase(words::kLet, let.name.text, asOperand(node.operands[0]),
                  readingOf(node.operands[1]));
}

Message diceInWords(const Node& count, const Message& faces) {
    if (const auto* number = count.as<Number>()) {
        return phrase(words::kDice, faces).withCount(number->value);
    }
    return phrase(words::kRolledDice, phrase(words::kBracketed, readingOf(count)), faces);
}

Message describe(const DiceTerm& term, const Node& node) {
    return withRules(diceInWords(node.operands[0], facesInWords(term)), term.rules);
}

Message describe(const RolledSides& term, const Node& node) {
    const Message sides = phrase(words::kBracketed, readingOf(node.operands[1]));
    return withRules(diceInWords(node.operands[0], phrase(words::kRolledSides, sides)), term.rules);
}

Message describe(const RerolledTotal& total, const Node& node) {
    return modified(phrase(words::kTotal, phrase(words::kBracketed, readingOf(node.operands[0]))),
                    total.reroll);
}

Message describe(const Group& group, const Node& node) {
    return withRules(phrase(words::kGroup, listOf(node.operands)), group.rules);
}

} // namespace

Message readingOf(const Node& node) {
    if (isTest(node)) {
        return phrase(words::kTruth, asTest(node));
    }
    return std::visit([&node](const auto& form) { return describe(form, node); }, node.form);
}

} // namespace alea::dice::detail
