#pragma once

#include "app/dice/program/program_plot.h"
#include "gui/common/charts/chart.h"

namespace alea::gui {

/// The colours of formulas, and then paler ones.
[[nodiscard]] QColor seriesColour(qsizetype index);

/// Its legend names up to `mostNames` series, or else none.
[[nodiscard]] Chart programChart(const app::SharedProgramPlot& plot, qsizetype mostNames);

} // namespace alea::gui
