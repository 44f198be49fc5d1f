#pragma once

#include <QColor>
#include <QRect>

class QPainter;
class QStyleOption;
class QStyleOptionMenuItem;
class QStyleOptionProgressBar;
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
void drawProgress(QPainter& painter, const QStyleOptionProgressBar& option);
void drawScrollBar(QPainter& painter, const QStyleOption& option, const QRect& handle,
                   const QWidget* widget);

} // namespace alea::gui::parts
