#include "gui/roulette/winner_card.h"

#include "app/common/text.h"
#include "app/roulette/wheel_tables.h"
#include "gui/common/look/roles.h"
#include "ui_winner_card.h"

namespace alea::gui {

WinnerCard::WinnerCard(app::NamedWheels& wheels, QWidget* parent)
    : QWidget(parent), wheels_(wheels), ui_(this) {
    connect(ui_->spin, &QPushButton::clicked, this, &WinnerCard::spinRequested);
    connect(ui_->removeWinner, &QPushButton::clicked, this, [this] {
        wheels_.removeWinners();
        emit finished();
    });
    connect(ui_->putAllBack, &QPushButton::clicked, this, [this] {
        wheels_.putWinnersBack();
        emit finished();
    });
    connect(&wheels, &app::Spinner::changed, this, &WinnerCard::refresh);
    followLanguage(this, &WinnerCard::refresh);
}

void WinnerCard::refresh() {
    const QStringList winners = wheels_.winners();
    const QString names = app::WheelTables::inLine(winners);
    const bool isReady = wheels_.checkReady().has_value();
    ui_->spin->setEnabled(isReady);
    ui_->removeWinner->setText(wheels_.current().choices.winnersAtOnce > 1
                                   ? tr("Remove the winners")
                                   : tr("Remove the winner"));
    ui_->removeWinner->setEnabled(!winners.isEmpty() && !wheels_.current().choices.removesWinners);
    ui_->putAllBack->setEnabled(std::ranges::any_of(wheels_.entries(), &roulette::Slice::hasWon));
    ui_->winner->setText(!names.isEmpty() ? names : wheels_.isSpinning() ? "…" : "?");
    ui_->winner->setToolTip(plainTip(winners.join('\n')));
    setRole(ui_->winnerDetail, wheels_.current().draft ? Role::Bad : Role::Muted);
    ui_->winnerDetail->setText(isReady ? detail() : app::toText(wheels_.checkReady().error()));
}

QString WinnerCard::detail() const {
    if (wheels_.winners().size() > 1) {
        return tr("%1 winners, in the order drawn.").arg(wheels_.winners().size());
    }
    if (const auto winner = wheels_.winner()) {
        const Probability chance = wheels_.wheel().chance(*winner);
        return tr("Its chance was %1 (%2).")
            .arg(app::percentText(chance), app::fractionText(chance));
    }
    return tr("Entries on the wheel: %1 of %2.")
        .arg(std::ranges::count_if(wheels_.wheel().weights(), std::identity()))
        .arg(wheels_.entries().size());
}

} // namespace alea::gui
