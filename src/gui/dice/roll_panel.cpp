#include "gui/dice/roll_panel.h"

#include "app/common/text.h"
#include "app/dice/roller.h"
#include "gui/common/look/roles.h"
#include "ui_roll_panel.h"

namespace alea::gui {

RollPanel::RollPanel(QWidget* parent) : QFrame(parent), ui_(this) {
    ui_->strip->setAutoFillBackground(false);
    ui_->scroller->viewport()->setAutoFillBackground(false);
    hide();
}

void RollPanel::attach(app::Roller& roller) {
    roller_ = &roller;
    connect(roller_, &app::Roller::changed, this, &RollPanel::refresh);
    connect(ui_->close, &QToolButton::clicked, &roller, &app::Roller::forget);
    whenLooksChange(this, [this] { refresh(); });
    followLanguage(this, &RollPanel::refresh);
}

void RollPanel::refresh() {
    const auto& last = roller_->last();
    setVisible(last || roller_->refusal());
    setRole(ui_->place, last ? Role::Plain : Role::Bad);
    // Room for two digits, so that the dice stay in place from roll to roll.
    ui_->total->setText(last ? app::countText(last->roll.total).rightJustified(2, u'\u2007')
                             : QString());
    ui_->strip->setRoll(last ? last->roll : dice::Roll());
    if (last) {
        ui_->place->setText(tr("%1 of rolls are lower, %2 the same, %3 higher.")
                                .arg(app::percentText(last->lower), app::percentText(last->same),
                                     app::percentText(last->higher)));
    } else if (roller_->refusal()) {
        ui_->place->setText(app::toText(*roller_->refusal()));
    }
    QStringList totals;
    for (const Outcome total : roller_->earlier()) {
        totals.append(app::countText(total));
    }
    //: %1 lists the totals of earlier rolls.
    setTextOrHide(ui_->earlier,
                  totals.isEmpty() ? QString() : tr("Before: %1").arg(totals.join(" · ")));
}

} // namespace alea::gui
