#pragma once

#include "engine/probability/distribution.h"

/// What the operators do to single values. The odds and the roll both come from here.
namespace alea::kernel {

/// Holds any sum or product of two outcomes.
using Wide = __int128_t;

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
    DivideDown,
    DivideUp,
    DivideNearest,
    DivideToZero,
    Min,
    Max,
};

enum class Unary { Negate, Not, Absolute };

[[nodiscard]] constexpr bool isLogical(Operator op) {
    return op == Operator::Or || op == Operator::And;
}

[[nodiscard]] constexpr bool isComparison(Operator op) {
    return op >= Operator::Equal && op <= Operator::AtLeast;
}

[[nodiscard]] constexpr bool isDivision(Operator op) {
    return op >= Operator::DivideDown && op <= Operator::DivideToZero;
}

[[nodiscard]] constexpr bool isExtreme(Operator op) {
    return op == Operator::Min || op == Operator::Max;
}

/// Whether a logical operator's left side settles it, so that its right side is never rolled.
[[nodiscard]] constexpr bool settles(Operator op, Outcome left) {
    return isLogical(op) && (left != 0) == (op == Operator::Or);
}

/// Refuses a value past 64 bits.
[[nodiscard]] Outcome narrowed(Wide value);

/// Needs a divisor other than 0.
[[nodiscard]] Wide calculateWide(Operator op, Outcome left, Outcome right);

[[nodiscard]] inline Outcome calculate(Operator op, Outcome left, Outcome right) {
    return narrowed(calculateWide(op, left, right));
}

[[nodiscard]] Outcome calculate(Unary op, Outcome value);

} // namespace alea::kernel
