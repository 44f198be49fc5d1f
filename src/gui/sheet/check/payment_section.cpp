#include "gui/sheet/check/payment_section.h"

#include "app/sheet/profile_text.h"
#include "gui/common/look/roles.h"
#include "ui_payment_section.h"

#include <QShortcut>

namespace alea::gui {
namespace {

constexpr QKeyCombination kPayKeys = Qt::CTRL | Qt::Key_K;

} // namespace

PaymentSection::PaymentSection(QWidget* parent) : CheckSection(parent), ui_(this) {}

void PaymentSection::connectControls() {
    ui_->price->setLimits(hero::kMaximumPointsRange);
    connect(ui_->pay, &QPushButton::clicked, this, &PaymentSection::pay);
    connect(ui_->price, &NumberBox::entered, this, &PaymentSection::pay);
    connect(new QShortcut(kPayKeys, ui_->pay), &QShortcut::activated, this, &PaymentSection::pay);
}

void PaymentSection::refresh() {
    using Share = hero::Price::Share;
    const std::optional<hero::Price> price = checks().roller.price();
    const bool isOpen = price && price->share == Share::Open;
    ui_->price->setVisible(isOpen);
    ui_->pay->setVisible(price.has_value());
    if (std::exchange(offered_, price) != price && price) {
        ui_->price->display(price->points);
    }
    if (price) {
        const QString points = app::pointsText(price->pool, price->points);
        //: A button. %1 is such as "4 AsP".
        const QString known = tr("Pay %1").arg(points);
        ui_->pay->setText(isOpen ? tr("Pay") : price->points == 0 ? tr("Pay…") : known);
        const std::array shares{tr("The full cost"), tr("Half the cost"), tr("A third of the cost"),
                                ui_->price->toolTip()};
        ui_->pay->setToolTip(shares.at(static_cast<std::size_t>(price->share)) + " (" +
                             QKeySequence(kPayKeys).toString(QKeySequence::NativeText) + ')');
    }

    QStringList receipt;
    if (const hero::LogDetails* const details = checks().roller.payment()) {
        const hero::PoolChange& change = details->payment.front();
        //: %1 is such as "4 AsP".
        receipt << tr("%1 paid").arg(app::pointsText(change.pool, change.before - change.after));
        if (details->rapture > 0) {
            receipt << app::conditionName(hero::Condition::Rapture) + ' ' +
                           app::signedText(details->rapture);
        } else if (change.maximum != 0) {
            //: So many points of a cost are lost permanently.
            receipt << tr("%1 for good").arg(-change.maximum);
        }
    }
    setTextOrHide(ui_->paid, receipt.join('\n'));
}

void PaymentSection::pay() {
    emit aboutToPay();
    const bool isOpen = ui_->price->isVisible();
    if (offered_ && offered_->points == 0 && !isOpen) {
        emit costNeeded();
        return;
    }
    const Result<void> step =
        checks().roller.pay(isOpen ? std::optional(ui_->price->value()) : std::nullopt);
    complainIfRefused(step);
    emit paid();
}

} // namespace alea::gui
