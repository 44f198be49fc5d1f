#pragma once

#include <QString>

#include <functional>

class QMenu;
class QWidget;

namespace alea::gui {

/// Opens a menu that is made for this once.
void menuUnder(QWidget* button, const std::function<void(QMenu&)>& fill);
void addChoice(QMenu& menu, const QString& text, bool chosen, const std::function<void()>& choose);

/// A user's text for a menu or button, which would take its & for the mark of a shortcut.
[[nodiscard]] QString withoutMnemonic(QString text);

} // namespace alea::gui
