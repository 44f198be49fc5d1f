#include "gui/common/controls/navigation.h"

#include <QCoreApplication>
#include <QFocusEvent>
#include <QPointer>
#include <QScrollArea>
#include <QTimer>

namespace alea::gui {
namespace {

constexpr QLatin1String kForwarderName("focusForwarder");

class FocusForwarder : public QObject {
public:
    FocusForwarder(QWidget* container, QWidget* target) : QObject(container), target_(target) {
        setObjectName(kForwarderName);
        container->installEventFilter(this);
    }

    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::FocusIn && target_) {
            target_->setFocus(static_cast<QFocusEvent*>(event)->reason());
        }
        return false;
    }

private:
    QPointer<QWidget> target_;
};

} // namespace

void forwardFocus(QWidget* container, QWidget* target) {
    delete container->findChild<QObject*>(kForwarderName, Qt::FindDirectChildrenOnly);
    new FocusForwarder(container, target);
}

void scrollIntoView(QWidget* widget) {
    // The widget has its place only once the layouts have caught up, which takes a pass a level.
    QTimer::singleShot(0, widget, [widget] {
        for (QWidget* above = widget; above != nullptr; above = above->parentWidget()) {
            QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
            if (auto* area = qobject_cast<QScrollArea*>(above)) {
                const int top = widget->mapTo(area->widget(), QPoint()).y();
                area->ensureVisible(0, top + widget->height(), 0, 0);
                area->ensureVisible(0, top, 0, 0);
                return;
            }
        }
    });
}

} // namespace alea::gui
