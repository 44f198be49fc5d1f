#pragma once

#include "engine/internal/dice/sweep.h"

#include <QAbstractTableModel>

namespace alea::app {

/// A sweep as a table: a row for each value, with its mean and then the chance of each target.
class SweepModel : public QAbstractTableModel {
    Q_OBJECT

public:
    /// A cell's chance from 0 to 1, to shade it by. A mean has none.
    static constexpr int kShareRole = Qt::UserRole;

    using QAbstractTableModel::QAbstractTableModel;

    void setSweep(std::shared_ptr<const dice::Sweep> sweep);

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation,
                                      int role) const override;

private:
    std::shared_ptr<const dice::Sweep> sweep_;
};

} // namespace alea::app
