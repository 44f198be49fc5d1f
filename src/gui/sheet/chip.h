#pragma once

#include <QString>

class QFontMetrics;
class QPainter;
class QRect;

// A word on a rounded ground, for what weighs on somebody.
namespace alea::gui {

/// With the gap that follows it.
[[nodiscard]] int chipWidth(const QFontMetrics& metrics, const QString& text);
/// At the left of `room`, and in the middle of its height.
void drawChip(QPainter& painter, const QRect& room, const QString& text);

} // namespace alea::gui
