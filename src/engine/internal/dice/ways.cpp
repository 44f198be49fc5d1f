#include "engine/internal/dice/ways.h"

#include "engine/dice/detail/syntax/syntax.h"
#include "engine/internal/big_integer.h"

#include <limits>

namespace alea::dice {
namespace {

using kernel::Wide;

constexpr int kMostWayFaces = 1000;
constexpr int kMostSearchSteps = 300'000;

/// The dice of one term, which cannot be told apart.
struct Hand {
    const detail::DiceTerm* term;
    int dice;
    int sign;
    /// Each face with its weight, highest first.
    std::vector<std::pair<Outcome, std::int64_t>> faces = {};

    [[nodiscard]] bool keeps(int rank) const {
        const kernel::Window window = term->rules.window(dice);
        return rank >= window.above && rank < window.above + window.kept;
    }
    /// What the die of that rank adds to the total.
    [[nodiscard]] Wide worth(int rank, Outcome face) const {
        return keeps(rank) ? Wide{sign} * term->rules.score(face) : 0;
    }
    [[nodiscard]] Ways::Face shown(Outcome face, bool kept) const {
        return {{term->die.totalWeight(), term->die.lowest(), term->die.highest()}, face, kept};
    }
};

/// A formula as a fixed set of dice on the table.
struct Throw {
    std::vector<Hand> hands;
    Wide bonus = 0;
    int dice = 0;
    Wide falls = 1;

    /// False for what is no such sum.
    bool add(const detail::Node& node, int sign) {
        if (const auto* number = node.as<detail::Number>()) {
            bonus += Wide{sign} * number->value;
            return true;
        }
        if (node.isSum()) {
            for (std::size_t i = 0; i < node.operands.size(); ++i) {
                if (!add(node.operands[i], node.as<detail::Chain>()->subtracts(i) ? -sign : sign)) {
                    return false;
                }
            }
            return true;
        }
        const auto* term = node.as<detail::DiceTerm>();
        const auto* count = term != nullptr ? node.operands[0].as<detail::Number>() : nullptr;
        return count != nullptr && count->value > 0 && count->value <= kMostWayDice - dice &&
               addHand({term, static_cast<int>(count->value), sign});
    }

    bool addHand(Hand hand) {
        const detail::Die& die = hand.term->die;
        if (die.faceCount() > kMostWayFaces ||
            !std::ranges::all_of(hand.term->rules.modifiers, &detail::Modifier::as<detail::Keep>)) {
            return false;
        }
        for (int i = 0; i < hand.dice; ++i) {
            falls *= die.totalWeight();
            if (falls > std::numeric_limits<std::int64_t>::max()) {
                return false;
            }
        }
        for (const detail::FaceRun& run : die.runs()) {
            for (std::int64_t step = 0; step < run.size(); ++step) {
                hand.faces.emplace_back(run.first + step, run.weight);
            }
        }
        std::ranges::reverse(hand.faces);
        dice += hand.dice;
        hands.push_back(std::move(hand));
        return true;
    }
};

/// The totals that count as a hit.
struct Goal {
    Comparison comparison;
    Outcome target;

    [[nodiscard]] bool isWithin(Wide least, Wide most) const {
        return (comparison == Comparison::AtMost || most >= target) &&
               (comparison == Comparison::AtLeast || least <= target);
    }
};

std::optional<Ways::Grid> gridOf(const Throw& thrown, Goal goal) {
    const Hand& first = thrown.hands.front();
    const Hand& second = thrown.hands.back();
    if (thrown.dice != 2 ||
        std::max(first.term->die.totalWeight(), second.term->die.totalWeight()) > kMostGridSides) {
        return std::nullopt;
    }
    const auto sidesOf = [](const Hand& hand) {
        std::vector<Ways::Face> sides;
        for (const auto& [face, weight] : hand.faces) {
            sides.insert(sides.begin(), static_cast<std::size_t>(weight), hand.shown(face, true));
        }
        return sides;
    };
    Ways::Grid grid{sidesOf(first), sidesOf(second), {}};
    for (const Ways::Face& a : grid.down) {
        for (const Ways::Face& b : grid.across) {
            const Wide total =
                thrown.bonus + (&first == &second
                                    ? first.worth(0, std::max(a.value, b.value)) +
                                          first.worth(1, std::min(a.value, b.value))
                                    : first.worth(0, a.value) + second.worth(0, b.value));
            grid.cells.push_back({kernel::narrowed(total), goal.isWithin(total, total)});
        }
    }
    return grid;
}

/// Finds the likeliest rows by laying down each hand from its highest die to its lowest. It leaves
/// a branch that cannot meet the goal, or cannot beat the rows that it has.
class RowSearch {
public:
    RowSearch(const Throw& thrown, Goal goal) : goal_(goal) {
        Wide orders = 1;
        for (const Hand& hand : thrown.hands) {
            const auto heaviest = std::ranges::max(hand.faces, {}, [](auto f) { return f.second; });
            for (int rank = 0; rank < hand.dice; ++rank) {
                slots_.push_back({&hand, rank, heaviest.second});
                orders *= rank + 1;
            }
        }
        place(0, thrown.bonus, orders);
    }

