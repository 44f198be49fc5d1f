#include "gui/common/look/when_changed.h"

#include <QWidget>

namespace alea::gui {
namespace {

constexpr QLatin1String kLanguageWatcher("languageWatcher");

class Watcher : public QObject {
public:
    Watcher(QWidget* widget, QList<QEvent::Type> types, std::function<void(const QEvent&)> handle)
        : QObject(widget), types_(std::move(types)), handle_(std::move(handle)) {
        widget->installEventFilter(this);
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (types_.contains(event->type())) {
            handle_(*event);
        }
        return false;
    }

private:
    QList<QEvent::Type> types_;
    std::function<void(const QEvent&)> handle_;
};

} // namespace

QObject* whenEventComes(QWidget* widget, QList<QEvent::Type> types,
                        std::function<void(const QEvent&)> handle) {
    return new Watcher(widget, std::move(types), std::move(handle));
}

void whenLanguageChanges(QWidget* widget, std::function<void()> refresh) {
    const auto earlier =
        widget->findChildren<QObject*>(kLanguageWatcher, Qt::FindDirectChildrenOnly);
    whenEventComes(widget, {QEvent::LanguageChange}, [refresh = std::move(refresh)](const QEvent&) {
        refresh();
    })->setObjectName(kLanguageWatcher);
    // The filter that was installed last is called first.
    std::for_each(earlier.rbegin(), earlier.rend(),
                  [widget](QObject* watcher) { widget->installEventFilter(watcher); });
}

void whenLooksChange(QWidget* widget, std::function<void()> refresh) {
    whenEventComes(widget, {QEvent::PaletteChange, QEvent::FontChange},
                   [refresh = std::move(refresh)](const QEvent&) { refresh(); });
}

} // namespace alea::gui
