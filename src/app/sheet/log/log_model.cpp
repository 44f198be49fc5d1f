#include "app/sheet/log/log_model.h"

#include "app/sheet/item_roles.h"
#include "engine/internal/hero/journal.h"

#include <algorithm>
#include <ranges>

namespace alea::app {

void LogModel::setHeroes(const HeroLibrary& library, const std::vector<HeroId>& ids) {
    std::vector<std::pair<HeroId, HeroState>> heroes;
    heroes.reserve(ids.size());
    for (const HeroId& id : ids) {
        heroes.emplace_back(id, library.find(id));
    }
    if (heroes == heroes_) {
        return;
    }
    std::vector<Row> rows;
    for (std::size_t who = 0; who < heroes.size(); ++who) {
        const hero::Hero& hero = *heroes[who].second;
        for (std::size_t index = 0; index < hero.log.size(); ++index) {
            rows.push_back({hero::momentOf(hero.log[index]), who, false, index});
        }
        for (std::size_t index = 0; index < hero.events.size(); ++index) {
            rows.push_back({hero.events[index].moment, who, true, index});
        }
    }
    std::ranges::stable_sort(rows, {}, &Row::moment);
    std::ranges::reverse(rows);
    const auto moments = std::views::transform(&Row::moment);
    change(!std::ranges::equal(rows | moments, rows_ | moments), [&] {
        heroes_ = std::move(heroes);
        rows_ = std::move(rows);
    });
}

LogPlace LogModel::placeAt(int row) const {
    const Row& shown = rows_.at(static_cast<std::size_t>(row));
    return {heroes_[shown.hero].first, shown.isEvent, shown.index};
}

QString LogModel::wholeText() const {
    const bool isOfOne = heroes_.size() == 1;
    QString text = isOfOne ? QString::fromStdString(heroes_.front().second->name) + '\n' : "";
    for (const Row& row : rows_ | std::views::reverse) {
        text += fullTimeText(row.moment) + "  " + (isOfOne ? "" : nameOf(row) + "  ") +
                lineOf(row).whole + '\n';
    }
    return text;
}

QVariant LogModel::headerData(int section, Qt::Orientation orientation, int role) const {
    const QStringList titles{tr("Time"), tr("Hero"), tr("What"), tr("Dice"), tr("Result")};
    return orientation == Qt::Horizontal && role == Qt::AccessibleTextRole ? titles.value(section)
                                                                           : QVariant();
}

QVariant LogModel::cell(const QModelIndex& index, int role) const {
    const Row& row = rows_[static_cast<std::size_t>(index.row())];
    const int column = index.column();
    switch (role) {
    case Qt::DisplayRole:
        if (column == Time || column == Who) {
            return column == Time ? shortTimeText(row.moment) : nameOf(row);
        }
        return lineOf(row).*(column == What   ? &LogLine::subject
                             : column == Dice ? &LogLine::dice
                                              : &LogLine::result);
    case Qt::ToolTipRole:
        return fullTimeText(row.moment) + '\n' + lineOf(row).whole;
    case Qt::TextAlignmentRole:
        return column == Outcome ? QVariant(Qt::AlignRight | Qt::AlignVCenter) : QVariant();
    case MutedRole:
        return column == Time || column == Dice;
    case PassedRole: {
        const std::optional<bool> isGood = column == Outcome ? lineOf(row).isGood : std::nullopt;
        return isGood ? QVariant(*isGood) : QVariant();
    }
    default:
        return {};
    }
}

LogLine LogModel::lineOf(const Row& row) const {
    const hero::Hero& hero = *heroes_[row.hero].second;
    return row.isEvent ? logLine(hero.events[row.index]) : logLine(hero, hero.log[row.index]);
}

QString LogModel::nameOf(const Row& row) const {
    return QString::fromStdString(heroes_[row.hero].second->name);
}

} // namespace alea::app
