#include "gui/sheet/check/verdict_card.h"

#include "app/sheet/check/check_roll_text.h"
#include "gui/common/look/roles.h"
#include "gui/common/look/shapes.h"
#include "gui/common/look/theme.h"
#include "ui_verdict_card.h"

#include <QPainter>

namespace alea::gui {
namespace {

QColor toneOf(const app::CheckRoll& rolled) {
    const auto standing = rolled.standing();
    if (rolled.awaitsTrait() || standing == dsa::Standing::Draw) {
        return colours().accent;
    }
    const bool good = standing ? standing == dsa::Standing::Win : rolled.outcome().passed();
    return good ? colours().good : colours().bad;
}

} // namespace

VerdictCard::VerdictCard(QWidget* parent) : QWidget(parent), ui_(this) {
    dice_ = {ui_->die1, ui_->die2, ui_->die3};
}

void VerdictCard::showRoll(const app::CheckRoll& rolled) {
    setTone(toneOf(rolled));
    setTextOrHide(ui_->headline, app::headlineText(rolled));
    ui_->dice->setVisible(!rolled.dice().empty());
    for (std::size_t die = 0; die < dice_.size(); ++die) {
        dice_[die]->setVisible(die < rolled.dice().size());
        if (die < rolled.dice().size()) {
            const app::CheckRoll::Die& shown = rolled.dice()[die];
            dice_[die]->setDie(shown.face, shown.face > shown.target, app::dieText(rolled, die));
        }
    }
    setTextOrHide(ui_->reason, app::reasonText(rolled));
    ui_->reason->setAlignment(Qt::AlignLeft);
    setRole(ui_->reason, Role::Plain);
}

void VerdictCard::showHint(const QString& hint) {
    setTone({});
    setTextOrHide(ui_->headline, {});
    ui_->dice->hide();
    setTextOrHide(ui_->reason, hint);
    ui_->reason->setAlignment(Qt::AlignCenter);
    setRole(ui_->reason, Role::Muted);
}

void VerdictCard::markDice(const std::vector<std::size_t>& chosen) {
    for (std::size_t die = 0; die < dice_.size(); ++die) {
        dice_[die]->setChosen(std::ranges::count(chosen, die) > 0);
    }
}

void VerdictCard::paintEvent(QPaintEvent* /*event*/) {
    const Colours& theme = colours();
    QPainter painter(this);
    if (tone_.isValid()) {
        drawPanel(painter, rect(), mix(theme.surface, tone_, 0.1), mix(theme.surface, tone_, 0.6));
    } else {
        drawPanel(painter, rect(), Qt::transparent, theme.border);
    }
}

void VerdictCard::setTone(const QColor& tone) {
    constexpr double kHeadlineScale = 2;
    QFont large = font();
    large.setBold(true);
    large.setPointSizeF(large.pointSizeF() * kHeadlineScale);
    ui_->headline->setFont(large);
    // As tall as a verdict even when empty, so that nothing jumps when the dice fall.
    ui_->room->changeSize(0, QFontMetrics(large).height() + fontMetrics().height() * 4 + kGap,
                          QSizePolicy::Fixed, QSizePolicy::Minimum);
    layout()->invalidate();

    tone_ = tone;
    if (tone.isValid()) {
        QPalette inks = ui_->headline->palette();
        inks.setColor(QPalette::WindowText, tone);
        ui_->headline->setPalette(inks);
    }
    update();
}

} // namespace alea::gui
