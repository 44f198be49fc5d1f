#include "gui/dice/odds/odds_page.h"

#include "app/common/motion.h"
#include "app/dice/dice_controllers.h"
#include "app/dice/odds/distribution_text.h"
#include "app/dice/odds/repetition_text.h"
#include "gui/common/look/roles.h"
#include "gui/dice/chart_parts.h"
#include "gui/dice/odds/odds_charts.h"
#include "ui_odds_page.h"

namespace alea::gui {

using app::DiceView;
using app::SecondCard;

OddsPage::OddsPage(app::DiceControllers& controllers, QWidget* parent)
    : PagePanel(parent), controllers_(controllers), ui_(this) {
    connect(ui_->roll, &QPushButton::clicked, this, &OddsPage::act);
    connect(&controllers.dice, &app::DiceController::reportChanged, this, &PagePanel::changed);
    connect(&controllers.contests, &app::Contests::changed, this, &PagePanel::changed);
    connect(&controllers.roller, &app::Roller::changed, this, [this] {
        showRoll();
        if (app::hasMotion(controllers_.settings)) {
            ui_->tray->tumble();
        }
        emit changed();
    });
    followLanguage(this, &OddsPage::showRoll);
}

QList<Figure> OddsPage::refresh(Room room) {
    const auto& report = controllers_.dice.report();
    ui_->ways->setReport(report.get());
    ui_->ways->setVisible(!ui_->ways->isEmpty());
    if (!report) {
        showFacts(false);
        return {};
    }
    const SecondCard second = report->secondCard();
    QList<Figure> figures{distributionFigure(), secondFigure(second)};
    if (room == Room::Slide) {
        figures.front().chart = OddsCharts::histogram(report, std::nullopt);
        figures.front().chart.y.yieldsToValues = false;
        const bool addsNothing =
            figures.back().folded || (second == SecondCard::Curve && report->rolls == 1);
        return figures.first(addsNothing ? 1 : 2);
    }
    const bool isOpen = !figures.back().folded;
    if (room == Room::WideWindow && isOpen && second != SecondCard::Statistics) {
        figures.append(figureOf(SecondCard::Statistics));
    } else if (room == Room::WideWindow && isOpen && report->isComparison()) {
        figures.append(figureOf(SecondCard::Contests));
    }
    showFacts(figures.size() > 2 || (isOpen && second == SecondCard::Statistics));
    return figures;
}

bool OddsPage::isStale() const {
    return controllers_.dice.odds().isStale();
}

void OddsPage::showStale() {
    for (QWidget* result : QWidgetList{ui_->ways, ui_->facts, ui_->tray, ui_->spread}) {
        setDimmed(result, isStale());
    }
}

app::Exporter::Maker OddsPage::table(app::TableFormat format) const {
    if (const auto& report = controllers_.dice.report()) {
        return [report, format](const dice::Control& control) {
            return app::Spreadsheet::ofChances(*report, format, control);
        };
    }
    return {};
}

app::Exporter::Maker OddsPage::statistics(app::TableFormat format) const {
    return [report = controllers_.dice.report(), format](const dice::Control&) {
        return app::Spreadsheet::ofStatistics(*report, format);
    };
}

QWidget* OddsPage::makeAside() const {
    if (ui_->ways->isHidden()) {
        return nullptr;
    }
    auto* ways = new WaysView;
    ways->setReport(controllers_.dice.report().get());
    return ways;
}

void OddsPage::act() {
    controllers_.roller.roll();
}

bool OddsPage::setStaged(bool staged) {
    ui_->roll->setVisible(!staged);
    return true;
}

void OddsPage::showRoll() {
    const app::Roller& roller = controllers_.roller;
    const auto& last = roller.last();
    if (last) {
        ui_->tray->setRoll(*last->odds, last->roll,
                           tr("%1 of rolls are lower, %2 the same, %3 higher.")
                               .arg(app::percentText(last->lower), app::percentText(last->same),
                                    app::percentText(last->higher)));
    }
    QStringList totals;
    for (const Outcome total : roller.earlier()) {
        totals.append(app::countText(total));
    }
    //: %1 lists the totals of earlier rolls.
    ui_->earlier->setText(totals.isEmpty() ? QString() : tr("Before: %1").arg(totals.join(" · ")));
    ui_->earlier->setVisible(!totals.isEmpty());
    ui_->tray->setVisible(last.has_value());
    setTextOrHide(ui_->rollProblem, roller.refusal() ? app::toText(*roller.refusal()) : QString());
}

/// Statistics take the room of the ways where there are none, and stand only once.
void OddsPage::showFacts(bool hasStatisticsCard) {
    const auto& report = controllers_.dice.report();
    const bool isWanted = report && !hasStatisticsCard && !report->isComparison() &&
                          report->lead != app::Report::Lead::Truth;
    if (isWanted) {
        ui_->facts->setRows(app::DistributionText::placeFacts(*report->answers.front().odds),
                            false);
    }
    ui_->facts->setVisible(isWanted && ui_->ways->isHidden());
    ui_->spread->setText(isWanted && report->lead != app::Report::Lead::Mean
                             ? app::DistributionText::spread(*report->answers.front().odds)
                             : QString());
}

template <typename T>
ViewChoice OddsPage::choice(const QString& text, T DiceView::* member, T value) const {
    app::DiceController* dice = &controllers_.dice;
    const bool isChosen = dice->view().*member == value;
    return {text, isChosen, [=] {
                DiceView view = dice->view();
                view.*member = std::is_same_v<T, bool> && isChosen ? T() : value;
                dice->setView(view);
            }};
}

Figure OddsPage::distributionFigure() const {
    app::DiceController* dice = &controllers_.dice;
    const auto& report = dice->report();
    const bool leadsWithMean = report->lead == app::Report::Lead::Mean;
    Figure figure{
        .headline = app::DistributionText::headline(*report),
        .chart = OddsCharts::histogram(report, controllers_.roller.last()),
        .footnote = app::DistributionText::duel(*report, controllers_.contests),
        .choices = {choice(tr("Exactly each total"), &DiceView::bars, Comparison::Exactly),
                    choice(tr("At least each total"), &DiceView::bars, Comparison::AtLeast),
                    choice(tr("At most each total"), &DiceView::bars, Comparison::AtMost),
                    {},
                    choice(tr("Logarithmic scale"), &DiceView::logScale, true),
                    choice(tr("Whole range, with thin tails"), &DiceView::wholeRange, true)}};
    figure.pick = [dice, report](double x) { dice->setTargetOf(0, report->outcomeAt(x)); };
    if (report->canLeadWithMean) {
        figure.choices.append({tr("No target: lead with the mean"), leadsWithMean,
                               [=] { dice->setTargetChosen(leadsWithMean); }});
    }
    return figure;
}

Figure OddsPage::figureOf(SecondCard card) const {
    app::DiceController* dice = &controllers_.dice;
    const auto& report = dice->report();
    switch (card) {
    case SecondCard::Curve:
        return {
            .headline = app::RepetitionText::curveHeadline(*report),
            .chart = OddsCharts::curve(report),
            .footnote = report->view.commonMistake
                            ? app::RepetitionText::mistake(report->answers.front(), report->rolls)
                            : QString(),
            .pick = [dice](double x) {
                dice->setRolls(std::clamp(qRound(x), dice::kRollsRange.min, dice::kRollsRange.max));
            }};
    case SecondCard::Hits:
        return {app::RepetitionText::hitsHeadline(*report), OddsCharts::hits(report)};
    case SecondCard::Statistics:
        return {{tr("Statistics")},
                {.title = tr("Statistics"),
                 .table = tableOf(app::DistributionText::statistics(*report))}};
    case SecondCard::Contests:
        return {
            {tr("Who beats whom")},
            {.title = tr("Who beats whom"),
             .table = tableOf(app::DistributionText::contests(*report, controllers_.contests))}};
    }
    Q_UNREACHABLE();
}

Figure OddsPage::secondFigure(SecondCard card) const {
    app::DiceController* dice = &controllers_.dice;
    const app::Report& report = *dice->report();
    Figure figure;
    if (report.lead == app::Report::Lead::Mean && needsTarget(card)) {
        figure = {.headline = {tr("Click a bar or move Target for the chance of a total.")},
                  .folded = true,
                  .fold = [dice] { dice->setTargetChosen(true); }};
    } else {
        figure = figureOf(card);
        figure.folded = report.view.folded;
        figure.fold = choice({}, &DiceView::folded, true).choose;
    }
    // In the order of SecondCard.
    const QStringList names{tr("At least once"), tr("Number of hits"), tr("Statistics"),
                            tr("Who beats whom")};
    for (int place = 0; place < names.size() - (report.isComparison() ? 0 : 1); ++place) {
        const auto other = static_cast<SecondCard>(place);
        figure.choices.append(
            {names[place], other == card, [dice, other] { dice->showCard(other); }});
    }
    if (card == SecondCard::Curve) {
        figure.choices << ViewChoice()
                       << choice(tr("Common mistake: adding the chances up"),
                                 &DiceView::commonMistake, true);
    }
    return figure;
}

} // namespace alea::gui
