#include "gui/common/chart_plot.h"

#include "gui/common/chart_geometry.h"
#include "gui/common/live.h"
#include "gui/common/roles.h"
#include "gui/common/theme.h"

#include <QApplication>
#include <QAreaSeries>
#include <QGraphicsLayout>
#include <QLineSeries>
#include <QScatterSeries>
#include <QToolTip>
#include <QValueAxis>

#include <cmath>
#include <numeric>

namespace alea::gui {
namespace {

using Kind = ChartSeries::Kind;

constexpr double kZoomStep = 1.3;
constexpr double kNarrowestView = 3;

} // namespace

ChartPlot::ChartPlot(QWidget* parent)
    : QChartView(parent), xAxis_(new QValueAxis), yAxis_(new QValueAxis) {
    setFrameShape(QFrame::NoFrame);
    setRenderHint(QPainter::Antialiasing);
    setViewportUpdateMode(QGraphicsView::FullViewportUpdate);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setInteractive(false);
    setAcceptDrops(false);
    scene()->setItemIndexMethod(QGraphicsScene::NoIndex);

    chart()->legend()->hide();
    chart()->setBackgroundVisible(false);
    chart()->setMargins({});
    chart()->layout()->setContentsMargins(0, 0, 0, 0);
    for (QValueAxis* axis : {xAxis_, yAxis_}) {
        axis->setTickCount(2);
        axis->setRange(0, 1);
        axis->hide();
        chart()->addAxis(axis, axis == xAxis_ ? Qt::AlignBottom : Qt::AlignLeft);
    }
    whenLooksChange(this, [this] { refresh(); });
}

void ChartPlot::setContent(const Chart& content) {
    const Interval before = content_.x.range;
    content_ = content;
    if (!(content_.x.range.length() > 0)) {
        // One outcome, or outcomes so large that doubles cannot part them.
        const double half = std::max(0.5, std::abs(content_.x.range.min) * 1e-12);
        content_.x.range = {content_.x.range.min - half, content_.x.range.min + half};
    }
    setFocusPolicy(content_.zoomLimits ? Qt::TabFocus : Qt::NoFocus);
    if (content_.x.range != before || !content_.zoomLimits) {
        view_ = content_.x.range;
    }
    refresh();
    emit zoomChanged();
}

void ChartPlot::resetZoom() {
    view_ = content_.x.range;
    refresh();
    emit zoomChanged();
}

QPointF ChartPlot::toPixel(QPointF value) const {
    return axes_.toPixel(value);
}

void ChartPlot::refresh() {
    constexpr int kFewestLines = 6;
    setMinimumHeight((kFewestLines + (content_.x.title.isEmpty() ? 0 : 1)) *
                     fontMetrics().height());
    if (!isVisible() || !(view_.length() > 0)) {
        return;
    }
    axes_ = ChartAxes(content_, view_, size(), QFontMetricsF(font()));
    chart()->setPlotArea(axes_.plotArea());
    matchSeries();
    for (qsizetype index = 0; index < drawn_.size(); ++index) {
        fillSeries(content_.series[index], drawn_[index]);
    }
    viewport()->update();
}

void ChartPlot::matchSeries() {
    if (std::ranges::equal(drawn_, content_.series, {}, &Drawn::kind, &ChartSeries::kind)) {
        return;
    }
    chart()->removeAllSeries();
    drawn_.clear();
    for (const ChartSeries& series : std::as_const(content_.series)) {
        drawn_.append(addSeries(series.kind));
    }
}

ChartPlot::Drawn ChartPlot::addSeries(Kind kind) {
    Drawn drawn{kind};
    QAbstractSeries* series = nullptr;
    if (kind == Kind::Line) {
        series = drawn.upper = new QLineSeries;
    } else if (kind == Kind::Dots) {
        series = drawn.upper = new QScatterSeries;
    } else {
        // An area does not own its edges.
        series = drawn.area = new QAreaSeries;
        drawn.area->setUpperSeries(new QLineSeries(series));
        drawn.upper = drawn.area->upperSeries();
        if (kind == Kind::Band) {
            drawn.area->setLowerSeries(new QLineSeries(series));
            drawn.lower = drawn.area->lowerSeries();
        }
    }
    chart()->addSeries(series);
    series->attachAxis(xAxis_);
    series->attachAxis(yAxis_);
    return drawn;
}

void ChartPlot::fillSeries(const ChartSeries& series, const Drawn& drawn) {
    const double pixels = axes_.plotArea().width();
    const Interval y = axes_.yRange();
    // The axes stay at 0..1: Qt Charts ignores a range that is tiny or far from zero, and each
    // change of range would lay out every series once more.
    const auto fill = [&](QXYSeries* target, QList<QPointF> points) {
        for (QPointF& point : points) {
            point = {std::clamp((point.x() - view_.min) / view_.length(), -100.0, 100.0),
                     std::clamp((point.y() - y.min) / y.length(), -100.0, 100.0)};
        }
        target->replace(points);
    };
    const double line = fontMetrics().height();
    if (drawn.area != nullptr) {
        drawn.area->setPen(Qt::NoPen);
        drawn.area->setBrush(series.colour);
    } else if (auto* dots = qobject_cast<QScatterSeries*>(drawn.upper)) {
        dots->setMarkerSize(line * (series.points.size() > 40 ? 0.45 : 0.75));
        dots->setPen(QPen(colours().surface, 1));
        dots->setBrush(series.colour);
    } else {
        drawn.upper->setPen(
            QPen(series.colour, line / 8, series.dashes, Qt::FlatCap, Qt::BevelJoin));
    }
    fill(drawn.upper, series.kind == Kind::Bars ? barOutline(series, view_, pixels, y.min)
                                                : thinnedLine(series.points, view_, pixels));
    if (drawn.lower != nullptr) {
        fill(drawn.lower, thinnedLine(series.lower, view_, pixels));
    }
}

void ChartPlot::drawBackground(QPainter* painter, const QRectF& dirty) {
    const Colours& theme = colours();
    painter->fillRect(dirty, theme.surface);
    painter->setFont(font());
    const QRectF area = axes_.plotArea();
    if (hovered_) {
        const double width = std::max(area.width() / view_.length(), 2.0);
        const QRectF column(toPixel({*hovered_, 0}).x() - width / 2, area.top(), width,
                            area.height());
        painter->fillRect(column & area, mix(theme.surface, theme.accent, 0.14));
    }
    axes_.paint(*painter);
    if (hasFocus()) {
        painter->setPen(QPen(theme.accent, 2));
        painter->drawRect(rect().adjusted(1, 1, -1, -1));
    }
}

void ChartPlot::resizeEvent(QResizeEvent* event) {
    QChartView::resizeEvent(event);
    refresh();
}

void ChartPlot::showEvent(QShowEvent* event) {
    QChartView::showEvent(event);
    refresh();
}

void ChartPlot::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) {
        press_ = {event->position().x(), view_};
    }
}

