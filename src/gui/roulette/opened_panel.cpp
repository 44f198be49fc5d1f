#include "gui/roulette/opened_panel.h"

#include "engine/roulette/game_wheel.h"
#include "gui/common/controls/file_export.h"
#include "gui/common/controls/navigation.h"
#include "gui/roulette/number_delegate.h"
#include "gui/roulette/trial_charts.h"
#include "ui_opened_panel.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QMenu>

namespace alea::gui {

OpenedPanel::OpenedPanel(app::OpenedWheel& opened) : opened_(opened), ui_(this) {
    forwardFocus(this, ui_->back);
    for (const int draws : {1'000, 10'000, 100'000, 1'000'000, 10'000'000}) {
        ui_->draws->addItem({}, draws);
    }
    styleTable(ui_->weights);
    ui_->weights->setModel(&opened_);
    ui_->weights->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    editAsNumbers(ui_->weights, app::OpenedWheel::Weight, roulette::kGameWeights);
    makeExportMenu();

    connect(ui_->back, &QPushButton::clicked, this, &OpenedPanel::closeRequested);
    connect(ui_->drawAgain, &QPushButton::clicked, this, &OpenedPanel::drawAgain);
    connect(ui_->draws, &QComboBox::currentIndexChanged, this, &OpenedPanel::drawAgain);
    connect(&opened_, &app::OpenedWheel::trialChanged, this, [this] {
        ui_->exportMenu->setEnabled(opened_.trial() && !opened_.isDrawing());
        if (opened_.isDrawing()) {
            ui_->problem->withdraw();
        } else {
            showCharts();
        }
    });
    connect(&opened_, &app::OpenedWheel::refused, this,
            [this](const Message& reason) { ui_->problem->report(reason); });
    connect(ui_->weights->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            &OpenedPanel::showCharts);
    connect(ui_->frequencies, &ChartView::clicked, this, [this](double number) {
        ui_->weights->setCurrentIndex(opened_.index(qRound(number), app::OpenedWheel::Weight));
    });
    whenLooksChange(this, [this] { showCharts(); });
    followLanguage(this, &OpenedPanel::retranslate);
    drawAgain();
}

void OpenedPanel::editFirstWeight() {
    const QModelIndex first = opened_.index(0, app::OpenedWheel::Weight);
    ui_->weights->setFocus();
    ui_->weights->setCurrentIndex(first);
    ui_->weights->edit(first);
}

void OpenedPanel::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape) {
        emit closeRequested();
    } else {
        event->ignore();
    }
}

void OpenedPanel::makeExportMenu() {
    auto* menu = new QMenu(this);
    menu->addActions({ui_->csvAction, ui_->pngAction});
    ui_->exportMenu->setMenu(menu);
    connect(ui_->csvAction, &QAction::triggered, this, [this] {
        ui_->problem->check(FileExport::table(this, tr("Opened wheel"), opened_.toCsv()));
    });
    connect(ui_->pngAction, &QAction::triggered, this, [this] {
        ui_->problem->check(
            FileExport::picture(this, tr("Opened wheel"), ui_->results->grab().toImage()));
    });
}

void OpenedPanel::fitTable() {
    constexpr int kRowsInSight = 10;
    QTableView* table = ui_->weights;
    const auto heightFor = [&](int rows) {
        return table->horizontalHeader()->sizeHint().height() + 2 * table->frameWidth() +
               rows * table->rowHeight(0);
    };
    table->setMinimumHeight(heightFor(std::min(opened_.rowCount(), kRowsInSight)));
    table->setMaximumHeight(heightFor(opened_.rowCount()));
}

void OpenedPanel::retranslate() {
    for (int index = 0; index < ui_->draws->count(); ++index) {
        ui_->draws->setItemText(index, app::countText(ui_->draws->itemData(index).toInt()));
    }
    showCharts();
}

void OpenedPanel::drawAgain() {
    opened_.draw(ui_->draws->currentData().toInt());
}

void OpenedPanel::showCharts() {
    fitTable();
    const auto& trial = opened_.trial();
    if (!trial) {
        return;
    }
    const std::vector<int>& weights = trial->wheel.weights();
    const QModelIndex chosen = ui_->weights->currentIndex();
    const auto heaviest = static_cast<int>(std::ranges::max_element(weights) - weights.begin());
    ui_->frequencies->setChart(TrialCharts::frequencies(*trial, opened_.seen()));
    ui_->convergence->setChart(
        TrialCharts::convergence(*trial, chosen.isValid() ? chosen.row() : heaviest));
}

} // namespace alea::gui
