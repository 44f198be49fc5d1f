#pragma once

#include "gui/common/charts/chart.h"
#include "gui/common/charts/chart_axes.h"
#include "gui/common/charts/chart_bars.h"

#include <QChartView>

class QAreaSeries;
class QValueAxis;
class QXYSeries;

namespace alea::gui {

/// The picture inside a ChartView: a Chart as Qt Charts draws it, with the mouse and the keys.
class ChartPlot : public QChartView {
    Q_OBJECT

public:
    explicit ChartPlot(QWidget* parent);

    void setContent(const Chart& content);

    [[nodiscard]] Interval view() const { return view_; }
    [[nodiscard]] bool isZoomed() const { return view_ != content_.x.range; }
    void resetZoom();
    [[nodiscard]] QPointF toPixel(QPointF value) const;

signals:
    void clicked(double x);
    void zoomChanged();

protected:
    void drawBackground(QPainter* painter, const QRectF& dirty) override;
    void drawForeground(QPainter* painter, const QRectF& dirty) override;
    bool viewportEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// What Qt Charts holds for one ChartSeries: a line or dots, or an area and its edges.
    struct Drawn {
        ChartSeries::Kind kind;
        QXYSeries* upper = nullptr;
        QXYSeries* lower = nullptr;
        QAreaSeries* area = nullptr;
    };

    void refresh();
    void matchSeries(const QList<ChartSeries>& series);
    [[nodiscard]] Drawn addSeries(ChartSeries::Kind kind);
    void fillSeries(const ChartSeries& series, const Drawn& drawn);
    void drawDashedLines(QPainter& painter) const;
    void adoptZoom();
    void zoom(double factor, double aroundPixel);
    void hover(std::optional<double> x);
    [[nodiscard]] double xAt(double pixel) const;

    Chart content_;
    Interval view_;
    ChartAxes axes_;
    QValueAxis* xAxis_;
    QValueAxis* yAxis_;
    ChartBars bars_;
    QList<Drawn> drawn_;

    std::optional<double> hovered_;
    /// Where the left button went down, or has dragged the view to.
    std::optional<double> press_;
    bool panning_ = false;
};

} // namespace alea::gui
