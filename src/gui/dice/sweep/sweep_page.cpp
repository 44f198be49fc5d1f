#include "gui/dice/sweep/sweep_page.h"

#include "app/dice/dice_controllers.h"
#include "app/dice/dice_text.h"
#include "app/dice/examples.h"
#include "app/dice/sweep/sweep_text.h"
#include "gui/common/look/roles.h"
#include "gui/dice/panel_support.h"
#include "gui/dice/small_table.h"
#include "gui/dice/sweep/sweep_chart.h"
#include "ui_sweep_page.h"

namespace alea::gui {

SweepPage::SweepPage(app::DiceControllers& controllers, QWidget* parent)
    : PagePanel(parent), controllers_(controllers), ui_(this) {
    app::DiceController* dice = &controllers.dice;
    app::SweepController* sweep = &controllers.sweep;
    passNumbersOn(this);
    ui_->fromBox->setLimits(dice::kSweepRange);
    ui_->toBox->setLimits(dice::kSweepRange);
    connect(ui_->fromBox, &NumberBox::wideValueChanged, this,
            [dice](Outcome from) { dice->setSweepRange(from, dice->scenario().variable.to); });
    connect(ui_->toBox, &NumberBox::wideValueChanged, this,
            [dice](Outcome to) { dice->setSweepRange(dice->scenario().variable.from, to); });
    connect(ui_->measure, &SegmentedControl::chosen, this,
            [dice](int index) { dice->setTargetChosen(index == 1); });
    connect(ui_->sweepExample, &QPushButton::clicked, this,
            [dice] { dice->open(app::sweepExample()); });
    connect(ui_->sweepWork, &WorkBar::stopRequested, sweep, &app::SweepController::stop);
    connect(ui_->sweepWork, &WorkBar::resumeRequested, sweep, &app::SweepController::resume);
    connect(sweep, &app::SweepController::changed, this, &PagePanel::changed);
}

QList<Figure> SweepPage::refresh(Room room) {
    showControls();
    const auto& report = controllers_.sweep.report();
    if (!report) {
        return {{.headline = {tr("The curves appear once a formula holds a name.")}}};
    }
    app::DiceController* dice = &controllers_.dice;
    QList<Figure> figures{
        {.headline = app::SweepText::headline(*report),
         .chart = sweepChart(*report),
         .footnote = room == Room::Slide ? QString() : app::SweepText::refusals(*report),
         .pick = [dice](double x) { dice->setVariableValue(qRound64(x)); }}};
    if (room == Room::WideWindow) {
        figures.append(
            {{tr("Table")}, {.title = tr("Table"), .table = figures.front().chart.table}});
    }
    return figures;
}

bool SweepPage::isStale() const {
    return controllers_.sweep.isStale();
}

app::Exporter::Maker SweepPage::table(app::TableFormat format) const {
    if (const auto& report = controllers_.sweep.report()) {
        return [report = *report, format](const dice::Control&) {
            return app::Spreadsheet::ofSweep(report, format);
        };
    }
    return {};
}

QWidget* SweepPage::makeAside() const {
    constexpr std::size_t kMostRows = 21;
    auto* figures = new SmallTable;
    figures->setRows(app::SweepText::figures(controllers_.sweep.report().value(), kMostRows), true);
    return figures;
}

void SweepPage::showControls() {
    const app::SweepController& sweep = controllers_.sweep;
    const dice::Scenario& scenario = controllers_.dice.scenario();
    const bool hasName = scenario.usesVariable() || sweep.report();
    ui_->range->setVisible(hasName);
    ui_->sweepHint->setVisible(!hasName);
    ui_->sweepExample->setVisible(!hasName);
    //: As in "n from 1 to 12".
    ui_->fromLabel->setText(tr("%1 from").arg(app::DiceText::variable(scenario.variable.name)));
    ui_->fromBox->display(scenario.variable.from);
    ui_->toBox->display(scenario.variable.to);
    ui_->measure->setLabels({tr("Mean"), tr("Chance of the target")});
    ui_->measure->setCurrent(scenario.targetChosen ? 1 : 0);
    ui_->measure->setVisible(!sweep.report() || !sweep.report().value().sweep->isCondition);
    // What is wrong with a formula at every value stands under its field.
    const auto& error = sweep.error();
    setTextOrHide(ui_->sweepError,
                  error && !controllers_.dice.odds().isStale() ? app::toText(*error) : QString());
    ui_->sweepWork->setState(sweep.progress(), sweep.isStopped());
}

} // namespace alea::gui
