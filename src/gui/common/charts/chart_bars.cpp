#include "gui/common/charts/chart_bars.h"

#include "gui/common/charts/chart_geometry.h"
#include "gui/common/look/theme.h"

#include <QApplication>
#include <QBarSeries>
#include <QBarSet>
#include <QChart>
#include <QLegendMarker>
#include <QValueAxis>

#include <cmath>
#include <map>

namespace alea::gui {
namespace {

constexpr double kMostBars = 100;

/// Qt labels a bar with its height, so that is rounded: to 100ths or 10ths of a percent, as the
/// `room` allows. 0 where that would not fit or be seen, would show in the bars, or would pass for
/// certainty.
double valuePrecision(const Chart& content, Interval x, Interval y, double room,
                      const QFontMetricsF& metrics) {
    const double precision = room > metrics.horizontalAdvance("00.00 ")     ? 100
                             : room > metrics.horizontalAdvance("00.0") + 2 ? 10
                                                                            : 0;
    const bool isTrue =
        !content.y.label && y.max * precision > 0.4 && highestIn(content.series, x) < 0.9995;
    const bool isCovered = std::ranges::any_of(content.series, [](const ChartSeries& series) {
        return series.kind == ChartSeries::Kind::Band || series.kind == ChartSeries::Kind::Levels;
    });
    return isTrue && !isCovered ? precision : 0;
}

using BarSets = std::map<double, QList<ChartSeries>>;

BarSets setsOf(const Chart& content) {
    BarSets sets;
    for (const ChartSeries& series : content.series) {
        if (series.kind == ChartSeries::Kind::Bars) {
            sets[series.barShift].append(series);
        }
    }
    return sets;
}

/// In units of x. Bars of several sets stand against each other, and lone ones apart.
double widthOf(const BarSets& sets, Interval x, double pixels) {
    return std::min((sets.size() > 1 ? 1 : 0.86) * sets.begin()->second.front().barWidth,
                    widestBar(QApplication::font()) / pixels * x.length());
}

/// The pixels that a bar's value may take.
double roomOf(const BarSets& sets, const BarGrid& grid, Interval x, double pixels) {
    return (sets.size() > 1 ? widthOf(sets, x, pixels) : grid.step) / x.length() * pixels;
}

void fillSet(QBarSet& set, const QList<double>& heights) {
    if (set.count() != heights.size()) {
        set.remove(0, set.count());
        set.append(heights);
    }
    for (int slot = 0; slot < set.count(); ++slot) {
        if (set.at(slot) != heights[slot]) {
            set.replace(slot, heights[slot]);
        }
    }
}

} // namespace

double widestBar(const QFont& font) {
    return 6 * font.pointSizeF();
}

ChartBars::ChartBars(QChart& chart)
    : chart_(chart), series_(new QBarSeries), slots_(new QValueAxis), heights_(new QValueAxis) {
    series_->setLabelsPosition(QAbstractBarSeries::LabelsOutsideEnd);
    series_->setLabelsPrecision(4);
    chart.addSeries(series_);
    for (QValueAxis* axis : {slots_, heights_}) {
        axis->setTickCount(2);
        axis->hide();
        chart.addAxis(axis, axis == slots_ ? Qt::AlignTop : Qt::AlignRight);
        series_->attachAxis(axis);
    }
}

bool ChartBars::carryValues(const Chart& content, Interval x, Interval y, double pixels,
                            const QFont& font) {
    const BarSets sets = setsOf(content);
    const auto grid = barGrid(content.series, x, kMostBars / static_cast<double>(sets.size()));
    return grid &&
           valuePrecision(content, x, y, roomOf(sets, *grid, x, pixels), QFontMetricsF(font)) > 0;
}

bool ChartBars::show(const Chart& content, Interval x, Interval y, double pixels,
                     const QFont& font) {
    const BarSets sets = setsOf(content);
    const auto count = static_cast<double>(sets.size());
    const auto grid = barGrid(content.series, x, kMostBars / count);
    patches_.clear();
    if (!grid || series_->count() != std::ssize(sets)) {
        series_->clear();
    }
    if (!grid) {
        return false;
    }
    const double width = widthOf(sets, x, pixels);
    const double precision =
        valuePrecision(content, x, y, roomOf(sets, *grid, x, pixels), QFontMetricsF(font));
    const bool labelled = precision > 0;
    const bool hasDots =
        std::ranges::count(content.series, ChartSeries::Kind::Dots, &ChartSeries::kind) > 0;
    const double scale = labelled ? 100 : 1 / y.length();
    series_->setLabelsVisible(labelled);
    series_->setBarWidth(width * count / grid->step);
    slots_->setRange(grid->slotOf(x.min), grid->slotOf(x.max));
    heights_->setRange(0, y.length() * scale);

    for (int index = 0; const auto& [shift, layers] : sets) {
        QList<double> heights(grid->size);
        QList<int> covered;
        for (const ChartSeries& layer : layers) {
            for (const QPointF& point : pointsIn(layer.points, {grid->first, grid->last()}, 0)) {
                const int slot = qRound(grid->slotOf(point.x()));
                const double height = std::max(point.y() - y.min, 0.0) * scale;
                heights[slot] =
                    labelled ? std::round(height * precision + 1e-9) / precision : height;
                &layer == &layers.back() ? void(covered.removeAll(slot)) : covered.append(slot);
                if (&layer != &layers.front() && &layer != &layers.back()) {
                    patches_.append(
                        {{point.x() + shift - width / 2, y.min, width, heights[slot] / scale},
                         layer.colour});
                }
            }
        }
        if (index == series_->count()) {
            series_->append(new QBarSet({}));
        }
        QBarSet& set = *series_->barSets().at(index);
        fillSet(set, heights);
        // A value stands half the width of the pen above its bar, which leaves room for a dot.
        set.setPen(QPen(Qt::transparent, hasDots ? font.pointSizeF() : 0, Qt::NoPen));
        set.setBrush(layers.back().colour);
        set.setSelectedColor(layers.front().colour);
        set.setLabelFont(font);
        set.setLabelColor(colours().text);
        // Even the same label would have Qt lay out the whole chart anew.
        if (const QString label = layers.back().name.toHtmlEscaped(); label != set.label()) {
            set.setLabel(label);
        }
        set.deselectAllBars();
        set.selectBars(covered);
        chart_.legend()->markers(series_).at(index++)->setVisible(!set.label().isEmpty());
    }
    return true;
}

} // namespace alea::gui
