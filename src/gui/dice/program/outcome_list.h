#pragma once

#include "app/dice/program/program_plot.h"
#include "gui/common/controls/data_table.h"

#include <QTableView>

namespace alea::gui {

/// A row for each outcome of a program's only output, with its three chances.
class OutcomeList : public QTableView {
    Q_OBJECT

public:
    explicit OutcomeList(QWidget* parent = nullptr);

    /// It is empty for a plot of several outputs.
    void showOutcomes(const app::SharedProgramPlot& plot);

private:
    DataTableModel model_;
};

} // namespace alea::gui
