#pragma once

#include <QAbstractTableModel>

namespace alea::app {

/// What all flat tables have in common. A subclass gives its size and its cells.
class TableModel : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const final {
        return parent.isValid() ? 0 : rows();
    }
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const final {
        return parent.isValid() ? 0 : columns();
    }
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const final {
        return index.isValid() ? cell(index, role) : QVariant();
    }

protected:
    /// Calls `apply` and tells the views, which keep their place unless it `reshapes` the table.
    template <typename Apply>
    void change(bool reshapes, const Apply& apply) {
        if (reshapes) {
            beginResetModel();
        }
        apply();
        if (reshapes) {
            endResetModel();
        } else if (rows() > 0 && columns() > 0) {
            emit dataChanged(index(0, 0), index(rows() - 1, columns() - 1));
        }
    }

private:
    [[nodiscard]] virtual int rows() const = 0;
    [[nodiscard]] virtual int columns() const = 0;
    [[nodiscard]] virtual QVariant cell(const QModelIndex& index, int role) const = 0;
};

} // namespace alea::app
