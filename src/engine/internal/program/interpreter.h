#pragma once

#include "engine/internal/program/call_cache.h"
#include "engine/internal/program/expansion.h"
#include "engine/internal/program/functions.h"
#include "engine/internal/program/outputs.h"

namespace alea::program {

/// Runs a program once. Statements and expressions are in interpreter.cpp, calls in calls.cpp.
///
/// All calls share one value for each variable. A call puts back what it changed, which gives
/// the language's dynamic scope without a copy of the rest.
class Interpreter {
public:
    /// All must outlive this.
    Interpreter(const Syntax& syntax, std::u32string_view text, Method method, Budget& budget);

    /// Throws a Refusal.
    [[nodiscard]] Answer run();

private:
    /// Gives the value of a `result`, if it meets one.
    std::optional<Value> execute(const Block& block);
    std::optional<Value> executeIf(const Statement& statement);
    std::optional<Value> executeLoop(const Statement& statement);
    void executeOutput(const Statement& statement);
    void executeSet(const Statement& statement);

    Value evaluate(const Expression& expression);
    Value evaluateAnew(const Expression& expression);
    Value evaluateChain(const Expression& chain);
    Value appliedToDice(Operator op, const Value& left, const Value& right);
    Value evaluateFormula(const Phrase& formula);
    void addItems(const Expression& part, Items& items);
    Outcome evaluateBound(const Expression& bound);
    [[nodiscard]] const Value& valueOf(Slot variable, Span span) const;
    [[nodiscard]] std::vector<std::string> shownIn(const Phrase& phrase);
    void note(Span span, Template text, std::vector<Message::Argument> arguments = {});

    /// A function, and the arguments of the run at hand.
    struct Call {
        const Expression& written;
        const Function& function;
        /// Null for a built-in.
        const Outline* outline = nullptr;
        std::vector<Value> arguments = {};
        /// What a run of an expansion must not change, or AnyDice answers otherwise.
        std::vector<Slot> watched = {};
    };
    class Scope;

    Value evaluateCall(const Expression& written);
    [[noreturn]] void refuseCall(const Expression& written) const;
    /// Whether there is depth left for one more call.
    bool mayOpen(const Expression& written);
    /// Gives what `compute` gives, or gave before.
    Value remembered(Call& call, Value (Interpreter::*compute)(Call&));
    [[nodiscard]] CallCache::Key keyOf(const Call& call) const;
    [[nodiscard]] bool expands(const Call& call, std::size_t index) const;
    Value expand(Call& call);
    std::vector<Expanded> expandedArguments(Call& call);
    [[nodiscard]] std::vector<Slot> leaksOf(const Call& call) const;
    std::optional<View> viewOf(const Call& call, std::size_t index);
    [[nodiscard]] bool isSameInAllRuns(const Expression& expression, const Call& call) const;
    Value runOnce(Call& call);
    void noteLeaks(Call& call, const Scope& scope);

    const Syntax& syntax_;
    std::u32string_view text_;
    bool takesShortCuts_;
    Budget& budget_;
    Settings settings_;
    Functions functions_;
    CallCache cache_;
    /// The runs of a body mostly add up the same few dice.
    CallCache operations_;
    Outputs outputs_;
    std::vector<Message> notes_;
    Value emptyDie_;

    std::vector<std::optional<Value>> variables_;
    /// What the open calls will put back.
    std::vector<std::optional<Value>> shadowed_;
    std::vector<std::optional<Value>> memos_;
    std::optional<Turn> turn_;
    std::size_t loopRuns_ = 0;

    /// What a refusal points at, unless it knows better.
    Span place_;
    Outcome openCalls_ = 0;
    /// The deepest level that a call has asked for, since remembered() last began.
    Outcome deepestCall_ = 0;
    bool hasNotedDepth_ = false;
    std::uintptr_t stackStart_ = 0;
};

} // namespace alea::program
