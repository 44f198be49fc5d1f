#include "gui/common/charts/chart_axes.h"

#include "app/common/text.h"
#include "gui/common/charts/chart_geometry.h"
#include "gui/common/look/theme.h"

#include <QFontMetricsF>
#include <QPainter>

#include <cmath>

namespace alea::gui {
namespace {

Interval fittedY(const Chart& chart, Interval view, double headroom) {
    const Interval given = chart.y.range;
    if (given.length() > 0) {
        return given;
    }
    const double height = highestIn(chart.series, view).value_or(given.min) - given.min;
    return {given.min, given.min + (height > 0 ? height / (1 - headroom) : 1)};
}

} // namespace

ChartAxes::ChartAxes(const Chart& chart, Interval view, QSizeF size, double legendHeight,
                     const QFontMetricsF& metrics)
    : x_(view), size_(size), xTitle_(chart.x.title) {
    const double line = std::ceil(metrics.height());
    const double top = legendHeight + line / 2 + 1;
    const double height =
        std::max(size.height() - top - line * (xTitle_.isEmpty() ? 1 : 2) - 4, 1.0);
    // The highest bar's value stands above it.
    y_ = fittedY(chart, view, std::min(1.5 * line / height, 0.3));

    double labelWidth = metrics.horizontalAdvance(app::roundPercentText(0.25));
    const int count = std::clamp(static_cast<int>(height / (1.6 * line)), 2, 8);
    QList<double> values = roundTicks(y_, count, chart.y.wholeNumbers);
    if (values.size() < 2) {
        // One tick gives no scale.
        values = roundTicks(y_, count + 1, chart.y.wholeNumbers);
    }
    for (const double value : values) {
        yTicks_.append(
            {value, chart.y.label ? chart.y.label(value) : app::roundPercentText(value)});
        labelWidth = std::max(labelWidth, metrics.horizontalAdvance(yTicks_.back().text));
    }
    const double left = std::ceil(labelWidth) + kGap;
    area_ = QRectF(left, std::floor(top), std::max(size.width() - left - kGap, 1.0),
                   std::floor(height));
    placeXTicks(chart.x, metrics);
}

void ChartAxes::placeXTicks(const ChartAxis& axis, const QFontMetricsF& metrics) {
    const double space = metrics.height() * 0.6;
    const auto place = [&](int count, const std::function<QString(double)>& label) {
        xTicks_.clear();
        bool fits = true;
        double lastRight = -size_.width();
        for (const double value : roundTicks(x_, count, true)) {
            xTicks_.append({value, label ? label(value) : app::countText(mpz_class(value))});
            const double half = metrics.horizontalAdvance(xTicks_.back().text) / 2;
            // As paint() moves a label that would stick out.
            const double centre =
                std::max(std::min(toPixel({value, 0}).x(), size_.width() - half), half);
            fits = fits && centre - half >= lastRight + space;
            lastRight = centre + half;
        }
        return fits;
    };
    for (int count = static_cast<int>(area_.width() / metrics.height()); count > 0;
         count = count * 3 / 4) {
        if (place(count, axis.label) || (axis.shortLabel && place(count, axis.shortLabel))) {
            return;
        }
    }
}

void ChartAxes::dropYTicks() {
    yTicks_.clear();
    area_.setLeft(kGap);
}

QPointF ChartAxes::toPixel(QPointF value) const {
    return {area_.left() + (value.x() - x_.min) / x_.length() * area_.width(),
            area_.bottom() - (value.y() - y_.min) / y_.length() * area_.height()};
}

void ChartAxes::paint(QPainter& painter) const {
    const Colours& theme = colours();
    const QFontMetricsF metrics(painter.font());
    const double line = metrics.height();
    const auto drawRule = [&](double y, const QColor& colour) {
        painter.fillRect(QRectF(area_.left(), std::round(y), area_.width(), 1), colour);
    };

    painter.setPen(theme.mutedText);
    for (const Tick& tick : yTicks_) {
        const double y = toPixel({0, tick.value}).y();
        drawRule(y, mix(theme.surface, theme.border, 0.5));
        painter.drawText(QRectF(0, y - line, area_.left() - kGap + 2, 2 * line),
                         Qt::AlignRight | Qt::AlignVCenter, tick.text);
    }
    drawRule(area_.bottom(), theme.neutral);
    for (const Tick& tick : xTicks_) {
        const double width = metrics.horizontalAdvance(tick.text);
        const double left =
            std::min(toPixel({tick.value, 0}).x() - width / 2, size_.width() - width);
        painter.drawText(QPointF(std::max(left, 0.0), area_.bottom() + 3 + metrics.ascent()),
                         tick.text);
    }
    painter.drawText(QRectF(area_.left(), 0, area_.width(), size_.height()),
                     Qt::AlignHCenter | Qt::AlignBottom,
                     metrics.elidedText(xTitle_, Qt::ElideRight, area_.width()));
}

} // namespace alea::gui
