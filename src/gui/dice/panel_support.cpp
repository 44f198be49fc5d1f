#include "gui/dice/panel_support.h"

#include "app/dice/dice_text.h"
#include "gui/common/controls/number_box.h"
#include "gui/common/look/theme.h"

#include <QComboBox>

namespace alea::gui {

QColor formulaColour(int index) {
    return colours().series.at(static_cast<std::size_t>(index));
}

QColor formulaInk(int index) {
    return mix(formulaColour(index), colours().text, index == 0 || colours().dark ? 0 : 0.22);
}

Qt::PenStyle formulaDashes(int index) {
    // The sixth colour is a second blue, so its line must differ from the first.
    constexpr std::array kStyles{Qt::SolidLine,   Qt::DashLine,       Qt::DotLine,
                                 Qt::DashDotLine, Qt::DashDotDotLine, Qt::DashLine};
    return kStyles.at(static_cast<std::size_t>(index) % kStyles.size());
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
