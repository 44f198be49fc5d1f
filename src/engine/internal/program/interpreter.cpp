#include "engine/internal/program/interpreter.h"

#include "engine/internal/program/limits.h"
#include "engine/internal/program/operators.h"
#include "engine/internal/program/phrases.h"

#include <algorithm>

namespace alea::program {
namespace {

constexpr double kBytesForCalls = 200e6;
constexpr double kBytesForOperations = 4e6;

void checkItemCount(kernel::Wide count, Span span) {
    if (count > kMaxItems) {
        failAt(span, say::kTooManyItems, {kMaxItems});
    }
}

} // namespace

Interpreter::Interpreter(const Syntax& syntax, std::u32string_view text, Method method,
                         Budget& budget)
    : syntax_(syntax), text_(text), takesShortCuts_(method == Method::Fastest), budget_(budget),
      functions_(syntax, budget), cache_(kBytesForCalls, budget),
      operations_(kBytesForOperations, budget), outputs_(syntax, budget),
      emptyDie_(Value::ofDie({}, budget)), variables_(syntax.variables.size()),
      memos_(syntax.memos) {}

Answer Interpreter::run() {
    stackStart_ = reinterpret_cast<std::uintptr_t>(__builtin_frame_address(0));
    try {
        execute(syntax_.statements);
    } catch (kernel::Refusal& refusal) {
        const Span span = refusal.cause.span().value_or(place_);
        const bool isTooMuch = refusal.cause.is(msg::kernel::kTooMuchWork);
        refusal.cause = (isTooMuch ? Message(say::kTooMuchWork) : refusal.cause).at(span);
        throw;
    }
    Answer answer = outputs_.take();
    answer.notes = std::move(notes_);
    return answer;
}

std::optional<Value> Interpreter::execute(const Block& block) {
    using enum Statement::Kind;
    for (const Statement& statement : block) {
        place_ = statement.span;
        budget_.spend(kNodeWork);
        switch (statement.kind) {
        case Assign:
            variables_[statement.slot] = evaluate(statement.values[0]);
            break;
        case If:
        case Loop:
            if (auto result =
                    statement.kind == If ? executeIf(statement) : executeLoop(statement)) {
                return result;
            }
            break;
        case Result:
            return evaluate(statement.values[0]);
        case Output:
            executeOutput(statement);
            break;
        case Set:
            executeSet(statement);
            break;
        case Define:
            if (functions_.define(syntax_.definitions[statement.slot])) {
                cache_.clear();
            }
        }
    }
    return std::nullopt;
}

std::optional<Value> Interpreter::executeIf(const Statement& statement) {
    for (std::size_t i = 0; i < statement.values.size(); ++i) {
        const Value condition = evaluate(statement.values[i]);
        if (condition.number() == nullptr) {
            failAt(statement.values[i].span,
                   condition.pool() != nullptr ? say::kNeedsNumber : say::kConditionIsSequence);
        }
        if (*condition.number() != 0) {
            return execute(statement.blocks[i]);
        }
    }
    const bool hasElse = statement.blocks.size() > statement.values.size();
    return hasElse ? execute(statement.blocks.back()) : std::nullopt;
}

std::optional<Value> Interpreter::executeLoop(const Statement& statement) {
    const Value values = evaluate(statement.values[0]);
    if (values.items() == nullptr) {
        failAt(statement.values[0].span, say::kLoopNeedsSequence);
    }
    const std::optional<Turn> outer = turn_;
    const std::size_t run = ++loopRuns_;
    std::optional<Value> result;
    for (auto item = values.items()->begin(); item != values.items()->end() && !result; ++item) {
        place_ = statement.span;
        budget_.spend(kNodeWork);
        turn_ = {run, statement.slot, *item};
        variables_[statement.slot] = *item;
        result = execute(statement.blocks[0]);
    }
    turn_ = outer;
    return result;
}

void Interpreter::executeOutput(const Statement& statement) {
    const Value value = evaluate(statement.values[0]);
    Labels labels;
    if (statement.text) {
        place_ = statement.text->span;
        labels = labelsOf(filledIn(*statement.text, shownIn(*statement.text)));
    }
    const auto shown = statement.name ? shownIn(*statement.name) : std::vector<std::string>();
    place_ = statement.values[0].span;
    outputs_.add(statement, value, shown, std::move(labels), turn_);
}

void Interpreter::executeSet(const Statement& statement) {
    const Settings before = settings_;
    const std::string name = filledIn(*statement.name, shownIn(*statement.name));
    const Span span = statement.text ? statement.text->span : statement.values[0].span;
    const auto isFirstOf = [&](const std::string& first, const std::string& second) {
        const std::string text =
            statement.text ? filledIn(*statement.text, shownIn(*statement.text)) : "";
        if (text != first && text != second) {
            failAt(span, say::kBadChoice, {first, second});
        }
        return text == first;
    };
    const auto depthWithin = [&](Outcome least, Outcome most, Template otherwise) {
        const Value depth = statement.text ? emptyDie_ : evaluate(statement.values[0]);
        if (depth.number() == nullptr || *depth.number() < least || *depth.number() > most) {
            failAt(span, otherwise, {least, most});
        }
        return *depth.number();
    };
    if (name == "position order") {
        settings_.highestFirst = isFirstOf("highest first", "lowest first");
    } else if (name == "maximum function depth") {
        settings_.functionDepth = depthWithin(1, INT64_MAX, say::kBadDepth);
    } else if (name == "explode depth") {
        settings_.explodeDepth = depthWithin(1, INT64_MAX, say::kBadDepth);
    } else if (name == "formula dialect") {
        settings_.formulas.dialect =
            isFirstOf("standard", "roll20") ? dice::Dialect::Standard : dice::Dialect::Roll20;
    } else if (name == "formula depth") {
        settings_.formulas.depth = static_cast<int>(
            depthWithin(dice::kDepthRange.min, dice::kDepthRange.max, say::kBadFormulaDepth));
    } else {
        failAt(statement.name->span, say::kUnknownSetting);
    }
    if (settings_ != before) {
        operations_.clear();
        cache_.clear();
    }
}

Value Interpreter::evaluate(const Expression& expression) {
    budget_.spend(kNodeWork);
    if (expression.kind == Expression::Kind::Number) {
        return expression.number;
    }
    if (expression.kind == Expression::Kind::Variable) {
        return valueOf(expression.slot, expression.span);
    }
    if (!expression.memo || !takesShortCuts_) {
        return evaluateAnew(expression);
    }
    std::optional<Value>& memo = memos_[*expression.memo];
    if (!memo) {
        memo = evaluateAnew(expression);
    }
    return *memo;
}

Value Interpreter::evaluateAnew(const Expression& expression) {
    switch (expression.kind) {
    case Expression::Kind::Chain:
        return evaluateChain(expression);
    case Expression::Kind::Call:
        return evaluateCall(expression);
    case Expression::Kind::Formula:
        return evaluateFormula(syntax_.formulas[expression.slot]);
    case Expression::Kind::Prefix: {
        const Value operand = evaluate(expression.operands[0]);
        place_ = expression.span;
        return applied(expression.links[0].op, operand, budget_);
    }
    default:
        Items items;
        for (const Expression& part : expression.operands) {
            addItems(part, items);
        }
        place_ = expression.span;
        return Value::ofItems(std::move(items), budget_);
    }
}

Value Interpreter::evaluateChain(const Expression& chain) {
    Value left = evaluate(chain.operands[0]);
    for (std::size_t i = 0; i < chain.links.size(); ++i) {
        const Value right = evaluate(chain.operands[i + 1]);
        const auto& [op, span] = chain.links[i];
        place_ = op == Operator::Dice ? chain.span : span;
        if (left.pool() == nullptr && right.pool() == nullptr && op != Operator::Dice) {
            left = applied(op, left, right, settings_, budget_);
            continue;
        }
        if (op == Operator::AtMost && right.items() != nullptr && !left.isEmptyDie()) {
            note(span, say::kNoteAtMost);
        }
        left = appliedToDice(op, left, right);
    }
    return left;
}

Value Interpreter::appliedToDice(Operator op, const Value& left, const Value& right) {
    if (!takesShortCuts_ || openCalls_ == 0) {
        return applied(op, left, right, settings_, budget_);
    }
    CallCache::Key key{static_cast<Slot>(op), {left, right}};
    if (const CallCache::Entry* entry = operations_.find(key, 0)) {
        return entry->result;
    }
    Value result = applied(op, left, right, settings_, budget_);
    operations_.add(std::move(key), 0, {result});
    return result;
}

Value Interpreter::evaluateFormula(const Phrase& formula) {
    std::vector<std::string> shown;
    for (const Phrase::Piece& piece : formula.pieces) {
        if (piece.variable) {
            const auto spelling = shownInFormula(valueOf(*piece.variable, formula.span));
            if (!spelling) {
                failAt(formula.span, say::kNotForFormula, {syntax_.variables[*piece.variable]});
            }
            shown.push_back(*spelling);
        }
    }
    place_ = formula.span;
    return Value::ofDie(oddsOfFormula(filledIn(formula, shown), settings_.formulas, budget_),
                        budget_);
}

void Interpreter::addItems(const Expression& part, Items& items) {
    const std::size_t start = items.size();
    // The items so far wait while calls are made.
    const Budget::Hold hold(budget_, static_cast<double>(items.capacity() * sizeof(Outcome)));
    if (part.kind == Expression::Kind::Range) {
        const Outcome first = evaluateBound(part.operands[0]);
        const kernel::Wide count = kernel::Wide{evaluateBound(part.operands[1])} - first + 1;
        checkItemCount(std::ssize(items) + count, part.span);
        for (Outcome i = 0; i < count; ++i) {
            items.push_back(first + i);
        }
    } else if (part.kind == Expression::Kind::Repeat) {
        addItems(part.operands[0], items);
        const Budget::Hold more(budget_, static_cast<double>(items.size() * sizeof(Outcome)));
        const std::size_t length = items.size() - start;
        const kernel::Wide count =
            kernel::Wide{std::max<Outcome>(evaluateBound(part.operands[1]), 0)} * length;
        checkItemCount(start + count, part.span);
        items.resize(start + static_cast<std::size_t>(count));
        for (std::size_t i = start + length; i < items.size(); ++i) {
            items[i] = items[i - length];
        }
    } else {
        const Value value = evaluate(part);
        place_ = part.span;
        const std::span more =
            value.pool() != nullptr ? std::span(value.pool()->sum().outcomes) : value.listed();
        checkItemCount(start + more.size(), part.span);
        items.insert(items.end(), more.begin(), more.end());
    }
    budget_.spend(static_cast<double>(items.size() - start) * kItemWork);
}

Outcome Interpreter::evaluateBound(const Expression& bound) {
    const Value value = evaluate(bound);
    place_ = bound.span;
    if (value.pool() != nullptr) {
        fail(say::kDiceAsBound);
    }
    return value.total(budget_);
}

const Value& Interpreter::valueOf(Slot variable, Span span) const {
    if (!variables_[variable]) {
        failAt(span, say::kUnsetVariable, {syntax_.variables[variable]});
    }
    return *variables_[variable];
}

std::vector<std::string> Interpreter::shownIn(const Phrase& phrase) {
    std::vector<std::string> shown;
    budget_.spend(static_cast<double>(phrase.span.length) * kNodeWork);
    for (const Phrase::Piece& piece : phrase.pieces) {
        if (piece.variable) {
            const Value& value = valueOf(*piece.variable, phrase.span);
            budget_.spend(value.bytes() / 8);
            shown.push_back(shownInName(value));
        }
    }
    return shown;
}

void Interpreter::note(Span span, Template text, std::vector<Message::Argument> arguments) {
    if (notes_.size() < kMaxNotes &&
        std::ranges::find(notes_, span, &Message::span) == notes_.end()) {
        notes_.push_back(Message(text, std::move(arguments)).at(span));
    }
}

} // namespace alea::program
