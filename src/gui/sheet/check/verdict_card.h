#pragma once

class QColor;
class QWidget;

namespace alea::gui {

/// The ground of a verdict, from its widget's paint event. Without a valid tone it is an outline.
void paintVerdictCard(QWidget& card, const QColor& tone);

} // namespace alea::gui
