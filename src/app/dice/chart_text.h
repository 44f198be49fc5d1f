#pragma once

#include "app/dice/report.h"

// The exact chances behind a report's two charts, as their tips and tables show them.
namespace alea::app {

[[nodiscard]] QString histogramTip(const Report& report, Outcome outcome);
[[nodiscard]] QString curveTip(const Report& report, int rolls);

/// A column is a formula, or for a single formula one of kComparisons.
[[nodiscard]] QString histogramCell(const Report& report, Outcome outcome, std::size_t column);
[[nodiscard]] QString curveCell(const DiceAnswer& answer, int rolls);

} // namespace alea::app
