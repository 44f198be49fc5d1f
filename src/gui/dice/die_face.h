#pragma once

#include "engine/internal/dice/outline.h"

#include <QColor>
#include <QRectF>

class QPainter;

namespace alea::gui {

/// Draws a die that shows `value` into a square: with pips for six sides, or else as a number in
/// the die's outline. One that is not `kept` is pale and struck through.
void drawDie(QPainter& painter, const QRectF& box, dice::DieShape shape, Outcome value,
             const QColor& ink, bool kept = true);

} // namespace alea::gui
