#include "app/roulette/entries_model.h"

#include "app/common/text.h"

namespace alea::app {

EntriesModel::EntriesModel(NamedWheels& wheels)
    : wheels_(wheels), entries_(wheels.entries()), wheel_(wheels.wheel()) {
    connect(&wheels, &Spinner::changed, this, &EntriesModel::follow);
}

QVariant EntriesModel::cell(const QModelIndex& index, int role) const {
    const roulette::Entry& entry = entries_[static_cast<std::size_t>(index.row())];
    if (role == Qt::DisplayRole || role == Qt::EditRole) {
        if (index.column() == Name) {
            return QString::fromStdString(entry.name);
        }
        return index.column() == Weight ? QVariant(entry.weight) : chanceText(index.row());
    }
    if (index.column() == Name) {
        const Qt::CheckState onWheel = entry.removed ? Qt::Unchecked : Qt::Checked;
        return role == Qt::CheckStateRole ? QVariant(onWheel) : QVariant();
    }
    if (role == Qt::ToolTipRole && index.column() == Chance) {
        return oneInText(wheel_.chance(index.row()));
    }
    return role == Qt::TextAlignmentRole ? QVariant(Qt::AlignCenter) : QVariant();
}

QVariant EntriesModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole) {
        return {};
    }
    return QStringList{tr("Name"), tr("Weight"), tr("Chance")}.value(section);
}

Qt::ItemFlags EntriesModel::flags(const QModelIndex& index) const {
    return QAbstractTableModel::flags(index)
        .setFlag(Qt::ItemIsEditable, index.column() == Name || index.column() == Weight)
        .setFlag(Qt::ItemIsUserCheckable, index.column() == Name);
}

bool EntriesModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (!index.isValid()) {
        return false;
    }
    roulette::Entry entry = entries_[static_cast<std::size_t>(index.row())];
    if (index.column() == Name && role == Qt::CheckStateRole) {
        entry.removed = value.toInt() == Qt::Unchecked;
    } else if (index.column() == Name && role == Qt::EditRole) {
        entry.name = value.toString().simplified().toStdString();
    } else if (index.column() == Weight && role == Qt::EditRole) {
        entry.weight = value.toInt();
    } else {
        return false;
    }
    const auto set = wheels_.setEntry(index.row(), entry);
    if (!set) {
        emit refused(set.error());
    }
    return set.has_value();
}

void EntriesModel::follow() {
    if (wheels_.entries() != entries_) {
        change(wheels_.entries().size() != entries_.size(), [this] {
            entries_ = wheels_.entries();
            wheel_ = wheels_.wheel();
        });
    }
}

QString EntriesModel::chanceText(int row) const {
    if (entries_[static_cast<std::size_t>(row)].removed) {
        //: An entry that is off the wheel for now.
        return tr("removed");
    }
    const Probability chance = wheel_.chance(row);
    return QString("%1  (%2)").arg(percentText(chance), fractionText(chance));
}

} // namespace alea::app
