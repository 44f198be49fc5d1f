#include "app/sheet/talent_model.h"

#include "app/sheet/hero_text.h"
#include "app/sheet/item_roles.h"
#include "engine/internal/dsa/edition.h"

#include <algorithm>

namespace alea::app {
namespace {

/// Sorts by a key that is worked out once for each item.
template <typename Item, typename KeyOf>
void sortByKey(std::vector<Item>& items, Qt::SortOrder order, const KeyOf& keyOf) {
    std::vector<std::pair<std::invoke_result_t<KeyOf, const Item&>, Item>> keyed;
    keyed.reserve(items.size());
    for (const Item& item : items) {
        keyed.emplace_back(keyOf(item), item);
    }
    std::ranges::stable_sort(keyed, [order](const auto& a, const auto& b) {
        return order == Qt::AscendingOrder ? a.first < b.first : b.first < a.first;
    });
    std::ranges::transform(keyed, items.begin(), [](const auto& each) { return each.second; });
}

} // namespace

void TalentModel::setHero(HeroState hero) {
    if (hero != hero_) {
        chances_.clear();
        hero_ = std::move(hero);
        arrange();
        emit headerDataChanged(Qt::Horizontal, Value, Value);
    }
}

void TalentModel::setSituation(const hero::Situation& situation) {
    if (situation == situation_) {
        return;
    }
    situation_ = situation;
    chances_.clear();
    if (!rows_.empty()) {
        emit dataChanged(index(0, Chance), index(rowCount() - 1, Chance));
    }
}

void TalentModel::setSearch(const QString& query) {
    search_ = hero::TalentSearch(query.toStdString());
    arrange();
}

void TalentModel::sort(int column, Qt::SortOrder order) {
    sortColumn_ = column;
    sortOrder_ = order;
    arrange();
}

void TalentModel::retranslate() {
    arrange();
    emit headerDataChanged(Qt::Horizontal, 0, ColumnCount - 1);
}

const hero::Talent* TalentModel::talentAt(int row) const {
    if (row < 0 || row >= rowCount()) {
        return nullptr;
    }
    const auto talent = rows_[static_cast<std::size_t>(row)].talent;
    // Between setHero() and the reset, a row may point past the new hero's talents.
    return talent && *talent < hero_->talents.size() ? &hero_->talents[*talent] : nullptr;
}

int TalentModel::rowOf(std::string_view talentId) const {
    for (int row = 0; row < rowCount(); ++row) {
        if (const hero::Talent* talent = talentAt(row);
            talent != nullptr && talent->id == talentId) {
            return row;
        }
    }
    return -1;
}

int TalentModel::bestRow() const {
    const auto best = std::ranges::max_element(rows_, {}, [](const Row& row) {
        return std::tuple(row.talent.has_value(), row.group != Group::Combat, row.match);
    });
    return best == rows_.end() ? -1 : static_cast<int>(best - rows_.begin());
}

QVariant TalentModel::cell(const QModelIndex& index, int role) const {
    const Row& row = rows_[static_cast<std::size_t>(index.row())];
    const hero::Talent* talent = talentAt(index.row());
    const int column = index.column();
    if (role == HeadingRole) {
        return talent == nullptr;
    }
    if (talent == nullptr) {
        return role == Qt::DisplayRole && column == Name ? title(row.group) : QVariant();
    }
    switch (role) {
    case Qt::DisplayRole:
        return text(*row.talent, column);
    case Qt::ToolTipRole:
        return tip(*row.talent, column);
    case Qt::AccessibleTextRole:
        return column == Favourite ? tip(*row.talent, column) : text(*row.talent, column);
    case Qt::TextAlignmentRole:
        return column == Value || column == Favourite ? QVariant(Qt::AlignCenter) : QVariant();
    case Qt::EditRole:
        return column == Value ? talent->value : QVariant();
    case PinnedRole:
        return column == Favourite ? talent->favourite : QVariant();
    case MutedRole:
        return column == Check || column == Chance;
    case MinimumRole:
        return dsa::editionOf(hero_->rules).values.min;
    case MaximumRole:
        return dsa::editionOf(hero_->rules).values.max;
    case ShareRole:
        return column == Chance && chanceOf(*row.talent) ? chanceOf(*row.talent)->toDouble()
                                                         : QVariant();
    default:
        return {};
    }
}

QVariant TalentModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal) {
        return {};
    }
    if (role == Qt::TextAlignmentRole) {
        return section == Value ? QVariant(Qt::AlignCenter)
                                : QVariant(Qt::AlignLeft | Qt::AlignVCenter);
    }
    if (role == Qt::AccessibleTextRole && section == Favourite) {
        return tr("Favourite");
    }
    if (role != Qt::DisplayRole) {
        return {};
    }
    const QStringList titles{QString(), tr("Talent"), tr("Check"),
                             valueTerm(hero_ ? hero_->rules : dsa::Rules::Basic), tr("Chance")};
    return titles.value(section);
}

