#pragma once

#include "gui/common/controls/data_table.h"

#include <QColor>
#include <QList>
#include <QPointF>

#include <functional>
#include <optional>

namespace alea::gui {

struct Interval {
    double min = 0;
    double max = 0;

    [[nodiscard]] double length() const { return max - min; }
    friend bool operator==(const Interval&, const Interval&) = default;
};

struct ChartSeries {
    /// Levels are short rules, each as wide as a bar.
    enum class Kind { Bars, Line, Dots, Band, Levels };

    Kind kind = Kind::Bars;
    /// Any number of points, in ascending x. Bars rise from the bottom of the plot.
    QList<QPointF> points = {};
    QColor colour = {};
    /// A series with a name is listed in the legend.
    QString name = {};
    /// Tells lines apart without colour.
    Qt::PenStyle dashes = Qt::SolidLine;
    /// A bar's room and its shift, in units of x. Shifted narrow bars stand side by side.
    double barWidth = 1;
    double barShift = 0;
    /// A band's lower edge, at the same x as `points`.
    QList<QPointF> lower = {};

    friend bool operator==(const ChartSeries&, const ChartSeries&) = default;
};

struct ChartAxis {
    /// What is shown at first. For y, a `max` not above `min` follows the highest point in view.
    Interval range;
    /// A tick's text. Without it, x shows numbers and y shows 0..1 as percentages.
    std::function<QString(double)> label = {};
    /// For x: the texts to try before ticks are left out for want of room.
    std::function<QString(double)> shortLabel = {};
    /// Keeps the ticks on whole numbers. Those of x always are.
    bool wholeNumbers = false;
    /// Shown for x alone.
    QString title = {};
    /// For x: a value that gets a rule across the plot.
    std::optional<double> marked = std::nullopt;
    /// For y: it is left out while the bars carry their values.
    bool yieldsToValues = false;
};

/// All that a ChartView shows. Its functions are kept, so they capture by value.
/// For a log scale, give log10 of the values and a `label` that undoes it.
struct Chart {
    QString title = {};
    ChartAxis x = {};
    ChartAxis y = {};
    /// Later ones are drawn over earlier ones.
    QList<ChartSeries> series = {};
    /// Turns on zooming and panning within this range of x, which may be wider than `x.range`.
    std::optional<Interval> zoomLimits = std::nullopt;
    /// The plain text for the x of the point nearest the mouse.
    std::function<QString(double x)> tip = {};
    /// The same data for those who prefer numbers or cannot see the chart.
    DataTable table = {};
};

} // namespace alea::gui
