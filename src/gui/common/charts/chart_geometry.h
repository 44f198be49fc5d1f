#pragma once

#include "gui/common/charts/chart.h"

#include <span>

// The arithmetic of charts. It thins a series to what the pixels can show, because Qt Charts
// takes time in proportion to the points that it is given.
namespace alea::gui {

/// The points in `view`, and so many `beyond` each end.
[[nodiscard]] std::span<const QPointF> pointsIn(const QList<QPointF>& points, Interval view,
                                                qsizetype beyond);

/// Evenly spaced slots, one of which each bar stands in.
struct BarGrid {
    double first = 0;
    double step = 1;
    int size = 0;

    [[nodiscard]] double last() const { return first + (size - 1) * step; }
    [[nodiscard]] double slotOf(double x) const { return (x - first) / step; }
};

/// The coarsest that covers `view`; nothing without bars, or if that takes over `most` slots.
[[nodiscard]] std::optional<BarGrid> barGrid(const QList<ChartSeries>& series, Interval view,
                                             double most);

/// Round values within `range`: at most about `count` of them, 1, 2 or 5 times a power of ten
/// apart.
[[nodiscard]] QList<double> roundTicks(Interval range, int count, bool wholeNumbers);

/// The stepped outline of the bars in `view`, which is `pixels` wide. Bars that share a pixel
/// merge into the highest of them, and none is narrower than a pixel.
[[nodiscard]] QList<QPointF> barOutline(const ChartSeries& bars, Interval view, double pixels,
                                        double floor);

/// The points in `view` and one beyond each end; of those in one pixel, the lowest and highest.
[[nodiscard]] QList<QPointF> thinnedLine(const QList<QPointF>& points, Interval view,
                                         double pixels);

[[nodiscard]] std::optional<double> highestIn(const QList<ChartSeries>& series, Interval view);
/// The x of the point in `view` that is nearest to `x`.
[[nodiscard]] std::optional<double> nearestX(const QList<ChartSeries>& series, Interval view,
                                             double x);

/// `view` moved, and shrunk if need be, to lie within `limits`.
[[nodiscard]] Interval keptWithin(Interval view, Interval limits);

} // namespace alea::gui
