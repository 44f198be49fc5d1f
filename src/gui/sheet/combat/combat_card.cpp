#include "gui/sheet/combat/combat_card.h"

#include "gui/common/controls/number_box.h"
#include "gui/common/controls/problem_label.h"

#include <QKeyEvent>

namespace alea::gui {

CombatCard::CombatCard(app::HeroLibrary& library, QWidget* parent) : QFrame(parent) {
    setAttribute(Qt::WA_DeleteOnClose);
    connect(&library, &app::HeroLibrary::changed, this, &QWidget::close);
}

void CombatCard::submit() {
    // A box that refused a number has gone back to its last one, which the player must see first.
    if (!isVisible() || std::exchange(refusedNumber_, false)) {
        return;
    }
    if (save()) {
        close();
    } else {
        adjustSize();
    }
}

void CombatCard::keyPressEvent(QKeyEvent* event) {
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (!isEnter) {
        QFrame::keyPressEvent(event);
    } else if (qobject_cast<NumberBox*>(focusWidget()) == nullptr) {
        submit();
    }
}

void CombatCard::watchNumbers(ProblemLabel* problem) {
    for (NumberBox* box : findChildren<NumberBox*>()) {
        problem->watch(box);
        connect(box, &NumberBox::complained, this,
                [this](const app::LiveText& complaint) { refusedNumber_ = complaint != nullptr; });
        connect(box, &NumberBox::entered, this, &CombatCard::submit);
    }
}

} // namespace alea::gui
