#pragma once

#include "engine/internal/dice/outcome_range.h"
#include "gui/common/charts/chart.h"

// What the charts of the Dice tab are made of.
namespace alea::gui {

/// Beyond this many, bars side by side are harder to read than lines.
inline constexpr double kMostGroupedBars = 64;

[[nodiscard]] Interval withRoomForBars(dice::OutcomeRange range, double spacing);

/// A line in the colour and the dashes of the formula at that place.
[[nodiscard]] ChartSeries formulaLine(int formula, QList<QPointF> points);
[[nodiscard]] ChartSeries formulaDots(int formula, QList<QPointF> points);

struct FormulaBars {
    int formula = 0;
    QList<QPointF> points;
    /// These are strong and the rest pale. Without them, all are strong.
    std::optional<QList<QPointF>> hits;
};

/// Side by side, within `spacing`.
[[nodiscard]] QList<ChartSeries> groupedBars(const QList<FormulaBars>& formulas, double spacing);

/// The first row has the headers.
[[nodiscard]] DataTable tableOf(const QList<QStringList>& rows);

} // namespace alea::gui
