#include "gui/roulette/bid_mark.h"

#include "gui/common/look/theme.h"

#include <QPainter>

namespace alea::gui {

QColor bidderColour(roulette::Bidder bidder) {
    return bidder == roulette::Bidder::Human ? colours().accent : colours().text;
}

void drawBidMark(QPainter& painter, QPointF centre, double radius, roulette::Bidder bidder) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(centre);
    painter.scale(radius, radius);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colours().surface);
    painter.drawEllipse(QPointF(), 1, 1);
    painter.setBrush(bidderColour(bidder));
    painter.drawEllipse(QPointF(), 0.87, 0.87);

    painter.setBrush(colours().surface);
    if (bidder == roulette::Bidder::Human) {
        painter.drawEllipse(QPointF(0, -0.27), 0.26, 0.26);
        painter.drawChord(QRectF(-0.46, 0.06, 0.92, 0.86), 0, 180 * 16);
    } else {
        static const QList<QPointF> kHouse{
            {0, -0.58},   {0.58, -0.02}, {0.4, -0.02}, {0.4, 0.46},   {0.13, 0.46},  {0.13, 0.1},
            {-0.13, 0.1}, {-0.13, 0.46}, {-0.4, 0.46}, {-0.4, -0.02}, {-0.58, -0.02}};
        painter.drawPolygon(kHouse);
    }
    painter.restore();
}

} // namespace alea::gui
