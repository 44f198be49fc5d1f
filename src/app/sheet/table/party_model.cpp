#include "app/sheet/table/party_model.h"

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
        if (column == Chance && row.counts()) {
            return percentText(*row.chance);
        }
        return column == Verdict && row.obstacle ? toText(*row.obstacle) : text(row, column);
    case Qt::EditRole:
        return column == Modifier ? QVariant(row.seat.modifier) : QVariant(row.seat.dice);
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
    case PassedRole:
        return column == Verdict && row.seat.roll
                   ? QVariant(*row.seat.roll && (*row.seat.roll)->outcome.passed())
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
    if (section == Modifier && role != Qt::DisplayRole) {
        const bool names = role == Qt::ToolTipRole || role == Qt::AccessibleTextRole;
        return names ? tr("Own modifier") : QVariant();
    }
    const QStringList titles{tr("Hero"), tr("Chance"), "±", tr("Dice"), tr("Result")};
    return role == Qt::DisplayRole ? titles.value(section) : QVariant();
}

Qt::ItemFlags PartyModel::flags(const QModelIndex& index) const {
    Qt::ItemFlags flags = TableModel::flags(index);
    if (index.isValid()) {
        const PartyRow& row = rowAt(index.row());
        // A modifier that took the sum out of range must stay within reach.
        const bool takesModifier = row.counts() || row.seat.modifier != 0;
        flags.setFlag(Qt::ItemIsEditable, (index.column() == Modifier && takesModifier) ||
                                              (index.column() == Dice && row.takesDice()));
    }
    return flags;
}

bool PartyModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (!index.isValid()) {
        return false;
    }
    const HeroId id = rowAt(index.row()).id;
    const bool edits = role == Qt::EditRole && flags(index).testFlag(Qt::ItemIsEditable);
    if (edits && index.column() == Dice) {
        party_.setDice(id, value.toString().simplified());
    } else if (edits && dsa::kModifierRange.contains(value.toInt())) {
        party_.setOwnModifier(id, value.toInt());
    } else {
        return false;
    }
    return true;
}

void PartyModel::follow() {
    const std::vector<PartyRow>& rows = party_.result().rows;
    change(!std::ranges::equal(rows, rows_, {}, &PartyRow::id, &PartyRow::id),
           [&] { rows_ = rows; });
}

QString PartyModel::text(const PartyRow& row, int column) const {
    switch (column) {
    case Name:
        return QString::fromStdString(row.hero->name);
    case Chance:
        return row.chance ? wholePercentText(*row.chance) : "–";
    case Modifier:
        return row.seat.modifier == 0 ? QString() : signedText(row.seat.modifier);
    case Dice:
        return row.seat.dice;
    default:
        return verdictText(row);
    }
}

QString PartyModel::verdictText(const PartyRow& row) const {
    const auto& roll = row.seat.roll;
    if (!row.counts()) {
        return toText(row.chance.error());
    }
    if (!roll) {
        return row.obstacle ? tr("Cannot try") : QString();
    }
    return *roll ? briefOutcomeText(party_.result().terms, (*roll)->outcome) : tr("Invalid dice");
}

} // namespace alea::app
