#pragma once

#include "app/common/table_model.h"

#include <QStringList>

#include <functional>

class QTableView;

namespace alea::gui {

/// A read-only table whose cells are made when they are looked at, so it may be very long.
struct DataTable {
    QStringList headers;
    int rows = 0;
    std::function<QString(int row, int column)> cell = {};
    /// From 0 to 1: how deeply a cell is tinted.
    std::function<double(int row, int column)> shade = {};
    /// Its cells are cheaper to compare than to paint again.
    bool isSmall = false;
};

class DataTableModel : public app::TableModel {
    Q_OBJECT

public:
    using TableModel::TableModel;

    void setTable(DataTable table);

    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation,
                                      int role) const override;

private:
    [[nodiscard]] int rows() const override { return table_.rows; }
    [[nodiscard]] int columns() const override { return static_cast<int>(table_.headers.size()); }
    [[nodiscard]] QVariant cell(const QModelIndex& index, int role) const override;

    DataTable table_;
};

/// The look of all tables: whole rows, no grid, rows that follow the text size, and Tab moves on.
void styleTable(QTableView* view);

} // namespace alea::gui
