#pragma once

#include "app/common/table_model.h"
#include "app/sheet/hero_library.h"
#include "engine/hero/hero_check.h"
#include "engine/hero/names.h"

#include <unordered_map>

namespace alea::app {

/// One hero's talents with their chances, filtered by a search and grouped under heading rows.
/// A chance is worked out when its row is looked at.
class TalentModel : public TableModel {
    Q_OBJECT

public:
    enum Column { Favourite, Name, Check, Value, Chance, ColumnCount };

    using TableModel::TableModel;

    void setHero(HeroState hero);
    void setSituation(const hero::Situation& situation);
    void setSearch(const QString& query);
    /// Sorts within each group; a column of -1 brings back the order of the hero's sheet.
    void sort(int column, Qt::SortOrder order) override;
    void retranslate();

    /// Null for a heading.
    [[nodiscard]] const hero::Talent* talentAt(int row) const;
    /// -1 if the talent is not listed.
    [[nodiscard]] int rowOf(std::string_view talentId) const;
    /// The talent that the search most likely means, or -1.
    [[nodiscard]] int bestRow() const;

    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation,
                                      int role) const override;
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

signals:
    /// The model changes no hero itself: the edit comes back through setHero().
    void valueEdited(const std::string& talentId, int value);
    /// Any row may hold another talent now.
    void rearranged();

private:
    [[nodiscard]] int rows() const override { return static_cast<int>(rows_.size()); }
    [[nodiscard]] int columns() const override { return ColumnCount; }
    [[nodiscard]] QVariant cell(const QModelIndex& index, int role) const override;
    enum class Group { Favourites, Talents, Spells, Liturgies, Combat };

    struct Row {
        Group group;
        /// An index into the hero's talents; none for a heading.
        std::optional<std::size_t> talent;
        hero::TalentSearch::Match match = hero::TalentSearch::Match::None;
    };

    void arrange();
    [[nodiscard]] std::vector<Row> matchingRows() const;
    void sortRows(std::vector<Row>& rows) const;
    [[nodiscard]] const std::optional<Probability>& chanceOf(std::size_t talent) const;
    [[nodiscard]] QString text(std::size_t talent, int column) const;
    [[nodiscard]] QString tip(std::size_t talent, int column) const;
    [[nodiscard]] static Group groupOf(const hero::Talent& talent);
    [[nodiscard]] static QString title(Group group);

    HeroState hero_;
    hero::Situation situation_;
    hero::TalentSearch search_;
    int sortColumn_ = -1;
    Qt::SortOrder sortOrder_ = Qt::AscendingOrder;
    std::vector<Row> rows_;
    mutable std::unordered_map<std::size_t, std::optional<Probability>> chances_;
};

} // namespace alea::app
