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
};

/// The members.
struct Group {
    PoolRules rules;
    std::string text;
};

struct Node {
    using Form = std::variant<Number, Name, Unary, Chain, Choice, Repeat, Let, DiceTerm, Group>;

    Form form;
    std::vector<Node> operands;
    Span span;
    /// A bit for each slot of an enclosing let that this node depends on.
    std::uint64_t slots = 0;

    template <typename Wanted>
    [[nodiscard]] const Wanted* as() const {
        return std::get_if<Wanted>(&form);
    }
    [[nodiscard]] bool uses(const Name& name) const { return ((slots >> name.slot) & 1U) != 0; }
};

struct Syntax {
    std::string text;
    ParseOptions options;
    Node root;
    /// Notes on likely slips.
    std::vector<Message> slips;
};

/// Throws a Refusal.
[[nodiscard]] Syntax parseSyntax(std::string_view text, const ParseOptions& options);

/// The tree in words. Trees that differ in meaning differ in their reading.
[[nodiscard]] Message readingOf(const Node& node);

} // namespace alea::dice::detail
