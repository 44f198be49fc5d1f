#include "gui/sheet/chip.h"

#include "gui/common/look/theme.h"

#include <QPainter>

namespace alea::gui {

int chipWidth(const QFontMetrics& metrics, const QString& text) {
    return metrics.horizontalAdvance(text) + 2 * kGap + kGap / 2;
}

void drawChip(QPainter& painter, const QRect& room, const QString& text) {
    const int tall = painter.fontMetrics().height() + kGap / 2;
    const QRectF box(room.left(), room.top() + (room.height() - tall) / 2.0,
                     chipWidth(painter.fontMetrics(), text) - kGap / 2.0, tall);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(mix(colours().surface, colours().bad, 0.14));
    painter.drawRoundedRect(box, tall / 2.0, tall / 2.0);
    painter.setPen(colours().bad);
    painter.drawText(box, Qt::AlignCenter, text);
}

} // namespace alea::gui