    [[nodiscard]] bool gaveUp() const { return steps_ > kMostSearchSteps; }
    [[nodiscard]] std::vector<Ways::Row> takeRows() { return std::move(rows_); }

private:
    struct Slot {
        const Hand* hand;
        int rank;
        std::int64_t heaviest;
        /// The index of its face, and how many dice up to this one show that.
        std::size_t face = 0;
        int equals = 0;
    };

    /// `count` is that of the row if all further dice differ and have no weight.
    void place(std::size_t next, Wide total, Wide count) {
        if (++steps_ > kMostSearchSteps || !isPromising(next, total, count)) {
            return;
        }
        if (next == slots_.size()) {
            keepRow(kernel::narrowed(count));
            return;
        }
        Slot& slot = slots_[next];
        const auto& faces = slot.hand->faces;
        const std::size_t first = slot.rank == 0 ? 0 : slots_[next - 1].face;
        for (slot.face = first; slot.face < faces.size() && !gaveUp(); ++slot.face) {
            slot.equals = slot.rank > 0 && slot.face == first ? slots_[next - 1].equals + 1 : 1;
            const auto [face, weight] = faces[slot.face];
            place(next + 1, total + slot.hand->worth(slot.rank, face),
                  count / slot.equals * weight);
        }
    }

    [[nodiscard]] bool isPromising(std::size_t next, Wide total, Wide count) const {
        Wide least = total;
        Wide most = total;
        for (const Slot& slot : std::span(slots_).subspan(next)) {
            const Hand& hand = *slot.hand;
            const bool isBegun = next > 0 && slots_[next - 1].hand == &hand;
            const Wide high =
                hand.worth(slot.rank, hand.faces[isBegun ? slots_[next - 1].face : 0].first);
            const Wide low = hand.worth(slot.rank, hand.faces.back().first);
            // A counted die is worth -1 to 1, in no order of its faces.
            least += hand.term->rules.count ? -1 : std::min(low, high);
            most += hand.term->rules.count ? 1 : std::max(low, high);
            count *= slot.heaviest;
        }
        return goal_.isWithin(least, most) &&
               (rows_.size() < kMostWayRows || count > rows_.back().count);
    }

    void keepRow(std::int64_t count) {
        Ways::Row row{{}, count};
        for (const Slot& slot : slots_) {
            row.faces.push_back(
                slot.hand->shown(slot.hand->faces[slot.face].first, slot.hand->keeps(slot.rank)));
        }
        rows_.insert(std::ranges::upper_bound(rows_, count, std::greater{}, &Ways::Row::count),
                     std::move(row));
        rows_.resize(std::min(rows_.size(), kMostWayRows));
    }

    Goal goal_;
    std::vector<Slot> slots_;
    std::vector<Ways::Row> rows_;
    int steps_ = 0;
};

} // namespace

std::optional<std::int64_t> fallsOf(const Formula& formula) {
    const detail::Syntax syntax = detail::parseSyntax(formula.text(), formula.options());
    Throw thrown;
    return thrown.add(syntax.root, 1) && !thrown.hands.empty()
               ? std::optional(kernel::narrowed(thrown.falls))
               : std::nullopt;
}

std::optional<Ways> waysToRoll(const Formula& formula, const Distribution& distribution,
                               Comparison comparison, Outcome target) {
    const detail::Syntax syntax = detail::parseSyntax(formula.text(), formula.options());
    Throw thrown;
    if (!thrown.add(syntax.root, 1) || thrown.hands.empty()) {
        return std::nullopt;
    }
    const Probability chance = distribution.chance(comparison, target);
    Ways ways;
    ways.total = kernel::narrowed(thrown.falls);
    ways.count = internal::toInt64(chance.ways() * internal::toBig(ways.total) / chance.total());
    ways.bonus = static_cast<Outcome>(thrown.bonus);
    ways.countsOrders = std::ranges::all_of(thrown.hands, [](const Hand& hand) {
        return hand.term->die.totalWeight() == hand.term->die.faceCount();
    });
    ways.grid = gridOf(thrown, {comparison, target});
    if (!ways.grid && ways.count > 0) {
        RowSearch search(thrown, {comparison, target});
        if (search.gaveUp()) {
            return std::nullopt;
        }
        ways.rows = search.takeRows();
    }
    return ways;
}

} // namespace alea::dice
