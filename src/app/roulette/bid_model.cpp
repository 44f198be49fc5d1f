#include "app/roulette/bid_model.h"

#include "app/roulette/game_controller.h"
#include "app/roulette/game_text.h"

namespace alea::app {

void BidModel::show(const GameController& controller) {
    change(controller.wheel().size() != size_, [&] {
        size_ = controller.wheel().size();
        humanBid_ = controller.shownBids().human;
        houseBid_ = controller.shownBids().house;
        isPast_ = controller.heldRound().has_value();
        prospects_ = controller.prospects();
        bestPoints_.reset();
        widestPoints_ = 0;
        for (const auto& prospect : prospects_) {
            if (prospect) {
                const mpq_class& points = prospect->odds.expectedPoints;
                bestPoints_ = std::max(points, bestPoints_.value_or(points));
                widestPoints_ = std::max(widestPoints_, std::abs(points.get_d()));
            }
        }
    });
}

std::optional<int> BidModel::numberAt(const QModelIndex& index) const {
    const int number = index.row() * kBidsInRow + index.column();
    return index.isValid() && number < size_ ? std::optional(number) : std::nullopt;
}

QModelIndex BidModel::indexOf(int number) const {
    return number < size_ ? index(number / kBidsInRow, number % kBidsInRow) : QModelIndex();
}

std::optional<roulette::Bidder> BidModel::bidderOn(int number) const {
    if (number == humanBid_) {
        return roulette::Bidder::Human;
    }
    return number == houseBid_ ? std::optional(roulette::Bidder::House) : std::nullopt;
}

const roulette::Prospect* BidModel::prospectOf(int number) const {
    const auto at = static_cast<std::size_t>(number);
    return at < prospects_.size() && prospects_[at] ? &*prospects_[at] : nullptr;
}

double BidModel::meritOf(int number) const {
    const roulette::Prospect* prospect = prospectOf(number);
    return prospect == nullptr || widestPoints_ == 0
               ? 0
               : prospect->odds.expectedPoints.get_d() / widestPoints_;
}

bool BidModel::isBest(int number) const {
    const roulette::Prospect* prospect = prospectOf(number);
    return prospect != nullptr && prospect->odds.expectedPoints == *bestPoints_;
}

QVariant BidModel::cell(const QModelIndex& index, int role) const {
    const auto number = numberAt(index);
    if (!number) {
        return {};
    }
    if (role == Qt::DisplayRole) {
        return QString::number(*number);
    }
    if (role == Qt::AccessibleTextRole && bidderOn(*number)) {
        return (number == humanBid_ ? tr("%1, your bid") : tr("%1, the house's bid")).arg(*number);
    }
    if (role == Qt::AccessibleDescriptionRole && prospectOf(*number) != nullptr) {
        return GameText::advice(*number, *prospectOf(*number));
    }
    return {};
}

Qt::ItemFlags BidModel::flags(const QModelIndex& index) const {
    return numberAt(index) ? Qt::ItemIsEnabled : Qt::NoItemFlags;
}

} // namespace alea::app
