#include "gui/roulette/spin_options.h"

#include "ui_spin_options.h"

namespace alea::gui {

SpinOptions::SpinOptions(app::NamedWheels& wheels) : wheels_(wheels), ui_(this) {
    ui_->fold->setContent(ui_->more);
    ui_->atOnce->setLimits(roulette::kWinnersAtOnce);
    ui_->problem->watch(ui_->atOnce);
    refresh();
    connect(&wheels, &app::Spinner::changed, this, &SpinOptions::refresh);
    connect(ui_->atOnce, &NumberBox::valueChanged, this, &SpinOptions::choose);
    connect(ui_->removesWinners, &QCheckBox::clicked, this, &SpinOptions::choose);
    for (const QComboBox* box : {ui_->palette, ui_->backdrop}) {
        connect(box, &QComboBox::activated, this, &SpinOptions::choose);
    }
}

void SpinOptions::choose() {
    wheels_.setChoices({ui_->atOnce->value(), ui_->removesWinners->isChecked(),
                        static_cast<roulette::Palette>(ui_->palette->currentIndex()),
                        static_cast<roulette::Backdrop>(ui_->backdrop->currentIndex())});
}

void SpinOptions::refresh() {
    const roulette::SpinChoices& choices = wheels_.current().choices;
    ui_->atOnce->display(choices.winnersAtOnce);
    ui_->removesWinners->setChecked(choices.removesWinners);
    ui_->palette->setCurrentIndex(static_cast<int>(choices.palette));
    ui_->backdrop->setCurrentIndex(static_cast<int>(choices.backdrop));
}

} // namespace alea::gui
