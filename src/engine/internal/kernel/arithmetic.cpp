#include "engine/internal/kernel/arithmetic.h"

#include "engine/internal/kernel/refusal.h"

#include <algorithm>
#include <limits>
#include <utility>

namespace alea::kernel {
namespace {

Wide flooredQuotient(Wide dividend, Wide divisor) {
    const Wide quotient = dividend / divisor;
    const bool roundedUp = quotient * divisor != dividend && (dividend < 0) != (divisor < 0);
    return roundedUp ? quotient - 1 : quotient;
}

} // namespace

Outcome narrowed(Wide value) {
    if (value < std::numeric_limits<Outcome>::min() ||
        value > std::numeric_limits<Outcome>::max()) {
        fail(msg::kernel::kOverflow);
    }
    return static_cast<Outcome>(value);
}

Wide calculateWide(Operator op, Outcome left, Outcome right) {
    const Wide a = left;
    const Wide b = right;
    switch (op) {
    case Operator::Or:
        return a != 0 || b != 0;
    case Operator::And:
        return a != 0 && b != 0;
    case Operator::Equal:
        return a == b;
    case Operator::Unequal:
        return a != b;
    case Operator::Less:
        return a < b;
    case Operator::AtMost:
        return a <= b;
    case Operator::Greater:
        return a > b;
    case Operator::AtLeast:
        return a >= b;
    case Operator::Add:
        return a + b;
    case Operator::Subtract:
        return a - b;
    case Operator::Multiply:
        return a * b;
    case Operator::DivideDown:
        return flooredQuotient(a, b);
    case Operator::DivideUp:
        return -flooredQuotient(-a, b);
    case Operator::DivideNearest:
        return flooredQuotient(2 * a + b, 2 * b);
    case Operator::DivideToZero:
        return a / b;
    case Operator::Min:
        return std::min(left, right);
    case Operator::Max:
        return std::max(left, right);
    }
    std::unreachable();
}

Outcome calculate(Unary op, Outcome value) {
    if (op == Unary::Not) {
        return value == 0 ? 1 : 0;
    }
    return op == Unary::Negate || value < 0 ? narrowed(-Wide{value}) : value;
}

} // namespace alea::kernel
