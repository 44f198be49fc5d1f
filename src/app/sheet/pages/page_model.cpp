#include "app/sheet/pages/page_model.h"

#include "app/sheet/hero_text.h"
#include "app/sheet/pages/entry_edits.h"
#include "app/sheet/pages/page_contents.h"
#include "engine/internal/hero/conditions.h"

#include <QLocale>

#include <algorithm>

namespace alea::app {
namespace {

std::optional<Probability> chanceOn(const hero::Hero& hero, Entry entry,
                                    const hero::Situation& situation) {
    if (entry.kind == Entry::Kind::Talent) {
        return hero::quickChance(hero, hero.talents[entry.index], situation);
    }
    if (entry.kind == Entry::Kind::Attribute) {
        return dsa::odds(
                   hero::attributeCheck(hero, kAttributes.at(entry.index), situation.modifier))
            .success();
    }
    if (entry.kind == Entry::Kind::Trait && subjectOf(hero, entry)) {
        return dsa::odds(hero::badTraitCheck(hero, hero.profile.traits[entry.index], 0)).success();
    }
    return std::nullopt;
}

} // namespace

PageModel::PageModel(HeroLibrary& library) : library_(library) {
    connect(&library, &HeroLibrary::changed, this, [this] {
        if (hero_ != library_.current()) {
            arrange();
        }
    });
    arrange();
}

void PageModel::setPage(SheetPage page) {
    if (std::exchange(page_, page) != page) {
        arrange();
    }
}

void PageModel::setEditing(bool editing) {
    if (std::exchange(editing_, editing) != editing) {
        arrange();
    }
}

void PageModel::setSearch(const QString& words) {
    if (std::exchange(words_, words) != words) {
        arrange();
    }
}

void PageModel::setSituation(const hero::Situation& situation) {
    if (std::exchange(situation_, situation) != situation) {
        change(false, [this] { chances_.clear(); });
    }
}

void PageModel::setRoom(int columns, int linesInSight) {
    if (std::pair(columns, linesInSight) != std::pair(roomForColumns_, linesInSight_)) {
        roomForColumns_ = columns;
        linesInSight_ = linesInSight;
        show(hero_, groups_);
    }
}

void PageModel::arrange() {
    const HeroState& hero = library_.current();
    pages_ = pagesOf(*hero, editing_);
    if (std::ranges::count(pages_, page_) == 0) {
        page_ = SheetPage::Talents;
    }
    if (!isSearching()) {
        show(hero, groupsOn(page_, *hero, editing_));
    } else if (std::vector<Entry> found = searchEntries(*hero, words_); found.empty()) {
        show(hero, {});
    } else {
        show(hero, {{tr("Found on all pages"), std::move(found)}});
    }
}

std::optional<Entry> PageModel::entryAt(const QModelIndex& index) const {
    const FlowLine* const line = lineAt(index);
    return line == nullptr ? std::nullopt : line->entry;
}

QModelIndex PageModel::indexOf(Entry entry) const {
    for (int column = 0; const FlowColumn& lines : flow_) {
        const auto found = std::ranges::find(lines, std::optional(entry), &FlowLine::entry);
        if (found != lines.end()) {
            return index(static_cast<int>(found - lines.begin()), column);
        }
        ++column;
    }
    return {};
}

std::vector<Entry> PageModel::entries() const {
    std::vector<Entry> entries;
    for (const EntryGroup& group : groups_) {
        entries.insert(entries.end(), group.entries.begin(), group.entries.end());
    }
    return entries;
}

const std::optional<Probability>& PageModel::chanceOf(Entry entry) const {
    const auto [place, isNew] = chances_.try_emplace({entry.kind, entry.index});
    if (isNew) {
        place->second = chanceOn(*hero_, entry, situation_);
    }
    return place->second;
}

Qt::ItemFlags PageModel::flags(const QModelIndex& index) const {
    const std::optional<Entry> entry = entryAt(index);
    return entry ? TableModel::flags(index).setFlag(Qt::ItemIsEditable,
                                                    takesValue(*hero_, *entry, editing_))
                 : Qt::NoItemFlags;
}

bool PageModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (role != Qt::EditRole || !flags(index).testFlag(Qt::ItemIsEditable)) {
        return false;
    }
    const Result<void> entered =
        value == index.data(Qt::EditRole)
            ? Result<void>()
            : enterValue(HeroEditor(library_), *entryAt(index), value.toString());
    if (!entered) {
        emit refused(entered.error());
    }
    return entered.has_value();
}

QVariant PageModel::cell(const QModelIndex& index, int role) const {
    const FlowLine* const line = lineAt(index);
    if (line == nullptr) {
        return {};
    }
    if (!line->entry) {
        return role == Qt::DisplayRole ? groups_[line->group].title : QVariant();
    }
    const Entry entry = *line->entry;
    switch (role) {
    case Qt::DisplayRole:
        return entryName(*hero_, entry);
    case Qt::EditRole: {
        QString value = entryText(*hero_, entry).value;
        return entry.kind == Entry::Kind::Fact ? value : value.remove(QLocale().groupSeparator());
    }
    case Qt::ToolTipRole:
        return (entryTip(*hero_, entry) + '\n' + chanceTip(entry)).trimmed();
    case Qt::AccessibleTextRole: {
        const EntryText text = entryText(*hero_, entry);
        QStringList parts{text.name, text.value, text.detail, chanceTip(entry),
                          text.inUse == true ? tr("in use") : QString()};
        parts.removeAll(QString());
        return parts.join(", ");
    }
    default:
        return {};
    }
}

const FlowLine* PageModel::lineAt(const QModelIndex& index) const {
    const auto column = static_cast<std::size_t>(index.column());
    const auto row = static_cast<std::size_t>(index.row());
    return column < flow_.size() && row < flow_[column].size() ? &flow_[column][row] : nullptr;
}

QString PageModel::chanceTip(Entry entry) const {
    if (const auto& chance = chanceOf(entry)) {
        return tr("Chance %1").arg(percentText(*chance));
    }
    if (entry.kind != Entry::Kind::Talent) {
        return {};
    }
    return toText(hero::talentCheck(*hero_, hero_->talents[entry.index], situation_).error());
}

void PageModel::show(HeroState hero, std::vector<EntryGroup> groups) {
    // The lines about the hero leave the rest of their page to the notes.
    const bool isBrief = page_ == SheetPage::Notes && !isSearching();
    std::vector<FlowColumn> flow =
        flowIntoColumns(groups, roomForColumns_, isBrief ? 0 : linesInSight_);
    const auto rows = static_cast<int>(std::ranges::max(flow, {}, &FlowColumn::size).size());
    // Without a reset, the view keeps its scroll position and its open editor.
    change(rows != rows_ || roomForColumns_ != columnsShown_, [&] {
        if (hero != hero_) {
            chances_.clear();
        }
        hero_ = std::move(hero);
        groups_ = std::move(groups);
        flow_ = std::move(flow);
        rows_ = rows;
        columnsShown_ = roomForColumns_;
    });
    emit rearranged();
}

} // namespace alea::app
