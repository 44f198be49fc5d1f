#pragma once

#include "app/common/table_model.h"
#include "app/sheet/table/party_controller.h"

namespace alea::app {

/// The party's rows as a table, which hands edits to the controller.
class PartyModel : public TableModel {
    Q_OBJECT

public:
    enum Column { Name, Chance, Modifier, Dice, Verdict, ColumnCount };

    explicit PartyModel(PartyController& party, QObject* parent = nullptr);

    void retranslate();

    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation,
                                      int role) const override;
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

private:
    [[nodiscard]] int rows() const override { return static_cast<int>(rows_.size()); }
    [[nodiscard]] int columns() const override { return ColumnCount; }
    [[nodiscard]] QVariant cell(const QModelIndex& index, int role) const override;
    void follow();
    [[nodiscard]] const PartyRow& rowAt(int row) const;
    [[nodiscard]] QString text(const PartyRow& row, int column) const;
    [[nodiscard]] QString verdictText(const PartyRow& row) const;

    PartyController& party_;
    std::vector<PartyRow> rows_;
};

} // namespace alea::app
