#include "engine/internal/kernel/numbering.h"
#include "engine/internal/program/pool_questions.h"
#include "engine/internal/program/rolls.h"

#include <algorithm>

namespace alea::program {
namespace {

/// Drops the repeats, and the lists that hold only zeros.
void keepTelling(std::vector<Items>& lists) {
    std::erase_if(lists,
                  [](const Items& list) { return std::ranges::all_of(list, std::logical_not{}); });
    std::ranges::sort(lists);
    lists.erase(std::unique(lists.begin(), lists.end()), lists.end());
}

double widthOf(const Items& numbers) {
    const auto [least, most] = std::ranges::minmax(numbers);
    return static_cast<double>(most) - static_cast<double>(least);
}

/// At most so many rolls look different. The view's positions are as positionsAmong() gives them.
double looksAtMost(const Pool& pool, const View& view) {
    double looks = 1;
    double singles = 0;
    for (const Items& among : view.positions) {
        if (among.back() == 1) {
            // These dice are in order.
            ++singles;
            looks *= (static_cast<double>(pool.faces.size()) - 1 + singles) / singles;
        } else {
            looks *= static_cast<double>(among.back()) * widthOf(pool.faces.outcomes) + 1;
        }
    }
    for (const Items& scores : view.scores) {
        looks *= pool.count * widthOf(scores) + 1;
    }
    return looks;
}

/// A question for the walk. Its state is the number of a look: how many dice have a face, and what
/// the view sees of them. Each look remembers the first roll that led to it.
class Looks {
public:
    Looks(const Pool& pool, const View& view, Budget& budget)
        : pool_(pool), view_(view), budget_(budget), hold_(budget),
          look_(1 + view.positions.size() + view.scores.size()), looks_(look_.size()),
          lastSeen_(view.scores.empty() ? 0 : pool.count) {
        for (const Items& among : view.positions) {
            lastSeen_ = std::max(lastSeen_, std::ranges::find(among, among.back()) - among.begin());
        }
        looks_.numberOf(look_);
        origins_.emplace_back();
    }

    Outcome after(Outcome from, Outcome face, int count) {
        if (count == 0 || isComplete(from)) {
            return from;
        }
        budget_.spend(static_cast<double>(look_.size()) * kNodeWork);
        std::ranges::copy(looks_[static_cast<std::size_t>(from)], look_.begin());
        const Outcome before = look_[0];
        look_[0] = std::min(before + count, lastSeen_);
        auto seen = look_.begin();
        const auto add = [&seen](kernel::Wide more) { *seen = kernel::narrowed(*seen + more); };
        for (const Items& among : view_.positions) {
            ++seen;
            add(kernel::Wide{face} * (among.begin()[look_[0]] - among.begin()[before]));
        }
        const Items& faces = pool_.faces.outcomes;
        const auto index = std::ranges::lower_bound(faces, face) - faces.begin();
        for (const Items& scores : view_.scores) {
            ++seen;
            add(kernel::Wide{scores.begin()[index]} * count);
        }
        const std::size_t number = looks_.numberOf(look_);
        if (number == origins_.size()) {
            hold_.add(static_cast<double>(2 * (sizeof(Origin) + sizeof(Outcome) * look_.size())));
            origins_.push_back({static_cast<std::size_t>(from), face});
        }
        return static_cast<Outcome>(number);
    }

    [[nodiscard]] bool isComplete(Outcome look) const {
        return looks_[static_cast<std::size_t>(look)][0] == lastSeen_;
    }

    /// The dice that the view does not see repeat the last face that it does.
    [[nodiscard]] Items rollOf(Outcome look) const {
        auto number = static_cast<std::size_t>(look);
        Items roll(static_cast<std::size_t>(pool_.count), origins_[number].face);
        for (; number != 0; number = origins_[number].look) {
            std::fill(roll.begin() + looks_[origins_[number].look][0],
                      roll.begin() + looks_[number][0], origins_[number].face);
        }
        return roll;
    }

private:
    struct Origin {
        std::size_t look = 0;
        Outcome face = 0;
    };

    const Pool& pool_;
    const View& view_;
    Budget& budget_;
    Budget::Hold hold_;
    Items look_;
    kernel::Numbering looks_;
    std::vector<Origin> origins_;
    Outcome lastSeen_;
};

/// With the scores of the faces that are left.
Value withMergedFaces(const Pool& pool, std::vector<Items>& scores, Budget& budget) {
    Histogram merged = mergedFaces(pool.faces, scores, budget);
    const Items& faces = pool.faces.outcomes;
    for (Items& list : scores) {
        Items left;
        for (const Outcome face : merged.outcomes) {
            left.push_back(list.begin()[std::ranges::lower_bound(faces, face) - faces.begin()]);
        }
        list = std::move(left);
    }
    return pool.isHand ? Value::ofHand(std::move(merged), pool.count, budget)
                       : Value::ofDice(std::move(merged), pool.count, budget);
}

} // namespace

Histogram mergedFaces(const Histogram& faces, const std::vector<Items>& scores, Budget& budget) {
    budget.spend(static_cast<double>(faces.size()) *
                 (kernel::addWork(faces.bits()) + static_cast<double>(scores.size()) * kNodeWork));
    kernel::Numbering kinds(scores.size());
    Items kind(scores.size());
    Histogram merged{.outcomes = {}, .weights = {}, .total = faces.total};
    for (std::size_t i = 0; i < faces.size(); ++i) {
        std::ranges::transform(scores, kind.begin(), [i](const Items& list) { return list[i]; });
        const std::size_t number = kinds.numberOf(kind);
        if (number == merged.size()) {
            merged.outcomes.push_back(faces.outcomes[i]);
            merged.weights.emplace_back();
        }
        merged.weights[number] += faces.weights[i];
    }
    return merged;
}

Cases casesInView(const Value& value, View view, bool highestFirst, Budget& budget) {
    const int count = value.pool()->count;
    const double listed = static_cast<double>(view.positions.size()) * count;
    const Budget::Hold hold(budget, listed * sizeof(Outcome));
    budget.spend(listed * kNodeWork);
    for (Items& positions : view.positions) {
        positions = positionsAmong(positions, count);
    }
    keepTelling(view.positions);
    keepTelling(view.scores);
    const Value merged =
        view.positions.empty() ? withMergedFaces(*value.pool(), view.scores, budget) : value;
    const Pool& pool = *merged.pool();
    if (2 * looksAtMost(pool, view) > rollCount(pool)) {
        return {.rollsOf = merged};
    }
    using State = kernel::PoolQuestion::State;
    Looks looks(pool, view, budget);
    const kernel::PoolQuestion question{
        .next =
            [&](State state, Outcome face, std::span<const int> counts) {
                return State{looks.after(state[0], face, counts[0])};
            },
        .highestFirst = highestFirst,
        .isSettled = [&](const State& state) { return looks.isComplete(state[0]); }};
    Cases cases = casesOfSum(asked(question, {&merged, 1}, budget).pool()->faces, budget);
    for (Value& look : cases.values) {
        look = Value::ofItems(looks.rollOf(*look.number()), budget);
    }
    return cases;
}

} // namespace alea::program
