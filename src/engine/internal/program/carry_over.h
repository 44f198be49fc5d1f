#pragma once

#include "engine/internal/dice/scenario.h"

/// The ways from formulas to a program.
namespace alea::program {

/// A program with an output for each formula, in a loop if they have a variable.
[[nodiscard]] std::string programOf(const dice::Scenario& scenario);

/// For text that was meant as a formula: the program that it is, if it is in AnyDice's language.
[[nodiscard]] std::optional<std::string> programIn(std::string_view text);

} // namespace alea::program
