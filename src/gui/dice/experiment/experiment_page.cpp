#include "gui/dice/experiment/experiment_page.h"

#include "app/common/motion.h"
#include "app/dice/dice_controllers.h"
#include "app/dice/experiment/experiment_text.h"
#include "gui/common/look/roles.h"
#include "gui/dice/experiment/experiment_charts.h"
#include "ui_experiment_page.h"

namespace alea::gui {

ExperimentPage::ExperimentPage(app::DiceControllers& controllers, QWidget* parent)
    : PagePanel(parent), controllers_(controllers), ui_(this) {
    using Controller = app::ExperimentController;
    connect(ui_->rollOnce, &QPushButton::clicked, this, &ExperimentPage::act);
    for (const auto& [button, count] : batchButtons()) {
        connect(button, &QAbstractButton::clicked, this, [this, count] { roll(count); });
    }
    connect(ui_->startAgain, &QPushButton::clicked, &controllers.experiment,
            &Controller::startAgain);
    connect(ui_->rolling, &WorkBar::stopRequested, &controllers.experiment, &Controller::stop);
    connect(&controllers.experiment, &Controller::changed, this, &PagePanel::changed);
    followLanguage(this, &ExperimentPage::retranslate);
}

QList<Figure> ExperimentPage::refresh(Room /*room*/) {
    using app::ExperimentText;
    const app::ExperimentController& experiment = controllers_.experiment;
    const auto& trial = experiment.trial();
    const auto& refusal = experiment.refusal();
    setTextOrHide(ui_->experimentProblem, refusal ? app::toText(*refusal) : QString());
    ui_->rolling->setState(experiment.progress(), false);
    const bool hasRolls = trial && trial->experiment;
    hasRolls ? ui_->experimentTray->setRoll(*trial->answer.odds, trial->experiment.value().last())
             : ui_->experimentTray->clear();
    ui_->due->setRows(ExperimentText::dueTable(trial ? trial->tally : dice::Tally()), true);
    setTextOrHide(ui_->series, trial ? ExperimentText::series(*trial) : QString());
    if (!trial) {
        return {{}, {}};
    }
    app::DiceController* dice = &controllers_.dice;
    return {{.headline = ExperimentText::histogramHeadline(*trial, dice->count() > 1),
             .chart = ExperimentCharts::histogram(trial),
             .pick =
                 [dice, trial](double x) {
                     dice->setTargetOf(
                         trial->answer.index,
                         trial->answer.odds->distribution.outcomes()[trial->placeAt(x)]);
                 }},
            {ExperimentText::courseHeadline(), ExperimentCharts::course(trial)}};
}

bool ExperimentPage::isStale() const {
    return controllers_.dice.odds().isStale();
}

app::Exporter::Maker ExperimentPage::table(app::TableFormat format) const {
    if (const auto& trial = controllers_.experiment.trial()) {
        return [trial, format](const dice::Control&) {
            return app::Spreadsheet::ofTrial(*trial, format);
        };
    }
    return {};
}

QWidget* ExperimentPage::makeAside() const {
    auto* due = new SmallTable;
    due->setRows(app::ExperimentText::dueTable(controllers_.experiment.trial()->tally), true);
    return due;
}

void ExperimentPage::roll(int count) {
    controllers_.experiment.roll(count);
    if (count == 1 && app::hasMotion(controllers_.settings) && !isStale()) {
        ui_->experimentTray->tumble();
    }
}

QList<std::pair<QAbstractButton*, int>> ExperimentPage::batchButtons() const {
    return {{ui_->rollTen, 10}, {ui_->rollThousand, 1'000}, {ui_->rollMillion, 1'000'000}};
}

void ExperimentPage::retranslate() {
    for (const auto& [button, count] : batchButtons()) {
        button->setText(app::countText(count));
        button->setToolTip(tr("Roll %1 times").arg(app::countText(count)));
        button->setAccessibleName(button->toolTip());
    }
}

} // namespace alea::gui
