#include "gui/sheet/check/verdict_section.h"

#include "app/sheet/check/check_roll_text.h"
#include "gui/common/look/roles.h"
#include "gui/common/look/theme.h"
#include "gui/sheet/check/verdict_card.h"
#include "ui_verdict_section.h"

namespace alea::gui {
namespace {

QColor toneOf(const app::CheckRoll& rolled) {
    const auto standing = rolled.standing();
    if (rolled.awaitsTrait() || standing == dsa::Standing::Draw) {
        return colours().accent;
    }
    const bool good =
        standing ? standing == dsa::Standing::Win : rolled.terms().isGood(rolled.outcome());
    return good ? colours().good : colours().bad;
}

} // namespace

VerdictSection::VerdictSection(QWidget* parent) : CheckSection(parent), ui_(this) {
    dice_ = {ui_->die1, ui_->die2, ui_->die3};
    // A refusal takes the place of the reason.
    whenEventComes(ui_->error, {QEvent::ShowToParent, QEvent::HideToParent},
                   [ui = &*ui_](const QEvent& event) {
                       ui->reason->setVisible(event.type() == QEvent::HideToParent);
                   });
}

FollowUpSection& VerdictSection::followUp() const {
    return *ui_->followUp;
}

void VerdictSection::paintEvent(QPaintEvent* /*event*/) {
    paintVerdictCard(*this, tone_);
}

void VerdictSection::connectControls() {
    connect(ui_->followUp, &FollowUpSection::choiceChanged, this, [this] {
        const std::vector<std::size_t> chosen = ui_->followUp->chosenDice();
        for (std::size_t die = 0; die < dice_.size(); ++die) {
            dice_[die]->setChosen(std::ranges::count(chosen, die) > 0);
        }
    });
}

void VerdictSection::refresh() {
    reserveRoom();
    const app::CheckRoll* const rolled = checks().roller.current();
    if (const QColor tone = rolled == nullptr ? QColor() : toneOf(*rolled);
        std::exchange(tone_, tone) != tone) {
        update();
    }
    ui_->headline->setVisible(rolled != nullptr);
    ui_->dice->setVisible(rolled != nullptr && !rolled->dice().empty());
    ui_->followUp->setVisible(rolled != nullptr && edition().hasFatePoints);
    ui_->reason->setAlignment(rolled == nullptr ? Qt::AlignCenter
                                                : Qt::AlignLeft | Qt::AlignVCenter);
    setRole(ui_->reason, rolled == nullptr ? Role::Muted : Role::Plain);
    if (rolled == nullptr) {
        ui_->reason->setText(checks().roller.price()
                                 ? tr("The last casting is not paid yet.")
                                 : tr("Type what your dice show and press Enter, "
                                      "or leave the field empty to have them rolled."));
        ui_->reason->setToolTip({});
        return;
    }
    QPalette inks = ui_->headline->palette();
    inks.setColor(QPalette::WindowText, tone_);
    ui_->headline->setPalette(inks);
    ui_->headline->setText(app::headlineText(*rolled));
    ui_->reason->setText(rolled->awaitsTrait() ? app::promptText(*rolled)
                                               : app::reasonText(*rolled));
    ui_->reason->setToolTip(plainTip(app::reasonText(*rolled)));
    showDice(*rolled);
}

void VerdictSection::showDice(const app::CheckRoll& rolled) {
    for (std::size_t die = 0; die < dice_.size(); ++die) {
        dice_[die]->setVisible(die < rolled.dice().size());
        if (die < rolled.dice().size()) {
            const app::CheckRoll::Die& shown = rolled.dice()[die];
            const bool isOnBadTrait = rolled.terms().on == app::CheckTerms::On::BadTrait;
            dice_[die]->setDie(shown.face, (shown.face > shown.target) != isOnBadTrait,
                               app::dieText(rolled, die));
        }
    }
}

void VerdictSection::reserveRoom() {
    constexpr double kHeadlineScale = 1.5;
    QFont large = font();
    large.setBold(true);
    large.setPointSizeF(large.pointSizeF() * kHeadlineScale);
    ui_->headline->setFont(large);
    const int line = fontMetrics().lineSpacing();
    const int followUp = edition().hasFatePoints ? line + 2 * kGap : 0;
    setFixedHeight(QFontMetrics(large).height() + ui_->die1->sizeHint().height() + 2 * line +
                   followUp + 2 * kGap + 2);
}

} // namespace alea::gui
