#pragma once

#include <QColor>
#include <QRect>

class QPainter;
class QStyleOption;
class QStyleOptionMenuItem;
class QWidget;

// How Style paints each kind of control.
namespace alea::gui::parts {

[[nodiscard]] QColor buttonText(const QStyleOption& option, const QWidget* widget);

void drawButton(QPainter& painter, const QStyleOption& option, const QWidget* widget);
void drawField(QPainter& painter, const QStyleOption& option, const QWidget* widget);
void drawFrame(QPainter& painter, const QStyleOption& option, const QWidget* widget);
void drawCheckBox(QPainter& painter, const QStyleOption& option);
void drawTab(QPainter& painter, const QStyleOption& option);
void drawHeader(QPainter& painter, const QStyleOption& option);
void drawMenuTitle(QPainter& painter, const QStyleOptionMenuItem& option);
void drawSlider(QPainter& painter, const QStyleOption& option, const QRect& handle);
void drawScrollBar(QPainter& painter, const QStyleOption& option, const QRect& handle);

} // namespace alea::gui::parts
