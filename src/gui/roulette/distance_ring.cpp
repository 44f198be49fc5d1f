#include "gui/roulette/distance_ring.h"

#include "gui/common/look/theme.h"
#include "gui/roulette/bid_mark.h"
#include "gui/roulette/wheel_drag.h"
#include "gui/roulette/wheel_layout.h"

#include <QMouseEvent>
#include <QPainter>

#include <cmath>

namespace alea::gui {

using roulette::Bidder;

DistanceRing::DistanceRing(QWidget* parent) : QWidget(parent) {
    setCursor(Qt::PointingHandCursor);
}

void DistanceRing::setState(RingState state) {
    state_ = std::move(state);
    update();
}

QSize DistanceRing::minimumSizeHint() const {
    return QSize(7, 7) * fontMetrics().height();
}

void DistanceRing::mousePressEvent(QMouseEvent* event) {
    const Sizes sizes = currentSizes();
    const QPointF point = event->position() - QRectF(rect()).center();
    if (event->button() == Qt::LeftButton &&
        std::abs(QLineF({}, point).length() - sizes.ring) < 1.5 * sizes.bead) {
        emit picked(qRound((bearingOf(point) + 1) * state_.size) % state_.size);
    }
}

DistanceRing::Sizes DistanceRing::currentSizes() const {
    const double half = std::min(width(), height()) / 2.0 - 2;
    const double bead = std::max(half * 0.135, fontMetrics().height() * 0.52);
    return {half - bead, bead};
}

void DistanceRing::paintEvent(QPaintEvent* /*event*/) {
    const Sizes sizes = currentSizes();
    const double bead = sizes.bead;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(QRectF(rect()).center());
    paintNumbers(painter, sizes);
    if (state_.drawn) {
        paintBead(painter, sizes, *state_.drawn, colours().series[1]);
    }
    for (const auto& [bidder, bid] :
         {std::pair(Bidder::House, state_.houseBid), std::pair(Bidder::Human, state_.humanBid)}) {
        if (bid) {
            paintBead(painter, sizes, *bid, bidderColour(bidder));
        }
        if (bid && state_.drawn) {
            paintDistance(painter, sizes, bidder, *bid);
        }
    }
    if (state_.drawn) {
        painter.setPen(QPen(colours().series[1], bead / 4));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(polarPoint(angleOf(*state_.drawn), sizes.ring), bead, bead);
    }
}

double DistanceRing::angleOf(int number) const {
    return static_cast<double>(number) / state_.size;
}

/// Where numbers lie closer than a bead is wide, the bids' beads give way to each other and the
/// draw.
QPointF DistanceRing::beadCentre(Sizes sizes, int number) const {
    const int anchor = state_.drawn.value_or(state_.houseBid.value_or(number));
    const auto offsetOf = [&](int other) {
        return std::remainder(angleOf(other) - angleOf(anchor), 1);
    };
    const double width = sizes.bead / sizes.ring / 3;
    const double offset = offsetOf(number);
    double least = offset == 0 ? 0 : width;
    for (const auto& bid : {state_.humanBid, state_.houseBid}) {
        if (const double other = offsetOf(bid.value_or(anchor));
            other * offset > 0 && std::abs(other) < std::abs(offset)) {
            least = std::max(std::abs(other), width) + width;
        }
    }
    return polarPoint(angleOf(anchor) + std::copysign(std::max(std::abs(offset), least), offset),
                      sizes.ring);
}

void DistanceRing::paintNumbers(QPainter& painter, Sizes sizes) const {
    const Colours& theme = colours();
    const double room = 6 * sizes.ring / state_.size;
    painter.setPen(QPen(mix(theme.surface, theme.border, 0.6), 1));
    painter.drawEllipse(circleBox(sizes.ring));
    for (int number = 0; number < state_.size; ++number) {
        std::optional<QColor> tint;
        if (!state_.wins.empty()) {
            tint = mix(theme.surface, theme.accent,
                       0.6 * state_.wins[static_cast<std::size_t>(number)]);
        }
        if (room >= 2 * sizes.bead) {
            paintBead(painter, sizes, number, tint.value_or(theme.window));
        } else {
            const double angle = angleOf(number);
            const double reach = sizes.bead * (number % 10 == 0 || tint ? 0.6 : 0.3);
            painter.setPen(QPen(tint.value_or(theme.neutral), std::min(room * 0.5, 3.0)));
            painter.drawLine(polarPoint(angle, sizes.ring - reach),
                             polarPoint(angle, sizes.ring + reach));
        }
    }
}

void DistanceRing::paintBead(QPainter& painter, Sizes sizes, int number, const QColor& fill) const {
    const QRectF box = circleBox(sizes.bead).translated(beadCentre(sizes, number));
    painter.setPen(QPen(colours().border, 1));
    painter.setBrush(fill);
    painter.drawEllipse(box);
    painter.setPen(textOn(fill));
    painter.setFont(boldAt(font(), sizes.bead * 1.12));
    painter.drawText(box, Qt::AlignCenter, QString::number(number));
}

void DistanceRing::paintDistance(QPainter& painter, Sizes sizes, Bidder bidder, int bid) const {
    const bool isHuman = bidder == Bidder::Human;
    const double track = sizes.ring - sizes.bead * (isHuman ? 1.45 : 1.9);
    const double shorterWay = std::remainder(angleOf(*state_.drawn) - angleOf(bid), 1);
    painter.setPen(QPen(bidderColour(bidder), sizes.bead * 0.28, Qt::SolidLine, Qt::RoundCap));
    // Qt counts sixteenths of a degree, anticlockwise from 3 o'clock.
    painter.drawArc(circleBox(track), qRound((0.25 - angleOf(bid)) * 5760),
                    qRound(-shorterWay * 5760));

    const double mark = sizes.bead * 0.9;
    const double y = mark * (isHuman ? -1.05 : 1.05);
    drawBidMark(painter, {-mark * 1.1, y}, mark, bidder);
    painter.setFont(boldAt(font(), mark * 1.5));
    painter.drawText(QRectF(mark * 0.2, y - mark, 4 * mark, 2 * mark), Qt::AlignVCenter,
                     QString::number(roulette::distance(state_.size, bid, *state_.drawn)));
}

} // namespace alea::gui
