#pragma once

#include <functional>

class QWidget;

// Language, theme and text size change while the window is open.
namespace alea::gui {

/// Calls `refresh` after each change of language, for as long as `widget` lives.
void whenLanguageChanges(QWidget* widget, std::function<void()> refresh);

/// Calls `refresh` after each change of theme or text size, for as long as `widget` lives.
void whenLooksChange(QWidget* widget, std::function<void()> refresh);

} // namespace alea::gui
