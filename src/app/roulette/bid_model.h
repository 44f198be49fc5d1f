#pragma once

#include "app/common/table_model.h"
#include "engine/roulette/game.h"

namespace alea::app {

class GameController;

/// Every number of the game in rows of ten, with the bids on them and the coach's word.
class BidModel : public TableModel {
    Q_OBJECT

public:
    void show(const GameController& controller);
    /// Whether the bids are those of a round that is over.
    [[nodiscard]] bool showsPastBids() const { return isPast_; }

    /// Empty for the cells that fill up the last row.
    [[nodiscard]] std::optional<int> numberAt(const QModelIndex& index) const;
    [[nodiscard]] QModelIndex indexOf(int number) const;
    [[nodiscard]] std::optional<roulette::Bidder> bidderOn(int number) const;

    /// Null while the coach is off, and for the house's number.
    [[nodiscard]] const roulette::Prospect* prospectOf(int number) const;
    /// A bid's expected points as a share, from -1 to 1, of the furthest from zero.
    [[nodiscard]] double meritOf(int number) const;
    [[nodiscard]] bool isBest(int number) const;

    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override;

private:
    static constexpr int kBidsInRow = 10;

    [[nodiscard]] int rows() const override { return (size_ + kBidsInRow - 1) / kBidsInRow; }
    [[nodiscard]] int columns() const override { return std::min(size_, kBidsInRow); }
    [[nodiscard]] QVariant cell(const QModelIndex& index, int role) const override;

    int size_ = 0;
    std::optional<int> humanBid_;
    std::optional<int> houseBid_;
    bool isPast_ = false;
    std::vector<std::optional<roulette::Prospect>> prospects_;
    std::optional<mpq_class> bestPoints_;
    double widestPoints_ = 0;
};

} // namespace alea::app
