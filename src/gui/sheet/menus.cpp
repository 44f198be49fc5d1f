#include "gui/sheet/menus.h"

#include <QMenu>

namespace alea::gui {

void menuUnder(QWidget* button, const std::function<void(QMenu&)>& fill) {
    auto* menu = new QMenu(button);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    fill(*menu);
    menu->popup(button->mapToGlobal(button->rect().bottomLeft()));
}

void addChoice(QMenu& menu, const QString& text, bool chosen, const std::function<void()>& choose) {
    QAction* action = menu.addAction(text, &menu, choose);
    action->setCheckable(true);
    action->setChecked(chosen);
}

QString withoutMnemonic(QString text) {
    return text.replace('&', "&&");
}

} // namespace alea::gui
