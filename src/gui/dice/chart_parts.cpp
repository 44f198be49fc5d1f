#include "gui/dice/chart_parts.h"

#include "gui/common/look/theme.h"
#include "gui/dice/panel_support.h"

namespace alea::gui {

Interval withRoomForBars(dice::OutcomeRange range, double spacing) {
    return {static_cast<double>(range.low) - 0.6 * spacing,
            static_cast<double>(range.high) + 0.6 * spacing};
}

ChartSeries formulaLine(int formula, QList<QPointF> points) {
    return {.kind = ChartSeries::Kind::Line,
            .points = std::move(points),
            .colour = formulaColour(formula),
            .dashes = formulaDashes(formula)};
}

ChartSeries formulaDots(int formula, QList<QPointF> points) {
    return {ChartSeries::Kind::Dots, std::move(points), formulaColour(formula)};
}

QList<ChartSeries> groupedBars(const QList<FormulaBars>& formulas, double spacing) {
    const auto count = static_cast<double>(formulas.size());
    const double width = count > 1 ? 0.92 * spacing / count : spacing;
    ChartSeries bars{.barWidth = width, .barShift = -width * (count - 1) / 2};
    QList<ChartSeries> series;
    for (const auto& [formula, points, hits] : formulas) {
        const QColor colour = formulaColour(formula);
        bars.points = points;
        if (hits) {
            bars.colour = count > 1 ? mix(colours().surface, colour, 0.45) : colours().neutral;
            series.append(bars);
            bars.points = *hits;
        }
        bars.colour = colour;
        series.append(bars);
        bars.barShift += width;
    }
    return series;
}

DataTable tableOf(const QList<QStringList>& rows) {
    return {rows.front(),
            static_cast<int>(rows.size()) - 1,
            [rows](int row, int column) { return rows.at(row + 1).at(column); },
            {},
            true};
}

} // namespace alea::gui
