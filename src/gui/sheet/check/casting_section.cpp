#include "gui/sheet/check/casting_section.h"

#include "app/sheet/profile_text.h"
#include "gui/common/look/roles.h"
#include "ui_casting_section.h"

namespace alea::gui {

CastingSection::CastingSection(QWidget* parent) : CheckSection(parent), ui_(this) {}

bool CastingSection::focusFirstInput() {
    if (!ui_->resistance->isVisible()) {
        return askForCost();
    }
    ui_->resistance->startTyping();
    return true;
}

bool CastingSection::askForCost() {
    const bool asks = form().isCasting() && form().cost() == 0;
    if (asks) {
        ui_->cost->startTyping();
    }
    return asks;
}

void CastingSection::finishTyping() {
    ui_->cost->finishTyping();
}

void CastingSection::connectControls() {
    bind(ui_->resistance, dsa::kModifierRange,
         [](auto& edited) -> int& { return edited.situation.resistance; });
    connect(ui_->resistance, &NumberBox::entered, this, [this] {
        if (!askForCost()) {
            emit finished();
        }
    });
    ui_->cost->setLimits(hero::kMaximumPointsRange);
    ui_->cost->setKeyboardTracking(false);
    connect(ui_->cost, &NumberBox::valueChanged, &form(), &app::CheckForm::setCost);
    connect(ui_->cost, &NumberBox::entered, this, &CastingSection::finished);
}

void CastingSection::refresh() {
    if (!form().isCasting()) {
        return;
    }
    const hero::Talent& talent = *form().talent();
    const QString resistance = app::resistanceText(talent.details.resistedBy);
    //: %1 is SK, ZK or MR.
    ui_->resistanceLabel->setText(tr("Target's %1").arg(resistance));
    ui_->resistanceLabel->setVisible(!resistance.isEmpty());
    ui_->resistance->setVisible(!resistance.isEmpty());
    ui_->resistance->display(inputs().situation.resistance);
    ui_->cost->display(form().cost());

    const hero::Pool pool = hero::poolOf(talent);
    const int left = hero::pointsOf(form().hero(), pool).current;
    const QString unit = app::poolAbbreviation(pool);
    if (form().cost() == 0) {
        //: After the field for a cost that is not known yet. %1 is AsP or KaP.
        ui_->pointsLeft->setText(tr("%1: enter it once").arg(unit));
    } else if (form().cost() > left) {
        //: After the field for a cost that is too high. %1 is AsP or KaP. Keep it short.
        ui_->pointsLeft->setText(tr("%1 (has %2)").arg(unit).arg(left));
    } else {
        ui_->pointsLeft->setText(unit);
    }
    setRole(ui_->pointsLeft, form().cost() > left ? Role::Bad : Role::Muted);
}

} // namespace alea::gui
