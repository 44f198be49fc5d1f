#include "gui/common/charts/chart_plot.h"

#include "gui/common/charts/chart_geometry.h"
#include "gui/common/look/roles.h"
#include "gui/common/look/theme.h"
#include "gui/common/look/when_changed.h"

#include <QApplication>
#include <QAreaSeries>
#include <QGraphicsLayout>
#include <QLegendMarker>
#include <QLineSeries>
#include <QScatterSeries>
#include <QToolTip>
#include <QValueAxis>

#include <cmath>

namespace alea::gui {
namespace {

using Kind = ChartSeries::Kind;

constexpr double kZoomStep = 1.3;
constexpr double kNarrowestView = 3;
/// Qt would hide a tip after some seconds.
constexpr int kTipMilliseconds = 3'600'000;

/// Qt strokes a dashed line as one path, which takes many times as long as its pieces. One that
/// needs no legend and lies over no area is drawn here instead.
bool isDrawnInPieces(const ChartSeries& series, const Chart& chart) {
    const auto isArea = [](const ChartSeries& one) {
        return one.kind == Kind::Bars || one.kind == Kind::Band;
    };
    return series.kind == Kind::Line && series.dashes != Qt::SolidLine && series.name.isEmpty() &&
           std::ranges::none_of(chart.series, isArea);
}

QPen penOf(const ChartSeries& line, const QFontMetrics& metrics) {
    return {line.colour, metrics.height() / 8.0, line.dashes, Qt::FlatCap, Qt::BevelJoin};
}

/// Only between axes that label themselves can it be told.
bool looksAlike(const ChartAxis& a, const ChartAxis& b) {
    return !a.label && !b.label &&
           std::tie(a.range, a.wholeNumbers, a.title, a.marked, a.yieldsToValues) ==
               std::tie(b.range, b.wholeNumbers, b.title, b.marked, b.yieldsToValues);
}

} // namespace

ChartPlot::ChartPlot(QWidget* parent)
    : QChartView(parent), xAxis_(new QValueAxis), yAxis_(new QValueAxis), bars_(*chart()) {
    setFrameShape(QFrame::NoFrame);
    setRenderHint(QPainter::Antialiasing);
    setViewportUpdateMode(QGraphicsView::FullViewportUpdate);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setInteractive(false);
    setAcceptDrops(false);
    // drawBackground() fills it.
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    scene()->setItemIndexMethod(QGraphicsScene::NoIndex);

    chart()->setLocalizeNumbers(true);
    chart()->legend()->layout()->setContentsMargins(0, 0, 0, 0);
    chart()->setBackgroundVisible(false);
    chart()->setMargins({});
    chart()->layout()->setContentsMargins(0, 0, 0, 0);
    for (QValueAxis* axis : {xAxis_, yAxis_}) {
        axis->setTickCount(2);
        axis->hide();
        chart()->addAxis(axis, axis == xAxis_ ? Qt::AlignBottom : Qt::AlignLeft);
    }
    // Qt zooms only an axis that has a series, and the bars have axes of their own.
    chart()->legend()->markers(addSeries(Kind::Line).upper).front()->setVisible(false);
    xAxis_->setRange(0, 1);
    yAxis_->setRange(0, 1);
    whenEventComes(this, {QEvent::FocusIn, QEvent::FocusOut},
                   [this](const QEvent&) { viewport()->update(); });
    whenLooksChange(this, [this] { refresh(); });
    whenLanguageChanges(this, [this] { refresh(); });
}

void ChartPlot::setContent(const Chart& content) {
    const Interval before = content_.x.range;
    const bool isSame = content.series == content_.series && looksAlike(content.x, content_.x) &&
                        looksAlike(content.y, content_.y) &&
                        content.zoomLimits == content_.zoomLimits;
    content_ = content;
    if (isSame) {
        return;
    }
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
    const int line = fontMetrics().height();
    const bool hasLegend =
        !std::ranges::all_of(std::as_const(content_.series), &QString::isEmpty, &ChartSeries::name);
    const int captions = (content_.x.title.isEmpty() ? 0 : 1) + (hasLegend ? 1 : 0);
    setMinimumHeight((kFewestLines + captions) * line);
    if (!isVisible() || !(view_.length() > 0)) {
        return;
    }
    QLegend& legend = *chart()->legend();
    legend.setVisible(hasLegend);
    legend.setFont(font());
    legend.setLabelColor(colours().text);
    axes_ =
        ChartAxes(content_, view_, size(), hasLegend ? line + kGap / 2 : 0, QFontMetricsF(font()));
    QFont values = font();
    for (const double scale : {0.8, 0.7}) {
        values.setPointSizeF(font().pointSizeF() * scale);
        if (ChartBars::carryValues(content_, view_, axes_.yRange(), axes_.plotArea().width(),
                                   values)) {
            if (content_.y.yieldsToValues) {
                axes_.dropYTicks();
            }
            break;
        }
    }
    chart()->setPlotArea(axes_.plotArea());
    // Once the plot has a fixed place, Qt leaves the legend as wide as it last was.
    legend.setGeometry(0, 0, width(), line + kGap / 2.0);
    chart()->setLocale(QLocale());

    QList<ChartSeries> others = content_.series;
    others.removeIf([this](const ChartSeries& series) {
        return series.kind == Kind::Levels || isDrawnInPieces(series, content_);
    });
    if (bars_.show(content_, view_, axes_.yRange(), axes_.plotArea().width(), values)) {
        others.removeIf([](const ChartSeries& series) { return series.kind == Kind::Bars; });
    }
    matchSeries(others);
    for (qsizetype index = 0; index < drawn_.size(); ++index) {
        fillSeries(others[index], drawn_[index]);
    }
    viewport()->update();
}

void ChartPlot::matchSeries(const QList<ChartSeries>& series) {
    if (std::ranges::equal(drawn_, series, {}, &Drawn::kind, &ChartSeries::kind)) {
        return;
    }
    // All but the two that the plot began with.
    for (QAbstractSeries* old : chart()->series().sliced(2)) {
        chart()->removeSeries(old);
        delete old;
    }
    drawn_.clear();
    for (const ChartSeries& one : series) {
        drawn_.append(addSeries(one.kind));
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
    if (drawn.area == nullptr) {
        chart()->legend()->markers(series).front()->setShape(QLegend::MarkerShapeFromSeries);
    }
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
        // Qt works out the outline of a line whenever it gets points.
        if (points != target->points()) {
            target->replace(points);
        }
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
        drawn.upper->setPen(penOf(series, fontMetrics()));
    }
    QAbstractSeries* const whole =
        drawn.area != nullptr ? static_cast<QAbstractSeries*>(drawn.area) : drawn.upper;
    whole->setName(series.name.toHtmlEscaped());
    chart()->legend()->markers(whole).front()->setVisible(!series.name.isEmpty());
    fill(drawn.upper, series.kind == Kind::Bars ? barOutline(series, view_, pixels, y.min)
                                                : thinnedLine(series.points, view_, pixels));
    if (drawn.lower != nullptr) {
        fill(drawn.lower, thinnedLine(series.lower, view_, pixels));
    }
}

void ChartPlot::drawBackground(QPainter* painter, const QRectF& dirty) {
    const Colours& theme = colours();
    // Smooth edges would make the large fills slow.
    painter->setRenderHint(QPainter::Antialiasing, false);
    painter->fillRect(dirty, theme.surface);
    const QRectF area = axes_.plotArea();
    if (hovered_) {
        const double width = std::max(area.width() / view_.length(), 2.0);
        const QRectF column(toPixel({*hovered_, 0}).x() - width / 2, area.top(), width,
                            area.height());
        painter->fillRect(column & area, mix(theme.surface, theme.accent, 0.14));
    }
    painter->setFont(font());
    if (!content_.series.isEmpty()) {
        axes_.paint(*painter);
    }
    if (const auto x = content_.x.marked; x && view_.min < *x && *x < view_.max) {
        painter->fillRect(QRectF(std::round(toPixel({*x, 0}).x()), area.top(), 1, area.height()),
                          theme.mutedText);
    }
    if (hasFocus()) {
        painter->setPen(QPen(theme.accent, 2));
        painter->drawRect(rect().adjusted(1, 1, -1, -1));
    }
    painter->setRenderHint(QPainter::Antialiasing);
    drawDashedLines(*painter);
}

void ChartPlot::drawDashedLines(QPainter& painter) const {
    const QRectF area = axes_.plotArea();
    painter.save();
    painter.setClipRect(area.toAlignedRect().adjusted(0, -2, 0, 2), Qt::IntersectClip);
    for (const ChartSeries& series : content_.series) {
        if (isDrawnInPieces(series, content_)) {
            const QList<QPointF> points = thinnedLine(series.points, view_, area.width());
            QList<QLineF> pieces;
            for (qsizetype end = 1; end < points.size(); ++end) {
                pieces.append({toPixel(points[end - 1]), toPixel(points[end])});
            }
            painter.setPen(penOf(series, fontMetrics()));
            painter.drawLines(pieces);
        }
    }
    painter.restore();
}

/// Qt Charts has no series of levels, and only two colours for a set of bars.
void ChartPlot::drawForeground(QPainter* painter, const QRectF& /*dirty*/) {
    for (const auto& [bar, colour] : bars_.patches()) {
        painter->fillRect(QRectF(toPixel(bar.topLeft()), toPixel(bar.bottomRight())).normalized() &
                              axes_.plotArea(),
                          colour);
    }
    const double thickness = std::round(fontMetrics().height() / 8.0);
    for (const ChartSeries& series : std::as_const(content_.series)) {
        if (series.kind != Kind::Levels) {
            continue;
        }
        const double width = std::min(series.barWidth / view_.length() * axes_.plotArea().width(),
                                      widestBar(font()) + kGap);
        for (const QPointF& point : pointsIn(series.points, view_, 0)) {
            const QPointF corner = toPixel(point) - QPointF(width, thickness) / 2;
            painter->fillRect(QRectF(corner.x(), std::round(corner.y()), width, thickness),
                              series.colour);
        }
    }
}

bool ChartPlot::viewportEvent(QEvent* event) {
    // The scene has no tip of its own, and would take ours away once the mouse rests.
    return event->type() == QEvent::ToolTip || QChartView::viewportEvent(event);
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
        press_ = event->position().x();
    }
}

