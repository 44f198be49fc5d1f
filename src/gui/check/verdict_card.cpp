#include "gui/check/verdict_card.h"

#include "app/check/play_text.h"
#include "gui/common/roles.h"
#include "gui/common/shapes.h"
#include "gui/common/theme.h"
#include "ui_verdict_card.h"

#include <QPainter>

namespace alea::gui {
namespace {

QColor toneOf(const app::Play& play) {
    const auto standing = play.standing();
    if (play.awaitsTrait() || standing == dsa::Standing::Draw) {
        return colours().accent;
    }
    const bool good = standing ? standing == dsa::Standing::Win : play.outcome().passed();
    return good ? colours().good : colours().bad;
}

} // namespace

VerdictCard::VerdictCard(QWidget* parent)
    : QWidget(parent), ui_(std::make_unique<Ui::VerdictCard>()) {
    ui_->setupUi(this);
    dice_ = {ui_->die1, ui_->die2, ui_->die3};
}

VerdictCard::~VerdictCard() = default;

void VerdictCard::showPlay(const app::Play& play) {
    setTone(toneOf(play));
    ui_->headline->setText(app::headlineText(play));
    ui_->headline->show();
    ui_->dice->setVisible(!play.dice().empty());
    for (std::size_t die = 0; die < dice_.size(); ++die) {
        dice_[die]->setVisible(die < play.dice().size());
        if (die < play.dice().size()) {
            const app::Play::Die& shown = play.dice()[die];
            dice_[die]->setDie(shown.face, shown.face > shown.target, app::dieText(play, die));
        }
    }
    setTextOrHide(ui_->reason, app::reasonText(play));
    ui_->reason->setAlignment(Qt::AlignLeft);
    setRole(ui_->reason, Role::Plain);
}

void VerdictCard::showHint(const QString& hint) {
    setTone({});
    ui_->headline->clear();
    ui_->headline->hide();
    ui_->dice->hide();
    ui_->reason->setText(hint);
    ui_->reason->show();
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
