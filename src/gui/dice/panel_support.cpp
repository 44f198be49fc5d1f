#include "gui/dice/panel_support.h"

#include "app/dice/dice_text.h"
#include "gui/common/controls/number_box.h"
#include "gui/common/look/theme.h"

#include <QComboBox>

namespace alea::gui {

QColor formulaColour(int index) {
    return colours().series.at(static_cast<std::size_t>(index));
}

void nameDialects(QComboBox* box) {
    const int current = std::max(box->currentIndex(), 0);
    box->clear();
    box->addItems(app::DiceText::dialects());
    box->setCurrentIndex(current);
}

void passNumbersOn(const QWidget* panel) {
    for (NumberBox* box : panel->findChildren<NumberBox*>()) {
        box->leaveRefusalsToOwner();
        box->setAlignment(Qt::AlignRight);
        box->setAccelerated(true);
    }
}

} // namespace alea::gui
