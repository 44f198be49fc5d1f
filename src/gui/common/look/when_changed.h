#pragma once

#include <QEvent>
#include <QList>

#include <functional>
#include <memory>

class QWidget;

// Language, theme and text size change while the window is open.
namespace alea::gui {

/// Calls `handle` just before `widget` gets an event of those types, for as long as both `widget`
/// and the returned child of it live.
QObject* whenEventComes(QWidget* widget, QList<QEvent::Type> types,
                        std::function<void(const QEvent&)> handle);

/// Calls `refresh` after each change of language, in the order of these calls, for as long as
/// `widget` lives.
void whenLanguageChanges(QWidget* widget, std::function<void()> refresh);

/// Calls `refresh` after each change of theme or text size, for as long as `widget` lives.
void whenLooksChange(QWidget* widget, std::function<void()> refresh);

/// Calls `refresh` now too.
template <typename Widget>
void followLanguage(Widget* widget, void (Widget::*refresh)()) {
    whenLanguageChanges(widget, std::bind_front(refresh, widget));
    (widget->*refresh)();
}

/// A widget's Designer form: set up at once, and translated again before the widget's own texts.
template <typename Ui>
class Form {
public:
    template <typename Widget>
    explicit Form(Widget* widget) : ui_(std::make_shared<Ui>()) {
        ui_->setupUi(widget);
        whenLanguageChanges(widget, [widget, ui = ui_] { ui->retranslateUi(widget); });
    }

    Ui* operator->() const { return ui_.get(); }
    Ui& operator*() const { return *ui_; }

private:
    std::shared_ptr<Ui> ui_;
};

} // namespace alea::gui
