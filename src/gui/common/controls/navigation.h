#pragma once

class QWidget;

namespace alea::gui {

/// Lets `container->setFocus()` go to `target`. With a focus proxy, Tab would go there too, and
/// skip the controls before it.
void forwardFocus(QWidget* container, QWidget* target);

/// Lets Tab reach the controls of a container that was made late right after those of another.
void placeInTabOrder(QWidget* container, QWidget* after);

/// Scrolls the area around `widget` to show it, from its top if it does not fit.
void scrollIntoView(QWidget* widget);

} // namespace alea::gui
