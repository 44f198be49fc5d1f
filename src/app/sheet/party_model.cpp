#include "app/sheet/party_model.h"

#include "app/sheet/hero_text.h"
#include "app/sheet/item_roles.h"

#include <algorithm>

namespace alea::app {

PartyModel::PartyModel(PartyController& party, QObject* parent)
    : TableModel(parent), party_(party), rows_(party.result().rows) {
    connect(&party, &PartyController::changed, this, &PartyModel::follow);
}

void PartyModel::retranslate() {
    follow();
    emit headerDataChanged(Qt::Horizontal, 0, ColumnCount - 1);
}

const PartyRow& PartyModel::rowAt(int row) const {
    return rows_.at(static_cast<std::size_t>(row));
}

QVariant PartyModel::cell(const QModelIndex& index, int role) const {
    const PartyRow& row = rowAt(index.row());
    const int column = index.column();
    switch (role) {
    case Qt::DisplayRole:
        return text(row, column);
    case Qt::ToolTipRole:
        return column == Verdict && row.obstacle ? toText(*row.obstacle) : text(row, column);
    case Qt::EditRole:
        return column == Modifier ? QVariant(row.seat.modifier) : QVariant(row.seat.dice);
    case Qt::CheckStateRole:
        return column == Name ? QVariant(row.seat.present ? Qt::Checked : Qt::Unchecked)
                              : QVariant();
    case Qt::TextAlignmentRole:
        return column == Modifier || column == Dice ? QVariant(Qt::AlignCenter) : QVariant();
    case MutedRole:
        return !row.counts();
    case FieldRole:
        return flags(index).testFlag(Qt::ItemIsEditable);
    case MinimumRole:
        return dsa::kModifierRange.min;
    case MaximumRole:
        return dsa::kModifierRange.max;
    case ShareRole:
        return column == Chance && row.counts() ? row.chance->toDouble() : QVariant();
    case PassedRole:
        return column == Verdict && row.roll ? QVariant(*row.roll && (*row.roll)->outcome.passed())
                                             : QVariant();
    default:
        return {};
    }
}

QVariant PartyModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal) {
        return {};
    }
    if (role == Qt::TextAlignmentRole) {
        return section == Modifier || section == Dice ? QVariant(Qt::AlignCenter)
                                                      : QVariant(Qt::AlignLeft | Qt::AlignVCenter);
    }
    const QStringList titles{tr("Hero"), tr("Chance"), tr("Own modifier"), tr("Dice"),
                             tr("Result")};
    return role == Qt::DisplayRole ? titles.value(section) : QVariant();
}

Qt::ItemFlags PartyModel::flags(const QModelIndex& index) const {
    Qt::ItemFlags flags = TableModel::flags(index);
    if (index.isValid()) {
        const PartyRow& row = rowAt(index.row());
        // A modifier that took the sum out of range must stay within reach.
        const bool takesModifier = row.counts() || row.seat.modifier != 0;
        flags.setFlag(Qt::ItemIsUserCheckable, index.column() == Name);
        flags.setFlag(Qt::ItemIsEditable, (index.column() == Modifier && takesModifier) ||
                                              (index.column() == Dice && row.takesDice()));
    }
    return flags;
}

bool PartyModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (!index.isValid()) {
        return false;
    }
    PartyRow row = rowAt(index.row());
    const bool edits = role == Qt::EditRole && flags(index).testFlag(Qt::ItemIsEditable);
    if (role == Qt::CheckStateRole && index.column() == Name) {
        row.seat.present = value.toInt() == Qt::Checked;
    } else if (edits && index.column() == Dice) {
        row.seat.dice = value.toString().simplified();
    } else if (edits && dsa::kModifierRange.contains(value.toInt())) {
        row.seat.modifier = value.toInt();
    } else {
        return false;
    }
    party_.setSeat(row.id, row.seat);
    return true;
}

void PartyModel::follow() {
    const std::vector<PartyRow>& rows = party_.result().rows;
    if (!std::ranges::is_permutation(rows, rows_, {}, &PartyRow::id, &PartyRow::id)) {
        beginResetModel();
        rows_ = rows;
        endResetModel();
        return;
    }
    // The same heroes, perhaps in a new ranking: the cursor stays with its hero.
    emit layoutAboutToBeChanged();
    const std::vector<PartyRow> old = std::exchange(rows_, rows);
    for (const QModelIndex& from : persistentIndexList()) {
        const auto to =
            std::ranges::find(rows_, old[static_cast<std::size_t>(from.row())].id, &PartyRow::id);
        changePersistentIndex(from, index(static_cast<int>(to - rows_.begin()), from.column()));
    }
    emit layoutChanged();
}

QString PartyModel::text(const PartyRow& row, int column) const {
    switch (column) {
    case Name:
        return QString::fromStdString(row.hero->name);
    case Chance:
        if (!row.seat.present) {
            return tr("absent");
        }
        return row.chance ? percentText(*row.chance) : toText(row.chance.error());
    case Modifier:
        return row.seat.modifier == 0 ? QString()
                                      : modifierText(row.hero->rules, row.seat.modifier);
    case Dice:
        return row.takesDice() ? row.seat.dice : QString();
    default:
        return verdictText(row);
    }
}

QString PartyModel::verdictText(const PartyRow& row) const {
    if (!row.roll) {
        return row.obstacle ? tr("Cannot try") : QString();
    }
    if (!*row.roll) {
        return tr("Invalid dice");
    }
    const bool isTalent = std::holds_alternative<std::string>(party_.result().subject);
    return outcomeText(row.hero->rules, (*row.roll)->outcome, isTalent);
}

} // namespace alea::app
