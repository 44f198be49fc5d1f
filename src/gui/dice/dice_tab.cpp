#include "gui/dice/dice_tab.h"

#include "app/dice/dice_controllers.h"
#include "gui/common/controls/navigation.h"
#include "gui/common/look/roles.h"
#include "gui/dice/export_menu.h"
#include "ui_dice_tab.h"

#include <QKeyEvent>

namespace alea::gui {

DiceTab::DiceTab(app::Context& context, QWidget* parent)
    : Tab(parent), ui_(this), controllers_(std::make_unique<app::DiceControllers>(context)) {
    auto& [dice, contests, roller, saved, sweep, exporter] = *controllers_;
    ui_->inputs->attach(dice, saved);
    ui_->answers->attach(dice, contests);
    ui_->rolled->attach(roller);
    ui_->charts->attach(dice, roller);
    ui_->tables->attach(dice, contests);
    ui_->sweepPage->attach(sweep);
    const auto picture = [this] {
        return controllers_->sweep.isActive() ? ui_->sweepPage->toImage() : ui_->charts->toImage();
    };
    exportMenu_ = new ExportMenu(dice, sweep, exporter, picture, this);

    connect(ui_->inputs, &InputsPanel::rollRequested, this, &DiceTab::roll);
    connect(&dice, &app::DiceController::changed, this, &DiceTab::dimIfStale);
    connect(&dice, &app::DiceController::reportChanged, this, &DiceTab::showTables);
    connectFooter();
    followLanguage(this, &DiceTab::retranslate);
    showSweep(sweep.isActive());
}

DiceTab::~DiceTab() = default;

QList<QAction*> DiceTab::fileActions() const {
    return QList{ui_->inputs->saveAction()} + exportMenu_->fileActions();
}

QList<QAction*> DiceTab::editActions() const {
    return exportMenu_->copyActions();
}

bool DiceTab::isWorking() const {
    return controllers_->isWorking();
}

void DiceTab::keyPressEvent(QKeyEvent* event) {
    switch (event->key()) {
    case Qt::Key_Escape:
        controllers_->stop();
        break;
    case Qt::Key_Return:
    case Qt::Key_Enter:
    case Qt::Key_Space:
        if (auto* button = qobject_cast<QAbstractButton*>(focusWidget())) {
            button->click();
        } else if (!controllers_->sweep.isActive()) {
            roll();
        }
        break;
    default:
        event->ignore();
    }
}

void DiceTab::resizeEvent(QResizeEvent* /*event*/) {
    showTables();
}

void DiceTab::connectFooter() {
    for (Fold* fold : {ui_->statisticsFold, ui_->contestsFold}) {
        connect(fold, &Fold::clicked, this, [this](bool open) {
            tablesChosen_ = true;
            showTables();
            if (open) {
                scrollIntoView(ui_->tables);
            }
        });
    }
    connect(ui_->pages, &SegmentedControl::chosen, this, [this](int page) {
        showSweep(page == 1);
        setFocus();
    });

    app::Exporter* exporter = &controllers_->exporter;
    ui_->exportButton->setMenu(exportMenu_);
    connect(exporter, &app::Exporter::changed, this,
            [this, exporter] { ui_->exportWork->setState(exporter->progress(), false); });
    connect(ui_->exportWork, &WorkBar::stopRequested, exporter, &app::Exporter::stop);
    auto* newsTimer = new QTimer(this);
    newsTimer->setSingleShot(true);
    connect(newsTimer, &QTimer::timeout, ui_->exportNews, &QLabel::clear);
    connect(exportMenu_, &ExportMenu::done, this, [this, newsTimer](const QString& news) {
        constexpr std::chrono::seconds kNewsTime(3);
        ui_->exportNews->setText(news);
        newsTimer->start(kNewsTime);
    });
}

void DiceTab::showSweep(bool shown) {
    controllers_->sweep.setActive(shown);
    ui_->pages->setCurrent(shown ? 1 : 0);
    (shown ? ui_->oddsPage : ui_->sweepPage)->hide();
    (shown ? ui_->sweepPage : ui_->oddsPage)->show();
    ui_->inputs->saveAction()->setEnabled(!shown);
    forwardFocus(this, shown ? static_cast<QWidget*>(ui_->sweepPage) : ui_->inputs);
    showTables();
}

void DiceTab::showTables() {
    constexpr int kLinesForTables = 52;
    const auto& report = controllers_->dice.report();
    const bool onOdds = !controllers_->sweep.isActive();
    const bool compares = report && report->isComparison();
    if (!tablesChosen_) {
        // The window's height, since the tab's own grows with what is open.
        const bool open =
            compares && window()->height() >= kLinesForTables * fontMetrics().height();
        ui_->statisticsFold->setChecked(open);
        ui_->contestsFold->setChecked(open);
    }
    ui_->statisticsFold->setVisible(onOdds);
    ui_->contestsFold->setVisible(onOdds && compares);
    ui_->tables->showTables(onOdds && report && ui_->statisticsFold->isChecked(),
                            onOdds && compares && ui_->contestsFold->isChecked());
}

void DiceTab::dimIfStale() {
    for (QWidget* result : QWidgetList{ui_->answers, ui_->rolled, ui_->charts, ui_->tables}) {
        setDimmed(result, controllers_->dice.isStale());
    }
}

void DiceTab::roll() {
    controllers_->roller.roll(ui_->inputs->currentFormula());
}

void DiceTab::retranslate() {
    //: The two pages of the Dice tab. A sweep is a table of chances while one number varies.
    ui_->pages->setLabels({tr("Odds"), tr("Sweep")});
}

} // namespace alea::gui
