#include "gui/dice/answer_panel.h"

#include "app/common/text.h"
#include "app/dice/contests.h"
#include "app/dice/dice_controller.h"
#include "app/dice/dice_text.h"
#include "gui/common/look/roles.h"
#include "gui/dice/panel_support.h"
#include "ui_answer_panel.h"
#include "ui_answer_tile.h"

#include <QRegularExpression>

namespace alea::gui {
namespace {

using app::DiceText;

constexpr int kMostTileColumns = 3;

int columnsFor(std::size_t tiles) {
    return tiles == kMostTileColumns ? kMostTileColumns : 2;
}

void fillTile(const Ui_AnswerTile& tile, Percent chance, const QString& captionHtml,
              const QString& detail, const std::optional<Probability>& exactly) {
    tile.value->setText(app::percentText(chance));
    tile.value->setToolTip(exactly ? plainTip(DiceText::odds(*exactly)) : QString());
    tile.caption->setText(captionHtml);
    tile.detail->setText(detail);
}

QString withRaisedPower(const QString& text) {
    static const QRegularExpression kPower(R"(\^(\d+))");
    return text.toHtmlEscaped().replace(kPower, R"(<sup>\1</sup>)");
}

} // namespace

AnswerPanel::AnswerPanel(QWidget* parent) : QFrame(parent), ui_(this) {}

void AnswerPanel::attach(const app::DiceController& dice, const app::Contests& contests) {
    dice_ = &dice;
    contests_ = &contests;
    connect(dice_, &app::DiceController::reportChanged, this, &AnswerPanel::refresh);
    connect(contests_, &app::Contests::changed, this, &AnswerPanel::refresh);
    const auto renew = [this] {
        refresh();
        fitFigures();
    };
    whenLanguageChanges(this, renew);
    whenLooksChange(this, renew);
}

void AnswerPanel::resizeEvent(QResizeEvent* /*event*/) {
    fitFigures();
}

void AnswerPanel::refresh() {
    if (const auto& report = dice_->report()) {
        report->isComparison() ? showSeveral(*report) : showOne(*report);
    }
}

void AnswerPanel::showOne(const app::Report& report) {
    const app::DiceAnswer& answer = report.answers.front();
    showTiles(2);
    //: As in "2d6: exactly 7".
    ui_->question->setText(tr("%1: %2").arg(DiceText::label(report, answer),
                                            DiceText::question(report.comparison, answer.target)));
    fillTile(*tiles_[0], toPercent(answer.single), tr("in one roll").toHtmlEscaped(),
             DiceText::odds(answer.single), answer.single);

    const QString worked = DiceText::worked(answer, report.rolls);
    fillTile(*tiles_[1], answer.atLeastOnce, DiceText::inRolls(report.rolls).toHtmlEscaped(),
             answer.atLeastOnceExactly ? DiceText::odds(*answer.atLeastOnceExactly) : QString(),
             answer.atLeastOnceExactly);
    setTextOrHide(ui_->worked, withRaisedPower(worked));
    ui_->worked->setAccessibleName(worked);
    setTextOrHide(ui_->summary, DiceText::rollsNeeded(answer) + '\n' +
                                    tr("Mean %1, deviation %2")
                                        .arg(app::decimalText(answer.odds->statistics.mean),
                                             app::decimalText(answer.odds->deviation)));
}

void AnswerPanel::showSeveral(const app::Report& report) {
    const app::DiceAnswer& first = report.answers.front();
    showTiles(report.answers.size());
    //: %1 is "at least 15" or the like.
    ui_->question->setText(
        report.hasOneTarget()
            ? tr("Chance to roll %1").arg(DiceText::question(report.comparison, first.target))
            : tr("Chance in one roll"));
    for (std::size_t place = 0; place < report.answers.size(); ++place) {
        const app::DiceAnswer& answer = report.answers[place];
        const QString caption = QString("<font color='%1'>■</font> %2")
                                    .arg(formulaColour(answer.index).name(),
                                         DiceText::label(report, answer).toHtmlEscaped());
        QString detail = report.rolls == 1
                             ? DiceText::odds(answer.single)
                             : tr("%1 within %n rolls", "%1 within %n roll", report.rolls)
                                   .arg(app::percentText(answer.atLeastOnce));
        if (columnsFor(shown_) == kMostTileColumns) {
            detail.replace(" · ", "\n");
        }
        fillTile(*tiles_[place], toPercent(answer.single), caption, detail, answer.single);
    }
    ui_->worked->hide();
    const auto duel = report.answers.size() == 2 ? contests_->between(first, report.answers.back())
                                                 : std::nullopt;
    setTextOrHide(ui_->summary,
                  duel ? tr("Rolled against each other, the first wins %1, ties %2 and loses %3.")
                             .arg(app::percentText(duel->win), app::percentText(duel->tie),
                                  app::percentText(duel->lose))
                       : QString());
}

void AnswerPanel::showTiles(std::size_t count) {
    if (std::exchange(shown_, count) == count) {
        return;
    }
    while (tiles_.size() < count) {
        auto* widget = new QWidget(this);
        widget->setObjectName(QString("answer%1").arg(tiles_.size() + 1));
        tiles_.emplace_back(widget)->value->setForegroundRole(QPalette::Link);
    }
    const int columns = columnsFor(count);
    for (int place = 0; const auto& tile : tiles_) {
        QWidget* widget = tile->value->parentWidget();
        ui_->tiles->removeWidget(widget);
        widget->setVisible(std::cmp_less(place, count));
        if (!widget->isHidden()) {
            ui_->tiles->addWidget(widget, place / columns, place % columns);
        }
        ++place;
    }
    for (int column = 0; column < kMostTileColumns; ++column) {
        ui_->tiles->setColumnStretch(column, column < columns ? 1 : 0);
    }
    fitFigures();
}

/// As large as the longest percentage allows, so that their size does not change with their value.
void AnswerPanel::fitFigures() {
    constexpr double kShareOfWidth = 0.86;
    const int columns = columnsFor(shown_);
    const double largest = std::cmp_greater(shown_, columns) ? 3.2 : 5;
    QFont figures = font();
    figures.setBold(true);
    const double longest = QFontMetricsF(figures).horizontalAdvance(
        app::percentText(Percent{9999, Percent::Bound::Above}));
    figures.setPointSizeF(figures.pointSizeF() *
                          std::clamp(kShareOfWidth * width() / columns / longest, 1.0, largest));
    for (const auto& tile : tiles_) {
        tile->value->setFont(figures);
    }
}

} // namespace alea::gui
