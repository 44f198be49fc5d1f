#include "gui/sheet/undo_keys.h"

#include <QApplication>
#include <QKeyEvent>
#include <QLineEdit>

namespace alea::gui {
namespace {

class UndoKeyFilter : public QObject {
public:
    using QObject::QObject;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() != QEvent::ShortcutOverride) {
            return false;
        }
        const auto* key = static_cast<QKeyEvent*>(event);
        const auto* field = qobject_cast<QLineEdit*>(watched);
        const bool typing = field != nullptr && field->isModified() && !field->text().isEmpty();
        return !typing && (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo));
    }
};

} // namespace

void passUndoKeysToMenu(QWidget* area) {
    auto* filter = new UndoKeyFilter(area);
    QObject::connect(qApp, &QApplication::focusChanged, filter,
                     [area, filter](QWidget* /*old*/, QWidget* now) {
                         if (area->isAncestorOf(now)) {
                             now->installEventFilter(filter);
                         }
                     });
}

} // namespace alea::gui
