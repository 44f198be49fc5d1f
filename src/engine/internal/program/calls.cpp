#include "engine/internal/program/interpreter.h"
#include "engine/internal/program/limits.h"
#include "engine/internal/program/operators.h"
#include "engine/internal/program/slips.h"

#include <algorithm>

namespace alea::program {
namespace {

constexpr double kCallWork = 60;
/// A call that takes less is done again sooner than it is looked up.
constexpr double kWorthRemembering = 2'000;
/// With fewer runs, to merge them takes longer than to make them.
constexpr double kWorthMerging = 8;

/// What each face scores in a use whose other side is known. None if it looks at more than that.
std::optional<Items> scoresOf(const Use& use, const Value& other, const Items& faces,
                              Budget& budget) {
    const bool isCounted = use.kind == Use::Kind::Counted;
    if (isCounted ? other.pool() != nullptr : other.number() == nullptr) {
        return std::nullopt;
    }
    budget.pay({.work = static_cast<double>(faces.size() * (other.listed().size() + 4))});
    Items scores;
    for (const Outcome face : faces) {
        scores.push_back(isCounted ? std::ranges::count(other.listed(), face)
                                   : calculate(use.op, face, *other.number()));
    }
    return scores;
}

} // namespace

/// Gives the parameters their values, and puts back at its end all that the body may change.
class Interpreter::Scope {
public:
    Scope(Interpreter& interpreter, const Call& call)
        : variables_(interpreter.variables_), shadowed_(interpreter.shadowed_),
          changed_(call.outline->changed), start_(shadowed_.size()),
          hold_(interpreter.budget_,
                static_cast<double>(2 * changed_.size() * sizeof(std::optional<Value>))) {
        interpreter.budget_.spend(static_cast<double>(changed_.size()) * kNodeWork);
        for (const Slot slot : changed_) {
            shadowed_.push_back(variables_[slot]);
        }
        for (std::size_t i = 0; i < call.arguments.size(); ++i) {
            if (const auto slot = call.function.definition->parameters[i]) {
                variables_[*slot] = call.arguments[i];
            }
        }
    }
    Scope(const Scope&) = delete;
    Scope& operator=(const Scope&) = delete;
    ~Scope() {
        for (std::size_t i = changed_.size(); i-- > 0;) {
            variables_[changed_[i]] = std::move(shadowed_.back());
            shadowed_.pop_back();
        }
    }

