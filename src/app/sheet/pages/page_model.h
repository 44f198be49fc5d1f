#pragma once

#include "app/common/table_model.h"
#include "app/sheet/hero_editor.h"
#include "app/sheet/pages/column_flow.h"
#include "app/sheet/pages/entry_text.h"
#include "engine/hero/hero_check.h"

#include <map>

namespace alea::app {

/// A page of the current hero's sheet, or what a search finds on all of them, set in columns. A
/// cell is an entry, a group's title or nothing. A chance is worked out when it is looked at.
class PageModel : public TableModel {
    Q_OBJECT

public:
    explicit PageModel(HeroLibrary& library);

    [[nodiscard]] const hero::Hero& hero() const { return *hero_; }
    [[nodiscard]] const std::vector<SheetPage>& pages() const { return pages_; }
    [[nodiscard]] SheetPage page() const { return page_; }
    [[nodiscard]] bool isEditing() const { return editing_; }
    [[nodiscard]] bool isSearching() const { return !words_.isEmpty(); }

    /// A page that the hero lacks gives way to the talents.
    void setPage(SheetPage page);
    void setEditing(bool editing);
    void setSearch(const QString& words);
    void setSituation(const hero::Situation& situation);
    void setRoom(int columns, int linesInSight);
    /// Needed after a change of language.
    void arrange();

    [[nodiscard]] std::optional<Entry> entryAt(const QModelIndex& index) const;
    /// Invalid for an entry that is not listed.
    [[nodiscard]] QModelIndex indexOf(Entry entry) const;
    /// In the order of reading, which is the best first in a search.
    [[nodiscard]] std::vector<Entry> entries() const;
    /// Nothing for what is not rolled, or not before an attribute is picked.
    [[nodiscard]] const std::optional<Probability>& chanceOf(Entry entry) const;

    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

signals:
    /// Any cell may hold another entry now.
    void rearranged();
    /// Why a typed value changed nothing.
    void refused(const alea::Message& why);

private:
    [[nodiscard]] int rows() const override { return rows_; }
    [[nodiscard]] int columns() const override { return columnsShown_; }
    [[nodiscard]] QVariant cell(const QModelIndex& index, int role) const override;
    [[nodiscard]] const FlowLine* lineAt(const QModelIndex& index) const;
    [[nodiscard]] QString chanceTip(Entry entry) const;
    void show(HeroState hero, std::vector<EntryGroup> groups);

    HeroLibrary& library_;
    HeroState hero_;
    hero::Situation situation_;
    std::vector<SheetPage> pages_;
    SheetPage page_ = SheetPage::Talents;
    bool editing_ = false;
    QString words_;

    int roomForColumns_ = 1;
    int linesInSight_ = 0;
    std::vector<EntryGroup> groups_;
    std::vector<FlowColumn> flow_;
    int rows_ = 0;
    int columnsShown_ = 1;
    mutable std::map<std::pair<Entry::Kind, std::size_t>, std::optional<Probability>> chances_;
};

} // namespace alea::app
