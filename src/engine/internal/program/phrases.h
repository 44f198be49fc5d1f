#pragma once

#include "engine/internal/program/program.h"
#include "engine/internal/program/value.h"

/// The texts in a program: names, labels and formulas.
namespace alea::program {

/// What `[X]` shows in a name.
[[nodiscard]] std::string shownInName(const Value& value);
/// What it inserts in a formula, where only numbers and plain dice have a spelling.
[[nodiscard]] std::optional<std::string> shownInFormula(const Value& value);

/// "0: miss, 1: hit". Throws a Refusal.
[[nodiscard]] Labels labelsOf(std::string_view text);

/// Throws a Refusal.
[[nodiscard]] Histogram oddsOfFormula(const std::string& text, const dice::ParseOptions& options,
                                      Budget& budget);

} // namespace alea::program
