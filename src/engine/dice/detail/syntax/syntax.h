#pragma once

#include "engine/dice/detail/syntax/modifiers.h"
#include "engine/dice/formula.h"

#include <cstdint>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

/// The tree of a formula. Each form says what its node's operands are.
namespace alea::dice::detail {

struct Number {
    Outcome value = 0;
};

/// The use of a `let` name. Slots number the enclosing lets from the outside in.
struct Name {
    std::string text;
    std::size_t slot = 0;
};

/// Two or more operands, joined left to right by operators of one precedence. It is flat, so that
/// a long sum is no deep tree.
struct Chain {
    std::vector<Operator> operators;
    /// A function such as floor() chose the rounding of the last step.
    bool rounded = false;

    [[nodiscard]] bool subtracts(std::size_t operand) const {
        return operand > 0 && operators[operand - 1] == Operator::Subtract;
    }
};

/// The condition and the two branches.
struct Choice {};

/// The count and what is rolled so often.
struct Repeat {};

/// The roll that gets the name, and the body that uses it.
struct Let {
    Name name;
};

/// The number of dice.
struct DiceTerm {
    enum class Faces { Numbered, Fate, Digits, Listed };

    Die die;
    Faces faces = Faces::Numbered;
    PoolRules rules;
    std::string text;

    /// Refuses a re-roll-until or an explosion on every face.
    void checkEnds() const;
    /// Refuses an explosion on no face.
    void checkExplodes() const;
};

/// The number of dice, and the number of sides, which is rolled once for all of them.
struct RolledSides {
    PoolRules rules;
    std::string text;

    /// Refuses too few or too many sides.
    [[nodiscard]] DiceTerm with(Outcome sides) const;
};

/// The formula in the brackets of `(4d6kh3)rr<8`.
struct RerolledTotal {
    Reroll reroll;
    std::string text;

    /// How often it may be re-rolled; nothing if without end.
    [[nodiscard]] std::optional<int> times() const { return reroll.until ? reroll.cap : 1; }
};

/// The members.
struct Group {
    PoolRules rules;
    std::string text;
};

struct Node {
    using Form = std::variant<Number, Name, Unary, Chain, Choice, Repeat, Let, DiceTerm,
                              RolledSides, RerolledTotal, Group>;

    Form form;
    std::vector<Node> operands;
    Span span;
    /// A bit for each slot of an enclosing let that this node depends on.
    std::uint64_t slots = 0;

    /// Takes its slots from the operands.
    [[nodiscard]] static Node over(Form form, std::vector<Node> operands, Span span);

    template <typename Wanted>
    [[nodiscard]] const Wanted* as() const {
        return std::get_if<Wanted>(&form);
    }
    [[nodiscard]] bool uses(const Name& name) const { return ((slots >> name.slot) & 1U) != 0; }
    /// The rules of a DiceTerm or of RolledSides; otherwise null.
    [[nodiscard]] const PoolRules* diceRules() const;
    [[nodiscard]] bool holdsDice() const;
    [[nodiscard]] bool isSum() const;
};

template <typename... Nodes>
std::vector<Node> operandsOf(Nodes... nodes) {
    std::vector<Node> operands;
    (operands.push_back(std::move(nodes)), ...);
    return operands;
}

struct Syntax {
    std::string text;
    ParseOptions options;
    Node root;
    /// Notes on likely slips.
    std::vector<Message> slips;
    /// The formula proper: without a leading command, the `[[ ]]` around such a command, and the
    /// label, words or comment at the end.
    Span body;
};

/// Throws a Refusal.
[[nodiscard]] Syntax parseSyntax(std::string_view text, const ParseOptions& options);

/// Adds a note, once, if a quotient is rounded down where other tools go on with its fraction.
void noteRoundedQuotient(const Node& node, std::vector<Message>& slips);

/// The tree in words. Trees that differ in meaning differ in their reading.
[[nodiscard]] Message readingOf(const Node& node);

} // namespace alea::dice::detail
