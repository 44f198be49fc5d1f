#pragma once

#include "gui/common/controls/data_table.h"
#include "gui/common/look/when_changed.h"

#include <QWidget>

namespace alea::app {
class Contests;
class DiceController;
} // namespace alea::app

namespace alea::gui {

/// The tables of the formulas' statistics and of who beats whom, side by side if there is room.
class StatisticsPanel : public QWidget {
    Q_OBJECT

public:
    explicit StatisticsPanel(QWidget* parent = nullptr);

    void attach(const app::DiceController& dice, const app::Contests& contests);
    void showTables(bool statistics, bool contests);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void refresh();
    [[nodiscard]] DataTable statisticsTable() const;
    [[nodiscard]] DataTable contestsTable() const;

    Form<class Ui_StatisticsPanel> ui_;
    const app::DiceController* dice_ = nullptr;
    const app::Contests* contests_ = nullptr;
    DataTableModel statisticsModel_;
    DataTableModel contestsModel_;
};

} // namespace alea::gui
