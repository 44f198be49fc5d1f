#pragma once

#include "app/dice/odds/solved_formula.h"

#include <QString>

namespace alea::app {

/// The formula with its dice as they fell, and the total: "4 + 3 + 2 = 9" for 2d6+2. Where that
/// would be long, each term stands as its value, or else as it is written.
[[nodiscard]] QString workedSum(const SolvedFormula& odds, const dice::Roll& roll);

} // namespace alea::app
