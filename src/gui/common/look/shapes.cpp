#include "gui/common/look/shapes.h"

#include "gui/common/look/theme.h"

#include <QPainter>

#include <array>

namespace alea::gui {

void drawPanel(QPainter& painter, const QRectF& box, const QColor& fill, const QColor& outline,
               double outlineWidth) {
    const double inset = outlineWidth / 2;
    const double radius = std::min(kCornerRadius, std::min(box.width(), box.height()) / 4);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(outline, outlineWidth));
    painter.setBrush(fill);
    painter.drawRoundedRect(box.adjusted(inset, inset, -inset, -inset), radius, radius);
    painter.restore();
}

void drawChevron(QPainter& painter, const QRectF& box, Qt::ArrowType direction,
                 const QColor& colour) {
    const double arm = std::min({box.width() / 4, box.height() / 3.5, 6.0});
    const std::array<QPointF, 3> downwards{{{-arm, -arm / 2}, {0, arm / 2}, {arm, -arm / 2}}};
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(box.center());
    painter.rotate(direction == Qt::UpArrow ? 180 : direction == Qt::RightArrow ? -90 : 0);
    painter.setPen(QPen(colour, 1.6, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(downwards.data(), downwards.size());
    painter.restore();
}

} // namespace alea::gui
