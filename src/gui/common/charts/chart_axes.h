#pragma once

#include "gui/common/charts/chart.h"

#include <QRectF>

class QFontMetricsF;
class QPainter;

namespace alea::gui {

/// A chart's ticks and the room that they leave for the plot. Qt's own axes lay out their labels as
/// rich text, which would cost a slider's step its 16 ms: see bench_charts.
class ChartAxes {
public:
    ChartAxes() = default;
    ChartAxes(const Chart& chart, Interval view, QSizeF size, double legendHeight,
              const QFontMetricsF& metrics);

    [[nodiscard]] QRectF plotArea() const { return area_; }
    [[nodiscard]] Interval yRange() const { return y_; }
    [[nodiscard]] QPointF toPixel(QPointF value) const;

    /// Gives the room of their labels to the plot.
    void dropYTicks();

    void paint(QPainter& painter) const;

private:
    struct Tick {
        double value;
        QString text;
    };

    void placeXTicks(const ChartAxis& axis, const QFontMetricsF& metrics);

    Interval x_{0, 1};
    Interval y_{0, 1};
    QSizeF size_;
    QRectF area_;
    QList<Tick> xTicks_;
    QList<Tick> yTicks_;
    QString xTitle_;
};

} // namespace alea::gui