void ChartPlot::mouseMoveEvent(QMouseEvent* event) {
    const double pixel = event->position().x();
    if (press_ && content_.zoomLimits) {
        panning_ = panning_ || std::abs(pixel - *press_) > QApplication::startDragDistance();
        if (panning_) {
            chart()->scroll(*std::exchange(press_, pixel) - pixel, 0);
            adoptZoom();
            return;
        }
    }
    hover(content_.tip ? nearestX(content_.series, view_, xAt(pixel)) : std::nullopt);
    QToolTip::showText(event->globalPosition().toPoint(),
                       hovered_ ? plainTip(content_.tip(*hovered_)) : QString(), this, {},
                       kTipMilliseconds);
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
        zoom(std::pow(kZoomStep, notches), event->position().x());
    }
}

void ChartPlot::keyPressEvent(QKeyEvent* event) {
    const int key = content_.zoomLimits ? event->key() : 0;
    if (key == Qt::Key_Plus || key == Qt::Key_Minus) {
        zoom(key == Qt::Key_Plus ? kZoomStep : 1 / kZoomStep, axes_.plotArea().center().x());
    } else if (key == Qt::Key_Left || key == Qt::Key_Right) {
        chart()->scroll(axes_.plotArea().width() / (key == Qt::Key_Left ? -8 : 8), 0);
        adoptZoom();
    } else if (key == Qt::Key_0) {
        resetZoom();
    } else {
        event->ignore();
    }
}

/// Qt has zoomed or scrolled its axis. That part becomes the view, with the points and ticks that
/// suit it.
void ChartPlot::adoptZoom() {
    const Interval wanted{view_.min + xAxis_->min() * view_.length(),
                          view_.min + xAxis_->max() * view_.length()};
    const Interval limits{std::min(content_.zoomLimits->min, content_.x.range.min),
                          std::max(content_.zoomLimits->max, content_.x.range.max)};
    if (const Interval kept = keptWithin(wanted, limits); kept.length() > 0) {
        view_ = kept;
    }
    xAxis_->setRange(0, 1);
    yAxis_->setRange(0, 1);
    refresh();
    emit zoomChanged();
}

void ChartPlot::zoom(double factor, double aroundPixel) {
    const double scale = std::max(1 / factor, kNarrowestView / view_.length());
    QRectF part = axes_.plotArea();
    part.moveLeft(aroundPixel - (aroundPixel - part.left()) * scale);
    part.setWidth(part.width() * scale);
    chart()->zoomIn(part);
    adoptZoom();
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
