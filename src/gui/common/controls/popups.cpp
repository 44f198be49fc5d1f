#include "gui/common/controls/popups.h"

#include "gui/common/look/theme.h"
#include "gui/common/look/when_changed.h"

#include <QScreen>

#include <algorithm>

namespace alea::gui {
namespace {

/// Within the width of the anchor's window, and above the anchor if the screen ends below it.
void placeUnder(QWidget* floating, const QWidget* anchor) {
    const QRect window = anchor->window()->geometry();
    QPoint place = anchor->mapToGlobal(QPoint(0, anchor->height() + kGap / 2));
    place.setX(
        std::max(window.left(), std::min(place.x(), window.right() - floating->width() - kGap)));
    if (place.y() + floating->height() > anchor->screen()->availableGeometry().bottom()) {
        place.setY(std::max(0, place.y() - anchor->height() - kGap - floating->height()));
    }
    floating->move(place);
}

} // namespace

void popUp(QWidget* card, const QWidget* button) {
    card->setWindowFlags(Qt::Popup);
    card->setAttribute(Qt::WA_NoMouseReplay);
    card->adjustSize();
    placeUnder(card, button);
    card->show();
    card->setFocus(Qt::TabFocusReason);
}

ProblemBubble::ProblemBubble(QWidget* field) : ProblemLabel(field) {
    setWindowFlags(Qt::ToolTip);
    setFrameShape(QFrame::Box);
    setBackgroundRole(QPalette::Base);
    setMargin(kGap);
    whenEventComes(field, {QEvent::Hide, QEvent::WindowDeactivate}, [this](const QEvent&) {
        withdraw();
    })->setParent(this);
}

void ProblemBubble::showEvent(QShowEvent* event) {
    constexpr int kLettersInALine = 48;
    const int width = kLettersInALine * fontMetrics().averageCharWidth();
    resize(width, heightForWidth(width));
    placeUnder(this, parentWidget());
    ProblemLabel::showEvent(event);
}

} // namespace alea::gui
