#pragma once

#include "engine/internal/kernel/arithmetic.h"
#include "engine/text/message.h"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace alea::program {

/// The number of a variable's name, or of a function's signature.
using Slot = std::size_t;

enum class Operator {
    Or,
    And,
    Equal,
    Unequal,
    Less,
    AtMost,
    Greater,
    AtLeast,
    Add,
    Subtract,
    Multiply,
    Divide,
    Power,
    At,
    Dice,
    // Prefixes. `d` and `+` may be ones too.
    Negate,
    Not,
    Length,
};

[[nodiscard]] constexpr bool isComparison(Operator op) {
    return op >= Operator::Equal && op <= Operator::AtLeast;
}

/// A text in which `[X]` shows a variable.
struct Phrase {
    struct Piece {
        std::string text;
        /// What follows the text.
        std::optional<Slot> variable = std::nullopt;
    };

    std::vector<Piece> pieces;
    Span span;
};

struct Expression {
    enum class Kind {
        Number,
        Variable,
        Prefix,
        /// Operands that group from the left. A long sum makes no deep tree.
        Chain,
        Sequence,
        /// Only as parts of a sequence: `a..b`, and `part:n`.
        Range,
        Repeat,
        Call,
        Formula,
    };
    struct Link {
        Operator op;
        Span span;
    };

    Kind kind = Kind::Number;
    Span span;
    Outcome number = 0;
    /// Of a variable or a call; for a formula, its place in Syntax::formulas.
    Slot slot = 0;
    std::vector<Expression> operands = {};
    /// A prefix has one, and a chain one before each operand but the first.
    std::vector<Link> links = {};
    /// Its value depends on no variable, function or setting.
    bool isConstant = false;
    /// Where that value is kept, if it may be needed again.
    std::optional<std::size_t> memo = std::nullopt;
};

struct Statement;
using Block = std::vector<Statement>;

struct Statement {
    enum class Kind { Assign, If, Loop, Output, Set, Define, Result };

    Kind kind = Kind::Assign;
    Span span;
    /// The variable that is assigned or that loops; for a definition, its place in
    /// Syntax::definitions.
    Slot slot = 0;
    /// An `if` has one for each block but that of its `else`.
    std::vector<Expression> values = {};
    std::vector<Block> blocks = {};
    /// An output's name and labels; a setting's name, and its value if that is a text.
    std::optional<Phrase> name = std::nullopt;
    std::optional<Phrase> text = std::nullopt;
};

enum class Type { Any, Number, Sequence, Dice };

[[nodiscard]] constexpr Type typeNamed(char letter) {
    using enum Type;
    return letter == 'n' ? Number : letter == 's' ? Sequence : letter == 'd' ? Dice : Any;
}

struct Definition {
    Slot signature = 0;
    std::vector<Type> types;
    /// None for a parameter whose name an earlier one has.
    std::vector<std::optional<Slot>> parameters;
    Block body;
};

struct Syntax {
    Block statements;
    std::vector<Definition> definitions;
    std::vector<Phrase> formulas;
    std::vector<std::string> variables;
    /// The words of a name, with `?` for each argument: "highest ? of ?".
    std::vector<std::string> signatures;
    std::size_t memos = 0;
};

/// Throws a Refusal.
[[nodiscard]] Syntax parse(std::u32string_view text);

} // namespace alea::program
