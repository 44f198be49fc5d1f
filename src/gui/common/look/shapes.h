#pragma once

#include <QColor>
#include <QRectF>

class QPainter;

namespace alea::gui {

/// The rounded rectangle that all controls are made of.
void drawPanel(QPainter& painter, const QRectF& box, const QColor& fill, const QColor& outline,
               double outlineWidth = 1);
void drawChevron(QPainter& painter, const QRectF& box, Qt::ArrowType direction,
                 const QColor& colour);

} // namespace alea::gui
