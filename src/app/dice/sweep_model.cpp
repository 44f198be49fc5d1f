#include "app/dice/sweep_model.h"

#include "app/common/text.h"
#include "app/dice/dice_text.h"

namespace alea::app {

void SweepModel::setSweep(std::shared_ptr<const dice::Sweep> sweep) {
    if (sweep != sweep_) {
        change(true, [&] { sweep_ = std::move(sweep); });
    }
}

int SweepModel::rows() const {
    return sweep_ ? static_cast<int>(sweep_->rows.size()) : 0;
}

int SweepModel::columns() const {
    return sweep_ ? static_cast<int>(sweep_->targets.size()) + 1 : 0;
}

QVariant SweepModel::cell(const QModelIndex& index, int role) const {
    if (role == Qt::TextAlignmentRole) {
        return Qt::AlignCenter;
    }
    const dice::Sweep::Row& row = sweep_->rows.at(static_cast<std::size_t>(index.row()));
    if (index.column() == 0) {
        return role == Qt::DisplayRole ? decimalText(row.mean) : QVariant();
    }
    const Probability& chance = row.chances.at(static_cast<std::size_t>(index.column() - 1));
    switch (role) {
    case Qt::DisplayRole:
        return percentText(chance);
    case Qt::ToolTipRole:
        return DiceText::odds(chance);
    case kShareRole:
        return chance.toDouble();
    default:
        return {};
    }
}

QVariant SweepModel::headerData(int section, Qt::Orientation orientation, int role) const {
    const int sections = orientation == Qt::Vertical ? rowCount() : columnCount();
    if (role != Qt::DisplayRole || section < 0 || section >= sections) {
        return {};
    }
    const auto place = static_cast<std::size_t>(section);
    if (orientation == Qt::Vertical) {
        return QString(" %1 = %2 ")
            .arg(QString::fromStdString(sweep_->parameter), countText(sweep_->rows[place].value));
    }
    if (section == 0) {
        return tr("Mean");
    }
    // In the order of Comparison.
    const QChar sign = QStringView(u"=≥≤")[static_cast<int>(sweep_->comparison)];
    return QString("%1 %2").arg(sign, countText(sweep_->targets[place - 1]));
}

} // namespace alea::app
