#include "gui/sheet/combat/strike_verdict_view.h"

#include "app/sheet/combat/combats.h"
#include "app/sheet/combat/strike_text.h"
#include "gui/common/look/roles.h"
#include "gui/common/look/theme.h"
#include "gui/sheet/check/die_view.h"
#include "gui/sheet/check/verdict_card.h"
#include "gui/sheet/menus.h"
#include "ui_strike_verdict_view.h"

#include <QMenu>
namespace alea::gui {

StrikeVerdictView::StrikeVerdictView(QWidget* parent) : CombatPart(parent), ui_(this) {
    for (int place = 0; DieView * &die : dice_) {
        die = new DieView(this);
        die->setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Preferred);
        ui_->dieViews->insertWidget(place++, die);
    }
    ui_->strikeDiceViews->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    whenEventComes(
        ui_->strikeProblem, {QEvent::ShowToParent, QEvent::HideToParent},
        [this](const QEvent& event) { makeRoomForProblem(event.type() == QEvent::ShowToParent); });
}

ProblemLabel& StrikeVerdictView::problem() const {
    return *ui_->strikeProblem;
}

void StrikeVerdictView::setObstacle(const std::optional<Message>& obstacle) {
    if (std::exchange(obstacle_, obstacle) != obstacle) {
        refreshIfShown();
    }
}

void StrikeVerdictView::spendFate() {
    app::StrikeRoller& roller = combats().roller;
    const std::vector<app::StrikeRoller::Offer> offers = roller.offers();
    const auto accept = [this](const app::StrikeRoller::Offer& offer) {
        problem().check(combats().roller.accept(offer));
        emit fateSpent();
    };
    if (offers.size() == 1) {
        accept(offers.front());
    } else if (!offers.empty()) {
        menuUnder(ui_->strikeFate, [&](QMenu& menu) {
            for (const app::StrikeRoller::Offer& offer : offers) {
                menu.addAction(app::offerText(*roller.current(), offer), this,
                               [accept, offer] { accept(offer); });
            }
            menu.setActiveAction(menu.actions().front());
        });
    }
}

void StrikeVerdictView::paintEvent(QPaintEvent* /*event*/) {
    paintVerdictCard(*this, tone_);
}

void StrikeVerdictView::connectControls() {
    connect(&combats().roller, &app::StrikeRoller::changed, this,
            &StrikeVerdictView::refreshIfShown);
    connect(ui_->strikeFate, &QToolButton::clicked, this, &StrikeVerdictView::spendFate);
}

void StrikeVerdictView::refresh() {
    reserveRoom();
    const app::Strike* const strike = combats().roller.current();
    const app::StrikeVerdict verdict =
        strike != nullptr ? app::verdictOf(*strike) : app::StrikeVerdict();
    tone_ = strike == nullptr ? QColor()
            : !verdict.isGood ? colours().accent
            : *verdict.isGood ? colours().good
                              : colours().bad;
    QPalette inks = ui_->strikeHeadline->palette();
    inks.setColor(QPalette::WindowText, tone_);
    ui_->strikeHeadline->setPalette(inks);
    ui_->strikeHeadline->setText(verdict.headline);
    ui_->strikeHeadline->setVisible(strike != nullptr);
    ui_->strikeDiceViews->setVisible(strike != nullptr);
    for (std::size_t place = 0; place < dice_.size(); ++place) {
        dice_[place]->setVisible(place < verdict.dice.size());
        if (place < verdict.dice.size()) {
            const auto& [face, passes, explanation, isTheirs] = verdict.dice[place];
            dice_[place]->setMuted(isTheirs);
            dice_[place]->setDie(face, !passes, explanation);
        }
    }
    // Beside more than two dice there is no room for the sum.
    const bool sumIsBelow = verdict.dice.size() > 2 && !verdict.sum.isEmpty();
    QString below =
        sumIsBelow ? (verdict.sum + '\n' + verdict.consequences).trimmed() : verdict.consequences;
    // Two lines are all there is, so longer text flows.
    if (below.count('\n') > 1 ||
        fontMetrics().size(0, below).width() > layout()->contentsRect().width()) {
        below.replace(".\n", ". ").replace('\n', ". ");
    }
    ui_->strikeSum->setText(sumIsBelow ? QString() : verdict.sum);
    const QString idle = obstacle_ ? app::toText(*obstacle_)
                                   : tr("Type what your dice show and press Enter, "
                                        "or leave the field empty to have them rolled.");
    setRole(ui_->consequences, strike != nullptr ? Role::Plain
                               : obstacle_       ? Role::Bad
                                                 : Role::Muted);
    ui_->consequences->setAlignment(strike == nullptr ? Qt::AlignCenter
                                                      : Qt::AlignLeft | Qt::AlignVCenter);
    ui_->consequences->setText(strike != nullptr ? below : idle);
    ui_->consequences->setToolTip(plainTip(below));
    setAccessibleName(strike != nullptr ? verdict.headline : tr("Verdict"));
    setAccessibleDescription(ui_->consequences->text());

    const std::vector<app::StrikeRoller::Offer> offers = combats().roller.offers();
    ui_->strikeFate->setVisible(!offers.empty());
    const bool isOnly = strike != nullptr && offers.size() == 1;
    ui_->strikeFate->setText(isOnly ? app::offerText(*strike, offers.front())
                                    : tr("Fate point") + " ▾");
    update();
}

void StrikeVerdictView::makeRoomForProblem(bool shown) {
    const int needed = ui_->strikeProblem->heightForWidth(layout()->contentsRect().width());
    const bool coversDice = shown && needed > 2 * fontMetrics().lineSpacing();
    ui_->consequences->setHidden(shown);
    ui_->strikeDiceViews->setHidden(coversDice || ui_->strikeHeadline->isHidden());
}

void StrikeVerdictView::reserveRoom() {
    constexpr double kHeadlineScale = 1.4;
    QFont large = font();
    large.setBold(true);
    large.setPointSizeF(large.pointSizeF() * kHeadlineScale);
    ui_->strikeHeadline->setFont(large);
    const int top = std::max(QFontMetrics(large).height(), ui_->strikeFate->sizeHint().height());
    ui_->strikeHeadline->setFixedHeight(top);
    setFixedHeight(top + dice_.front()->sizeHint().height() + (2 * fontMetrics().lineSpacing()) +
                   (5 * kGap / 2));
}

} // namespace alea::gui
