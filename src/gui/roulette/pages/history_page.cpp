#include "gui/roulette/pages/history_page.h"

#include "app/roulette/wheel_tables.h"
#include "gui/common/controls/dialogs.h"
#include "gui/common/controls/file_export.h"
#include "ui_history_page.h"

#include <QHeaderView>

namespace alea::gui {

HistoryPage::HistoryPage(app::NamedWheels& wheels) : wheels_(wheels), ui_(this) {
    styleTable(ui_->history);
    ui_->history->setModel(&history_);
    connect(ui_->clearHistory, &QPushButton::clicked, this, [this] {
        if (confirm(this, tr("Forget all the winners of this wheel?"), ui_->clearHistory->text())) {
            wheels_.clearHistory();
        }
    });
    connect(ui_->exportHistory, &QPushButton::clicked, this, [this] {
        const roulette::OwnWheel& wheel = wheels_.current();
        ui_->problem->check(
            FileExport::table(this, tr("Winners of %1").arg(QString::fromStdString(wheel.title)),
                              app::WheelTables::historyCsv(wheel.history)));
    });
    connect(&wheels, &app::Spinner::changed, this, &HistoryPage::refresh);
    followLanguage(this, &HistoryPage::refresh);
}

void HistoryPage::refresh() {
    const std::vector<roulette::Win>& wins = wheels_.current().history;
    const auto newestFirst = [wins](int row, int column) {
        const std::size_t number = wins.size() - static_cast<std::size_t>(row);
        const roulette::Win& win = wins[number - 1];
        return column == 2   ? app::WheelTables::timeText(win)
               : column == 1 ? QString::fromStdString(win.name)
                             : QString::number(number);
    };
    history_.setTable(
        {app::WheelTables::historyHeaders(), static_cast<int>(wins.size()), newestFirst});
    QHeaderView* header = ui_->history->horizontalHeader();
    header->resizeSection(0, 3 * fontMetrics().height());
    header->setSectionResizeMode(1, QHeaderView::Stretch);
    header->resizeSection(2, 9 * fontMetrics().height());
    ui_->history->setVisible(!wins.empty());
    ui_->promise->setVisible(wins.empty());
    ui_->exportHistory->setEnabled(!wins.empty());
    ui_->clearHistory->setEnabled(!wins.empty());
}

} // namespace alea::gui
