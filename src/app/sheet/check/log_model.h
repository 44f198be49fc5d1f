#pragma once

#include "engine/hero/log_entry.h"

#include <QAbstractListModel>

namespace alea::app {

/// A hero's log as lines of text, the latest first.
class LogModel : public QAbstractListModel {
    Q_OBJECT

public:
    using QAbstractListModel::QAbstractListModel;

    void setLog(const std::vector<hero::LogEntry>& log);
    /// A row's place in the log.
    [[nodiscard]] std::size_t entryAt(int row) const;

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;

private:
    std::vector<hero::LogEntry> log_;
};

} // namespace alea::app
