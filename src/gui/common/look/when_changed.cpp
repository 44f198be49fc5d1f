#include "gui/common/look/when_changed.h"

#include <QEvent>
#include <QWidget>

namespace alea::gui {
namespace {

class Watcher : public QObject {
public:
    Watcher(QWidget* widget, QList<QEvent::Type> types, std::function<void()> refresh)
        : QObject(widget), types_(std::move(types)), refresh_(std::move(refresh)) {
        widget->installEventFilter(this);
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (types_.contains(event->type())) {
            refresh_();
        }
        return false;
    }

private:
    QList<QEvent::Type> types_;
    std::function<void()> refresh_;
};

} // namespace

void whenLanguageChanges(QWidget* widget, std::function<void()> refresh) {
    new Watcher(widget, {QEvent::LanguageChange}, std::move(refresh));
}

void whenLooksChange(QWidget* widget, std::function<void()> refresh) {
    new Watcher(widget, {QEvent::PaletteChange, QEvent::FontChange}, std::move(refresh));
}

} // namespace alea::gui
