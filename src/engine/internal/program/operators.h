#pragma once

#include "engine/internal/program/syntax.h"
#include "engine/internal/program/value.h"

/// What the operators make of numbers, sequences and pools.
namespace alea::program {

/// Not for `@` and `d`.
[[nodiscard]] Outcome calculate(Operator op, Outcome left, Outcome right);

[[nodiscard]] Value applied(Operator op, const Value& left, const Value& right,
                            const Settings& settings, Budget& budget);
[[nodiscard]] Value applied(Operator prefix, const Value& value, Budget& budget);

} // namespace alea::program
