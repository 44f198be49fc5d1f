#include "gui/sheet/combat/combat_part.h"

#include "app/sheet/combat/combats.h"

namespace alea::gui {

void CombatPart::attach(app::Combats& combats) {
    combats_ = &combats;
    connectControls();
    connect(&combats.form, &app::StrikeForm::changed, this, &CombatPart::refreshIfShown);
    whenLanguageChanges(this, [this] { refreshIfShown(); });
    whenLooksChange(this, [this] { refreshIfShown(); });
}

void CombatPart::refreshIfShown() {
    if (isVisible() && combat::hasCombat(combats_->fight.rules())) {
        refresh();
    }
}

void CombatPart::showEvent(QShowEvent* /*event*/) {
    refreshIfShown();
}

} // namespace alea::gui
