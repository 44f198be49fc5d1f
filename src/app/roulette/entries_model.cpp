#include "app/roulette/entries_model.h"

#include "app/common/text.h"
#include "engine/internal/table_writer.h"

namespace alea::app {

EntriesModel::EntriesModel(NamedWheels& wheels) : wheels_(wheels), wheel_(wheels.wheel()) {
    connect(&wheels, &Spinner::changed, this, &EntriesModel::follow);
    follow();
}

std::string EntriesModel::toCsv() const {
    internal::TableWriter table;
    for (const QString& title : {tr("Name"), tr("Weight"), tr("Chance"), tr("Mark")}) {
        table.text(title.toStdString());
    }
    table.endRow();
    for (int row = 0; const roulette::Slice& entry : entries_) {
        const bool isOn = !entry.isMarked();
        table.text(entry.name)
            .whole(entry.weight)
            .chance(isOn ? wheel_.chance(row) : Probability());
        table.text(isOn ? "" : chanceText(row).toStdString()).endRow();
        ++row;
    }
    return table.take();
}

QVariant EntriesModel::cell(const QModelIndex& index, int role) const {
    const roulette::Slice& entry = entries_[static_cast<std::size_t>(index.row())];
    const int column = index.column();
    switch (role) {
    case Qt::DisplayRole:
    case Qt::EditRole:
        return column == Chance
                   ? chanceText(index.row())
                   : QVariantList{QString::fromStdString(entry.name), entry.weight}.value(column);
    case Qt::CheckStateRole: {
        const bool isTicked = column == Name ? !entry.isAbsent : entry.hasWon;
        return column == Name || column == Won ? QVariant(isTicked ? Qt::Checked : Qt::Unchecked)
                                               : QVariant();
    }
    case Qt::ToolTipRole:
        return column == Chance && !entry.isMarked() ? fractionText(wheel_.chance(index.row()))
                                                     : QVariant();
    case Qt::TextAlignmentRole:
        return column == Name ? QVariant() : QVariant(Qt::AlignCenter);
    case kColourRole:
        return entry.colour ? QVariant(*entry.colour) : QVariant();
    default:
        return {};
    }
}

QVariant EntriesModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole) {
        return {};
    }
    //: Heads the ticks of the entries that have won.
    const QString won = tr("Won");
    return QStringList{tr("Name"), tr("Weight"), tr("Chance"), won}.value(section);
}

Qt::ItemFlags EntriesModel::flags(const QModelIndex& index) const {
    return QAbstractTableModel::flags(index)
        .setFlag(Qt::ItemIsEditable, index.column() == Name || index.column() == Weight)
        .setFlag(Qt::ItemIsUserCheckable, index.column() == Name || index.column() == Won);
}

bool EntriesModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (!index.isValid()) {
        return false;
    }
    roulette::Slice entry = entries_[static_cast<std::size_t>(index.row())];
    if (index.column() == Name && role == Qt::CheckStateRole) {
        entry.isAbsent = value.toInt() == Qt::Unchecked;
    } else if (index.column() == Won && role == Qt::CheckStateRole) {
        entry.hasWon = value.toInt() == Qt::Checked;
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
            wheel_ = *roulette::wheelOf(roulette::entriesOf(entries_));
        });
    }
}

QString EntriesModel::chanceText(int row) const {
    const roulette::Slice& entry = entries_[static_cast<std::size_t>(row)];
    if (!entry.isMarked()) {
        return percentText(wheel_.chance(row));
    }
    //: Why an entry is off the wheel.
    return entry.isAbsent ? tr("absent") : tr("has won");
}

} // namespace alea::app
