#include "app/sheet/check/log_model.h"

#include "app/sheet/check/log_text.h"

namespace alea::app {

void LogModel::setLog(const std::vector<hero::LogEntry>& log) {
    if (log != log_) {
        beginResetModel();
        log_ = log;
        endResetModel();
    }
}

std::size_t LogModel::entryAt(int row) const {
    return log_.size() - 1 - static_cast<std::size_t>(row);
}

int LogModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(log_.size());
}

QVariant LogModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid() || role != Qt::DisplayRole) {
        return {};
    }
    return logText(log_[entryAt(index.row())]);
}

} // namespace alea::app