void ChartPlot::mouseMoveEvent(QMouseEvent* event) {
    const double pixel = event->position().x();
    if (press_ && content_.zoomLimits) {
        const auto [start, view] = *press_;
        panning_ = panning_ || std::abs(pixel - start) > QApplication::startDragDistance();
        if (panning_) {
            const double shift = (start - pixel) / axes_.plotArea().width() * view.length();
            setView({view.min + shift, view.max + shift});
            return;
        }
    }
    hover(content_.tip ? nearestX(content_.series, view_, xAt(pixel)) : std::nullopt);
    QToolTip::showText(event->globalPosition().toPoint(),
                       hovered_ ? plainTip(content_.tip(*hovered_)) : QString(), this);
}

void ChartPlot::mouseReleaseEvent(QMouseEvent* event) {
    const bool isClick = std::exchange(press_, std::nullopt) && !panning_;
    panning_ = false;
    if (const auto x = nearestX(content_.series, view_, xAt(event->position().x())); x && isClick) {
        emit clicked(*x);
    }
}

void ChartPlot::leaveEvent(QEvent* /*event*/) {
    hover(std::nullopt);
}

void ChartPlot::wheelEvent(QWheelEvent* event) {
    event->setAccepted(content_.zoomLimits.has_value());
    if (content_.zoomLimits) {
        const double notches = event->angleDelta().y() / double{QWheelEvent::DefaultDeltasPerStep};
        zoom(std::pow(kZoomStep, notches), xAt(event->position().x()));
    }
}

void ChartPlot::keyPressEvent(QKeyEvent* event) {
    const int key = content_.zoomLimits ? event->key() : 0;
    if (key == Qt::Key_Plus || key == Qt::Key_Minus) {
        zoom(key == Qt::Key_Plus ? kZoomStep : 1 / kZoomStep, std::midpoint(view_.min, view_.max));
    } else if (key == Qt::Key_Left || key == Qt::Key_Right) {
        const double shift = view_.length() / (key == Qt::Key_Left ? -8 : 8);
        setView({view_.min + shift, view_.max + shift});
    } else if (key == Qt::Key_0) {
        resetZoom();
    } else {
        event->ignore();
    }
}

void ChartPlot::setView(Interval view) {
    const Interval limits{std::min(content_.zoomLimits->min, content_.x.range.min),
                          std::max(content_.zoomLimits->max, content_.x.range.max)};
    if (const Interval kept = keptWithin(view, limits); kept.length() > 0) {
        view_ = kept;
        refresh();
        emit zoomChanged();
    }
}

void ChartPlot::zoom(double factor, double aroundX) {
    const double scale = std::max(view_.length() / factor, kNarrowestView) / view_.length();
    setView({aroundX - (aroundX - view_.min) * scale, aroundX + (view_.max - aroundX) * scale});
}

void ChartPlot::hover(std::optional<double> x) {
    if (std::exchange(hovered_, x) != x) {
        viewport()->update();
    }
}

double ChartPlot::xAt(double pixel) const {
    const QRectF area = axes_.plotArea();
    return view_.min + (pixel - area.left()) / std::max(area.width(), 1.0) * view_.length();
}

} // namespace alea::gui
