#include "gui/common/charts/chart_geometry.h"

#include <algorithm>
#include <cmath>

namespace alea::gui {

std::span<const QPointF> pointsIn(const QList<QPointF>& points, Interval view, qsizetype beyond) {
    const auto first = std::ranges::lower_bound(points, view.min, {}, &QPointF::x) - points.begin();
    const auto last = std::ranges::upper_bound(points, view.max, {}, &QPointF::x) - points.begin();
    return {points.constData() + std::max<qsizetype>(first - beyond, 0),
            points.constData() +
                std::min<qsizetype>(std::max(first, last) + beyond, points.size())};
}

QList<double> roundTicks(Interval range, int count, bool wholeNumbers) {
    const double rough = range.length() / std::max(count, 1);
    if (!(rough > 0) || !std::isfinite(rough)) {
        return {};
    }
    const double power = std::pow(10, std::floor(std::log10(rough)));
    const double share = rough / power;
    double step = power * (share <= 1.001 ? 1 : share <= 2.001 ? 2 : share <= 5.001 ? 5 : 10);
    if (wholeNumbers) {
        step = std::max(step, 1.0);
    }
    constexpr double kSlack = 1e-9;
    const double first = std::ceil(range.min / step - kSlack);
    QList<double> ticks;
    for (int index = 0; index <= count + 1; ++index) {
        // Adding zero turns -0 into 0.
        const double tick = (first + index) * step + 0.0;
        if (tick <= range.max + step * kSlack && !ticks.contains(tick)) {
            ticks.append(tick);
        }
    }
    return ticks;
}

std::optional<BarGrid> barGrid(const QList<ChartSeries>& series, Interval view, double most) {
    std::optional<double> anchor;
    double step = 0;
    for (const ChartSeries& one : series) {
        const auto shown = pointsIn(one.points, view, 1);
        for (std::size_t i = 0; one.kind == ChartSeries::Kind::Bars && i < shown.size(); ++i) {
            anchor = anchor.value_or(shown[i].x());
            // Euclid's algorithm: the places are whole numbers.
            for (double rest = std::abs(shown[i].x() - *anchor); rest != 0;) {
                rest = std::fmod(std::exchange(step, rest), rest);
            }
            if (step > 0 && view.length() / step > most) {
                return std::nullopt;
            }
        }
    }
    if (!anchor) {
        return std::nullopt;
    }
    step = step > 0 ? step : view.length();
    const double first = *anchor + std::floor((view.min - *anchor) / step) * step;
    return BarGrid{first, step, static_cast<int>(std::ceil((view.max - first) / step)) + 1};
}

QList<QPointF> barOutline(const ChartSeries& bars, Interval view, double pixels, double floor) {
    const double unit = view.length() / pixels;
    const double room = bars.barWidth / unit;
    const double gap = room < 4 ? 0 : std::max(1.0, room * 0.14);
    const double half = std::max(room - gap, 1.0) / 2;

    QList<QPointF> outline;
    double lastRight = -1;
    for (const QPointF& point : pointsIn(bars.points, view, 1)) {
        const double centre = (point.x() + bars.barShift - view.min) / unit;
        const double left = std::max({std::round(centre - half), lastRight, 0.0});
        const double right = std::min(std::round(centre + half), pixels);
        const double top = std::max(point.y(), floor);
        if (right > left) {
            if (left == lastRight) {
                outline.removeLast();
            } else {
                outline.append({view.min + left * unit, floor});
            }
            const double end = view.min + right * unit;
            outline.append({{view.min + left * unit, top}, {end, top}, {end, floor}});
            lastRight = right;
        } else if (!outline.isEmpty() && centre - half < pixels) {
            for (const qsizetype corner : {outline.size() - 3, outline.size() - 2}) {
                outline[corner].setY(std::max(outline[corner].y(), top));
            }
        }
    }
    return outline;
}

QList<QPointF> thinnedLine(const QList<QPointF>& points, Interval view, double pixels) {
    const auto columnOf = [&](const QPointF& point) {
        return std::floor((point.x() - view.min) / view.length() * pixels);
    };
    const auto shown = pointsIn(points, view, 1);
    QList<QPointF> thinned;
    for (auto first = shown.begin(); first != shown.end();) {
        const auto last = std::find_if(first + 1, shown.end(), [&](const QPointF& point) {
            return columnOf(point) != columnOf(*first);
        });
        const auto [lowest, highest] = std::ranges::minmax_element(first, last, {}, &QPointF::y);
        thinned.append(*std::min(lowest, highest));
        if (lowest != highest) {
            thinned.append(*std::max(lowest, highest));
        }
        first = last;
    }
    return thinned;
}

std::optional<double> highestIn(const QList<ChartSeries>& series, Interval view) {
    std::optional<double> highest;
    for (const ChartSeries& one : series) {
        for (const QPointF& point : pointsIn(one.points, view, 0)) {
            highest = std::max(highest.value_or(point.y()), point.y());
        }
    }
    return highest;
}

std::optional<double> nearestX(const QList<ChartSeries>& series, Interval view, double x) {
    std::optional<double> nearest;
    for (const ChartSeries& one : series) {
        for (const QPointF& point : pointsIn(one.points, {x, x}, 1)) {
            const bool inView = view.min <= point.x() && point.x() <= view.max;
            if (inView && (!nearest || std::abs(point.x() - x) < std::abs(*nearest - x))) {
                nearest = point.x();
            }
        }
    }
    return nearest;
}

Interval keptWithin(Interval view, Interval limits) {
    if (view.length() >= limits.length()) {
        return limits;
    }
    const double min = std::max(limits.min, std::min(view.min, limits.max - view.length()));
    return {min, min + view.length()};
}

} // namespace alea::gui
