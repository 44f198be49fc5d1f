#include "gui/roulette/winner_card.h"

#include "gui/common/look/roles.h"
#include "ui_winner_card.h"

#include <QScopedValueRollback>

namespace alea::gui {

WinnerCard::WinnerCard(app::NamedWheels& wheels, QWidget* parent)
    : QWidget(parent), wheels_(wheels), ui_(this) {
    whenEventComes(ui_->winner, {QEvent::Resize, QEvent::FontChange}, [this](const QEvent&) {
        if (!fitting_) {
            refresh();
        }
    });
    connect(ui_->spin, &QPushButton::clicked, this, &WinnerCard::spinRequested);
    connect(ui_->removeWinner, &QPushButton::clicked, this, [this] {
        ui_->problem->check(wheels_.removeWinner());
        emit finished();
    });
    connect(ui_->putAllBack, &QPushButton::clicked, this, [this] {
        wheels_.putAllBack();
        emit finished();
    });
    connect(&wheels, &app::Spinner::changed, this, [this] {
        ui_->problem->withdraw();
        refresh();
    });
    followLanguage(this, &WinnerCard::refresh);
}

void WinnerCard::refresh() {
    const auto& entries = wheels_.entries();
    const auto winner = wheels_.winner();
    const auto removed = std::ranges::count_if(entries, &roulette::Entry::removed);
    ui_->removeWinner->setEnabled(winner.has_value());
    ui_->putAllBack->setEnabled(removed > 0);
    if (!winner) {
        showHeadline(wheels_.isSpinning() ? "…" : "?");
        ui_->winnerDetail->setText(
            tr("Entries on the wheel: %1 of %2.")
                .arg(std::ranges::count_if(wheels_.wheel().weights(),
                                           [](int weight) { return weight > 0; }))
                .arg(entries.size()));
        ui_->winner->setToolTip({});
        return;
    }
    const QString name = QString::fromStdString(entries[static_cast<std::size_t>(*winner)].name);
    const Probability chance = wheels_.wheel().chance(*winner);
    const QString detail =
        tr("Its chance was %1 (%2).").arg(app::percentText(chance), app::fractionText(chance));
    showHeadline(name);
    ui_->winner->setToolTip(plainTip(name));
    // A game master's entry can be a whole sentence.
    ui_->winnerDetail->setText(ui_->winner->text() == name ? detail : name + '\n' + detail);
}

void WinnerCard::showHeadline(const QString& text) {
    const QScopedValueRollback fitting(fitting_, true);
    QLabel* const label = ui_->winner;
    applyRole(label);
    label->setMinimumHeight(label->fontMetrics().height());
    const double room =
        0.95 * label->width() / std::max(label->fontMetrics().horizontalAdvance(text), 1);
    QFont font = label->font();
    font.setPointSizeF(font.pointSizeF() * std::clamp(room, 0.5, 1.0));
    label->setFont(font);
    label->setText(label->fontMetrics().elidedText(text, Qt::ElideRight, label->width()));
}

} // namespace alea::gui
