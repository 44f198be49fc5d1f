#pragma once

#include "app/common/table_model.h"
#include "app/roulette/named_wheels.h"

namespace alea::app {

/// The entries of the wheel in use. A name's check box tells whether it is present.
class EntriesModel : public TableModel {
    Q_OBJECT

public:
    enum Column { Name, Weight, Chance, Won, Columns };

    explicit EntriesModel(NamedWheels& wheels);

    /// The entry's own colour as 0xRRGGBB, for a view that paints it.
    static constexpr int kColourRole = Qt::UserRole;

    [[nodiscard]] std::string toCsv() const;

    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation,
                                      int role) const override;
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

signals:
    void refused(const alea::Message& reason);

private:
    [[nodiscard]] int rows() const override { return wheel_.size(); }
    [[nodiscard]] int columns() const override { return Columns; }
    [[nodiscard]] QVariant cell(const QModelIndex& index, int role) const override;
    void follow();
    [[nodiscard]] QString chanceText(int row) const;

    NamedWheels& wheels_;
    /// Copies, since views must hear of a change in the number of rows before it happens.
    roulette::Slices entries_;
    roulette::Wheel wheel_;
};

} // namespace alea::app
