#pragma once

#include "app/common/table_model.h"
#include "app/sheet/log/log_text.h"
#include "app/sheet/play/play_controller.h"

namespace alea::app {

/// The checks and events of one hero or of several, the latest first.
class LogModel : public TableModel {
    Q_OBJECT

public:
    enum Column { Time, Who, What, Dice, Outcome, ColumnCount };

    using TableModel::TableModel;

    void setHeroes(const HeroLibrary& library, const std::vector<HeroId>& ids);
    [[nodiscard]] LogPlace placeAt(int row) const;
    /// The oldest first, for the clipboard.
    [[nodiscard]] QString wholeText() const;

    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation,
                                      int role) const override;

private:
    struct Row {
        hero::Moment moment;
        /// A place in heroes_.
        std::size_t hero;
        bool isEvent;
        std::size_t index;
    };

    [[nodiscard]] int rows() const override { return static_cast<int>(rows_.size()); }
    [[nodiscard]] int columns() const override { return ColumnCount; }
    [[nodiscard]] QVariant cell(const QModelIndex& index, int role) const override;
    [[nodiscard]] LogLine lineOf(const Row& row) const;
    [[nodiscard]] QString nameOf(const Row& row) const;

    std::vector<std::pair<HeroId, HeroState>> heroes_;
    std::vector<Row> rows_;
};

} // namespace alea::app
