#pragma once

#include "app/dice/sweep/sweep_report.h"
#include "gui/common/charts/chart.h"

namespace alea::gui {

/// A curve for each formula. The table of a lone formula has its mean and every target.
[[nodiscard]] Chart sweepChart(const app::SweepReport& report);

} // namespace alea::gui
