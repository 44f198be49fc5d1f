#pragma once

#include "app/dice/program/program_plot.h"
#include "gui/dice/results/figure.h"

namespace alea::gui {

/// The colours of formulas, and then paler ones.
[[nodiscard]] QColor seriesColour(qsizetype index);

/// It has a legend if the names fit the room; else the list of outputs is its key.
[[nodiscard]] Chart programChart(const app::SharedProgramPlot& plot, Room room);

} // namespace alea::gui