Qt::ItemFlags TalentModel::flags(const QModelIndex& index) const {
    if (talentAt(index.row()) == nullptr) {
        return Qt::NoItemFlags;
    }
    return TableModel::flags(index).setFlag(Qt::ItemIsEditable, index.column() == Value);
}

bool TalentModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    bool isNumber = false;
    const int number = value.toInt(&isNumber);
    if (role != Qt::EditRole || !flags(index).testFlag(Qt::ItemIsEditable) || !isNumber ||
        !dsa::editionOf(hero_->rules).values.contains(number)) {
        return false;
    }
    // A copy, since the receiver replaces the hero.
    const std::string id = talentAt(index.row())->id;
    emit valueEdited(id, number);
    return true;
}

void TalentModel::arrange() {
    std::vector<Row> talents = matchingRows();
    sortRows(talents);

    const bool grouped = !talents.empty() && (talents.front().group != Group::Talents ||
                                              talents.back().group != Group::Talents);
    std::vector<Row> rows;
    for (const Row& row : talents) {
        if (grouped && (rows.empty() || rows.back().group != row.group)) {
            rows.push_back({row.group, std::nullopt});
        }
        rows.push_back(row);
    }

    // Without a reset, the view keeps its scroll position and its open editor.
    change(rows.size() != rows_.size(), [&] { rows_ = std::move(rows); });
    emit rearranged();
}

std::vector<TalentModel::Row> TalentModel::matchingRows() const {
    std::vector<Row> rows;
    for (std::size_t talent = 0; hero_ && talent < hero_->talents.size(); ++talent) {
        const auto match = search_.match(hero_->talents[talent]);
        if (match != hero::TalentSearch::Match::None) {
            rows.push_back({groupOf(hero_->talents[talent]), talent, match});
        }
    }
    return rows;
}

void TalentModel::sortRows(std::vector<Row>& rows) const {
    const auto talent = [this](const Row& row) -> const hero::Talent& {
        return hero_->talents[*row.talent];
    };
    switch (sortColumn_) {
    case Name:
        sortByKey(rows, sortOrder_, [&](const Row& row) {
            return hero::folded(hero::talentName(talent(row), heroLanguage()));
        });
        break;
    case Check:
        sortByKey(rows, sortOrder_, [&](const Row& row) { return talent(row).attributes; });
        break;
    case Value:
        sortByKey(rows, sortOrder_, [&](const Row& row) { return talent(row).value; });
        break;
    case Chance:
        sortByKey(rows, sortOrder_, [&](const Row& row) { return chanceOf(*row.talent); });
        break;
    default:
        std::ranges::stable_sort(rows, std::ranges::greater(), &Row::match);
    }
    std::ranges::stable_sort(rows, {}, &Row::group);
}

const std::optional<Probability>& TalentModel::chanceOf(std::size_t talent) const {
    const auto [place, isNew] = chances_.try_emplace(talent);
    if (isNew) {
        place->second = hero::quickChance(*hero_, hero_->talents[talent], situation_);
    }
    return place->second;
}

QString TalentModel::text(std::size_t talent, int column) const {
    const hero::Talent& shown = hero_->talents[talent];
    switch (column) {
    case Name:
        return talentText(shown);
    case Check:
        return shown.combat
                   ? QString()
                   : QString::fromStdString(hero::checkAbbreviations(shown, heroLanguage()));
    case Value:
        return decimalText(shown.value);
    case Chance:
        if (const auto& chance = chanceOf(talent)) {
            return percentText(*chance);
        }
        return shown.combat ? QString() : tr("open attribute");
    default:
        return {};
    }
}

QString TalentModel::tip(std::size_t talent, int column) const {
    const hero::Talent& shown = hero_->talents[talent];
    if (column == Favourite) {
        return shown.favourite ? tr("Pinned to the top") : tr("Click to pin it to the top.");
    }
    if (column == Value) {
        return tr("Double-click to change the value.");
    }
    if (column == Chance) {
        const auto check = hero::talentCheck(*hero_, shown, situation_);
        return check ? fractionText(*chanceOf(talent)) : toText(check.error());
    }
    return talentDetails(shown, hero_->rules);
}

TalentModel::Group TalentModel::groupOf(const hero::Talent& talent) {
    if (talent.favourite) {
        return Group::Favourites;
    }
    if (talent.combat) {
        return Group::Combat;
    }
    constexpr std::array kByKind{Group::Talents, Group::Spells, Group::Liturgies};
    return kByKind.at(static_cast<std::size_t>(talent.kind));
}

QString TalentModel::title(Group group) {
    const QStringList titles{tr("Favourites"), tr("Talents"), tr("Spells"), tr("Liturgies"),
                             tr("Combat talents")};
    return titles.at(static_cast<int>(group));
}

} // namespace alea::app
