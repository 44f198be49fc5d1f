#include "gui/common/controls/navigation.h"

#include "gui/common/look/when_changed.h"

#include <QCoreApplication>
#include <QFocusEvent>
#include <QPointer>
#include <QScrollArea>
#include <QTimer>

namespace alea::gui {

void forwardFocus(QWidget* container, QWidget* target) {
    constexpr QLatin1String kForwarderName("focusForwarder");
    const auto forward = [target = QPointer(target)](const QEvent& event) {
        if (target) {
            target->setFocus(static_cast<const QFocusEvent&>(event).reason());
        }
    };
    delete container->findChild<QObject*>(kForwarderName, Qt::FindDirectChildrenOnly);
    whenEventComes(container, {QEvent::FocusIn}, forward)->setObjectName(kForwarderName);
}

void placeInTabOrder(QWidget* container, QWidget* after) {
    const auto stopsIn = [](QWidget* parent) {
        QWidgetList stops;
        QWidget* window = parent->window();
        for (QWidget* one = window->nextInFocusChain(); one != window;
             one = one->nextInFocusChain()) {
            if (parent->isAncestorOf(one) && one->focusPolicy() != Qt::NoFocus &&
                one->focusProxy() == nullptr) {
                stops.append(one);
            }
        }
        return stops;
    };
    QWidget* previous = stopsIn(after).constLast();
    for (QWidget* next : stopsIn(container)) {
        QWidget::setTabOrder(std::exchange(previous, next), next);
    }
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