    /// The caller's value of a variable that the body may change.
    [[nodiscard]] const std::optional<Value>& before(Slot slot) const {
        const auto index = std::ranges::find(changed_, slot) - changed_.begin();
        return shadowed_[start_ + static_cast<std::size_t>(index)];
    }

private:
    std::vector<std::optional<Value>>& variables_;
    std::vector<std::optional<Value>>& shadowed_;
    const std::vector<Slot>& changed_;
    std::size_t start_;
    Budget::Hold hold_;
};

Value Interpreter::evaluateCall(const Expression& written) {
    Call call{written, functions_[written.slot]};
    const Function& function = call.function;
    if (function.builtIn == nullptr && function.definition == nullptr) {
        refuseCall(written);
    }
    call.arguments.reserve(written.operands.size());
    const Budget::Hold hold(budget_, static_cast<double>(written.operands.size() * sizeof(Value)));
    for (const Expression& operand : written.operands) {
        call.arguments.push_back(evaluate(operand));
    }
    place_ = written.span;
    budget_.spend(kCallWork);
    if (!mayOpen(written)) {
        return emptyDie_;
    }
    bool givesDie = false;
    bool isExpansion = false;
    for (std::size_t i = 0; i < call.arguments.size(); ++i) {
        Value& argument = call.arguments[i];
        const Type type = function.types[i];
        if (type == Type::Number && argument.items() != nullptr) {
            argument = argument.total(budget_);
            givesDie = true;
        } else if (type == Type::Sequence && argument.number() != nullptr && function.definition) {
            argument = Value::ofItems({*argument.number()}, budget_);
        } else if (type == Type::Dice && argument.pool() == nullptr) {
            argument = Value::ofDie(argument.odds(budget_), budget_);
        } else if ((type == Type::Number || type == Type::Sequence) && argument.isEmptyDie()) {
            return emptyDie_;
        }
        isExpansion = isExpansion || expands(call, i);
    }
    if (function.definition != nullptr) {
        call.outline = &functions_.outlineOf(*function.definition);
    }
    Value result = remembered(call, isExpansion ? &Interpreter::expand : &Interpreter::runOnce);
    place_ = written.span;
    const bool isDie = result.pool() != nullptr && result.pool()->count == 1;
    return givesDie && !isDie ? Value::ofDie(result.odds(budget_), budget_) : result;
}

void Interpreter::refuseCall(const Expression& written) const {
    const Message cause = unknownFunction(syntax_.signatures[written.slot],
                                          text_.substr(written.span.start, written.span.length),
                                          functions_.knownSignatures());
    throw kernel::Refusal{cause.at(written.span)};
}

bool Interpreter::mayOpen(const Expression& written) {
    deepestCall_ = std::max(deepestCall_, openCalls_ + 1);
    if (openCalls_ >= settings_.functionDepth) {
        if (!std::exchange(hasNotedDepth_, true)) {
            note(written.span, say::kNoteDepth, {openCalls_, std::to_string(2 * openCalls_)});
        }
        return false;
    }
    if (openCalls_ == kMaxOpenCalls) {
        fail(say::kTooManyCalls, {kMaxOpenCalls});
    }
    const auto here = reinterpret_cast<std::uintptr_t>(__builtin_frame_address(0));
    if (stackStart_ - here > kMaxStackMegabytes << 20U) {
        fail(say::kStackFull, {kMaxStackMegabytes});
    }
    return true;
}

Value Interpreter::remembered(Call& call, Value (Interpreter::*compute)(Call&)) {
    const bool isCheap =
        call.outline == nullptr && std::ranges::none_of(call.arguments, &Value::pool);
    if (!takesShortCuts_ || isCheap) {
        return (this->*compute)(call);
    }
    const Outcome levelsLeft = settings_.functionDepth - openCalls_;
    // A watched run must really be made.
    if (cache_.knows(call.written.slot) && call.watched.empty()) {
        if (const CallCache::Entry* entry = cache_.find(keyOf(call), levelsLeft)) {
            deepestCall_ = std::max(deepestCall_, openCalls_ + entry->levels);
            return entry->result;
        }
    }
    const Outcome deepestBefore = std::exchange(deepestCall_, openCalls_ + 1);
    const double spentBefore = budget_.spent();
    Value result = (this->*compute)(call);
    if (budget_.spent() - spentBefore > kWorthRemembering) {
        cache_.add(keyOf(call), levelsLeft, {result, deepestCall_ - openCalls_});
    }
    deepestCall_ = std::max(deepestCall_, deepestBefore);
    return result;
}

CallCache::Key Interpreter::keyOf(const Call& call) const {
    CallCache::Key key{call.written.slot};
    const std::span outer = call.outline != nullptr ? call.outline->outer : std::span<const Slot>();
    key.inputs.reserve(call.arguments.size() + outer.size());
    key.inputs.assign(call.arguments.begin(), call.arguments.end());
    for (const Slot slot : outer) {
        key.inputs.push_back(variables_[slot]);
    }
    return key;
}

bool Interpreter::expands(const Call& call, std::size_t index) const {
    const Type type = call.function.types[index];
    const BuiltIn* builtIn = call.function.builtIn;
    const bool takesPool =
        takesShortCuts_ && builtIn != nullptr && builtIn->takesPool[index] == '*';
    return call.arguments[index].pool() != nullptr &&
           (type == Type::Number || type == Type::Sequence) && !takesPool;
}

Value Interpreter::expand(Call& call) {
    // The call keeps its own arguments, by which it will be remembered.
    Call each = call;
    std::vector<Expanded> expanded = expandedArguments(each);
    const auto run = [&] {
        Value result = remembered(each, &Interpreter::runOnce);
        place_ = call.written.span;
        return result;
    };
    return mixedRuns(std::move(expanded), run, settings_.highestFirst, budget_);
}

std::vector<Expanded> Interpreter::expandedArguments(Call& call) {
    double runs = 1;
    for (std::size_t i = 0; i < call.arguments.size(); ++i) {
        if (expands(call, i)) {
            const Pool& pool = *call.arguments[i].pool();
            runs *= call.function.types[i] == Type::Number ? static_cast<double>(pool.sum().size())
                                                           : rollCount(pool);
        }
    }
    const bool merges = takesShortCuts_ && call.outline != nullptr && runs > kWorthMerging;
    if (call.outline != nullptr && runs > 1) {
        call.watched = leaksOf(call);
    }
    std::vector<Expanded> expanded;
    for (std::size_t i = 0; i < call.arguments.size(); ++i) {
        if (!expands(call, i)) {
            continue;
        }
        Value& argument = call.arguments[i];
        std::optional<View> view = merges ? viewOf(call, i) : std::nullopt;
        place_ = call.written.span;
        Cases cases{.rollsOf = argument};
        if (call.function.types[i] == Type::Number) {
            const Histogram& sum = argument.pool()->sum();
            cases = view ? casesOfSum(mergedFaces(sum, view->scores, budget_), budget_)
                         : casesOfSum(sum, budget_);
        } else if (view) {
            cases = casesInView(argument, std::move(*view), settings_.highestFirst, budget_);
        }
        expanded.push_back({&argument, std::move(cases)});
    }
    return expanded;
}

std::vector<Slot> Interpreter::leaksOf(const Call& call) const {
    std::vector<std::size_t> expanded;
    for (std::size_t i = 0; i < call.arguments.size(); ++i) {
        if (expands(call, i)) {
            expanded.push_back(i);
        }
    }
    std::vector<Slot> leaks = call.outline->leaking;
    // AnyDice too sets this one anew for each run.
    if (expanded.size() == 1 || call.function.types[expanded[0]] == Type::Number) {
        std::erase(leaks, call.function.definition->parameters[expanded[0]]);
    }
    return leaks;
}

std::optional<View> Interpreter::viewOf(const Call& call, std::size_t index) {
    const auto& uses = call.outline->uses[index];
    const auto isKnown = [&](const Use& use) {
        return use.other == nullptr || isSameInAllRuns(*use.other, call);
    };
    if (!uses || !std::ranges::all_of(*uses, isKnown)) {
        return std::nullopt;
    }
    const Pool& pool = *call.arguments[index].pool();
    const Items& faces =
        call.function.types[index] == Type::Number ? pool.sum().outcomes : pool.faces.outcomes;
    const Scope scope(*this, call);
    Budget::Hold hold(budget_);
    View view;
    for (const Use& use : *uses) {
        hold.add(static_cast<double>(faces.size() * sizeof(Outcome)));
        if (use.other == nullptr) {
            // The length, which is the same for all rolls, has no positions.
            view.scores.push_back(use.kind == Use::Kind::Sum ? faces : Items(faces.size()));
            continue;
        }
        Value other;
        try {
            other = evaluate(*use.other);
        } catch (const kernel::Refusal&) {
            return std::nullopt; // The body may never get there.
        }
        if (use.kind == Use::Kind::Positions && other.pool() == nullptr) {
            hold.add(other.bytes());
            view.positions.emplace_back(other.listed().begin(), other.listed().end());
        } else if (auto scores = scoresOf(use, other, faces, budget_)) {
            view.scores.push_back(std::move(*scores));
        } else {
            return std::nullopt;
        }
    }
    return view;
}

bool Interpreter::isSameInAllRuns(const Expression& expression, const Call& call) const {
    using enum Expression::Kind;
    budget_.spend(kNodeWork + static_cast<double>(call.arguments.size()));
    const bool isLength = expression.kind == Prefix && expression.links[0].op == Operator::Length &&
                          expression.operands[0].kind == Variable;
    if (expression.kind == Variable || isLength) {
        const Slot slot = isLength ? expression.operands[0].slot : expression.slot;
        const auto& parameters = call.function.definition->parameters;
        const auto index =
            static_cast<std::size_t>(std::ranges::find(parameters, slot) - parameters.begin());
        return !call.outline->assigned.contains(slot) &&
               (index == parameters.size() || !expands(call, index) ||
                (isLength && call.function.types[index] == Type::Sequence));
    }
    return expression.isConstant ||
           (expression.kind != Expression::Kind::Call && expression.kind != Formula &&
            std::ranges::all_of(expression.operands, [&](const Expression& operand) {
                return isSameInAllRuns(operand, call);
            }));
}

Value Interpreter::runOnce(Call& call) {
    if (call.outline == nullptr) {
        return call.function.builtIn->body({call.arguments, settings_, budget_});
    }
    const Scope scope(*this, call);
    ++openCalls_;
    std::optional<Value> result = execute(call.function.definition->body);
    --openCalls_;
    if (!call.watched.empty()) {
        noteLeaks(call, scope);
    }
    return result ? std::move(*result) : emptyDie_;
}

void Interpreter::noteLeaks(Call& call, const Scope& scope) {
    const auto& parameters = call.function.definition->parameters;
    std::erase_if(call.watched, [&](Slot slot) {
        budget_.spend(kNodeWork + static_cast<double>(call.outline->changed.size()));
        const auto parameter = std::ranges::find(parameters, slot);
        const std::optional<Value> before =
            parameter != parameters.end() ? call.arguments.begin()[parameter - parameters.begin()]
                                          : scope.before(slot);
        if (before && before != variables_[slot]) {
            note(call.outline->assigned.at(slot), say::kNoteLeak, {syntax_.variables[slot]});
            return true;
        }
        return !before;
    });
}

} // namespace alea::program
