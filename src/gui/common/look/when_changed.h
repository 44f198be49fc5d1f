#pragma once

#include <QEvent>
#include <QList>

#include <functional>

class QWidget;

// Language, theme and text size change while the window is open.
namespace alea::gui {

/// Calls `handle` just before `widget` gets an event of those types, for as long as both `widget`
/// and the returned child of it live.
QObject* whenEventComes(QWidget* widget, QList<QEvent::Type> types,
                        std::function<void(const QEvent&)> handle);

/// Calls `refresh` after each change of language, for as long as `widget` lives.
void whenLanguageChanges(QWidget* widget, std::function<void()> refresh);

/// Calls `refresh` after each change of theme or text size, for as long as `widget` lives.
void whenLooksChange(QWidget* widget, std::function<void()> refresh);

/// For a widget with a form: calls `refresh` now, and after each change of language once the form
/// has been translated again.
template <typename Widget, typename Form>
void followLanguage(Widget* widget, Form& form, void (Widget::*refresh)()) {
    whenLanguageChanges(widget, [widget, &form, refresh] {
        form.retranslateUi(widget);
        (widget->*refresh)();
    });
    (widget->*refresh)();
}

} // namespace alea::gui
