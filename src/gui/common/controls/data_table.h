#pragma once

#include <QAbstractTableModel>
#include <QStringList>

#include <functional>

class QTableView;

namespace alea::gui {

/// A read-only table whose cells are made when they are looked at, so it may be very long.
struct DataTable {
    QStringList headers;
    int rows = 0;
    std::function<QString(int row, int column)> cell = {};
};

class DataTableModel : public QAbstractTableModel {
    Q_OBJECT

public:
    using QAbstractTableModel::QAbstractTableModel;

    void setTable(DataTable table);

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation,
                                      int role) const override;

private:
    DataTable table_;
};

/// The look of all tables: whole rows, no grid, rows that follow the text size, and Tab moves on.
void styleTable(QTableView* view);

} // namespace alea::gui
