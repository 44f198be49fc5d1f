#pragma once

#include "app/sheet/party_controller.h"

#include <QAbstractTableModel>

namespace alea::app {

/// The party's rows as a table, which hands edits to the controller.
class PartyModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { Name, Chance, Modifier, Dice, Verdict, ColumnCount };

    explicit PartyModel(PartyController& party, QObject* parent = nullptr);

    void retranslate();

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation,
                                      int role) const override;
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

private:
    void follow();
    [[nodiscard]] const PartyRow& rowAt(int row) const;
    [[nodiscard]] QString text(const PartyRow& row, int column) const;
    [[nodiscard]] QString verdictText(const PartyRow& row) const;

    PartyController& party_;
    std::vector<PartyRow> rows_;
};

} // namespace alea::app
