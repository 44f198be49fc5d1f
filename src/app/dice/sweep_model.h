#pragma once

#include "app/common/table_model.h"
#include "engine/internal/dice/sweep.h"

namespace alea::app {

/// A sweep as a table: a row for each value, with its mean and then the chance of each target.
class SweepModel : public TableModel {
    Q_OBJECT

public:
    /// A cell's chance from 0 to 1, to shade it by. A mean has none.
    static constexpr int kShareRole = Qt::UserRole;

    using TableModel::TableModel;

    void setSweep(std::shared_ptr<const dice::Sweep> sweep);

    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation,
                                      int role) const override;

private:
    [[nodiscard]] int rows() const override;
    [[nodiscard]] int columns() const override;
    [[nodiscard]] QVariant cell(const QModelIndex& index, int role) const override;

    std::shared_ptr<const dice::Sweep> sweep_;
};

} // namespace alea::app
