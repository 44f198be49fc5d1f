#include "gui/dice/inputs/inputs_scroller.h"

#include <QEvent>
#include <QScrollBar>

namespace alea::gui {

InputsScroller::InputsScroller(QWidget* parent) : QScrollArea(parent) {
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setAutoFillBackground(false);
}

int InputsScroller::gutter() const {
    return verticalScrollBar()->sizeHint().width();
}

bool InputsScroller::event(QEvent* event) {
    const bool isHandled = QScrollArea::event(event);
    if (event->type() == QEvent::Resize) {
        fitWidget();
    }
    return isHandled;
}

bool InputsScroller::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::LayoutRequest) {
        fitWidget();
    }
    return QScrollArea::viewportEvent(event);
}

void InputsScroller::fitWidget() {
    const int room = width() - gutter();
    const int height = widget()->hasHeightForWidth() ? widget()->heightForWidth(room)
                                                     : widget()->sizeHint().height();
    widget()->resize(room, height);
    setMaximumHeight(height);
}

} // namespace alea::gui
