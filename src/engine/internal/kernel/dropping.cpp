#include "engine/internal/kernel/combine.h"
#include "engine/internal/kernel/scored_keep.h"

#include <algorithm>
#include <utility>

// To drop the d lowest dice is to take their scores off the sum. Go up through the faces: while
// only i < d dice lie below a face, d - i dice are yet to be dropped, and what is taken off for
// each moves from the score of the face before to that of this face. Only the count i matters
// about the dice below, and the others are a plain sum over the faces from this one on. So every
// face adds differences of shifted powers. The same holds from the top, and the two multiply.
namespace alea::kernel {
namespace {

/// A place in the faces from which on dice are dropped at another score.
struct Cut {
    /// The faces outside of it, and their weight.
    std::size_t outside = 0;
    mpz_class weight;
    /// The slots from which on they count, and until which they did, with the sign of each.
    std::vector<std::pair<Outcome, int>> slots;

    /// So many numbers of dice, from 0, may lie outside.
    [[nodiscard]] int counts(int dropped) const { return outside == 0 ? 1 : dropped; }
};

std::vector<Cut> cutsOf(const ScoredDie& die, bool fromTheTop, int dropped) {
    const auto faceAt = [&](std::size_t i) -> const ScoredDie::Face& {
        return die.faces[fromTheTop ? die.faces.size() - 1 - i : i];
    };
    const auto slotAt = [&](std::size_t i) { return static_cast<Outcome>(faceAt(i).slot); };
    std::vector<Cut> cuts{{0, 0, {{slotAt(0), 1}}}};
    mpz_class weight;
    for (std::size_t i = 1; dropped > 0 && i < die.faces.size(); ++i) {
        weight += faceAt(i - 1).weight;
        if (slotAt(i) != slotAt(i - 1)) {
            cuts.push_back({i, weight, {{slotAt(i), 1}, {slotAt(i - 1), -1}}});
        }
    }
    return cuts;
}

class Dropping {
public:
    Dropping(const ScoredDie& die, int dice, Window window, Budget& budget)
        : die_(die), dice_(dice), lows_(dice - window.above - window.kept), highs_(window.above),
          budget_(budget), sum_(die.lastSlot * static_cast<std::size_t>(window.kept) + 1),
          hold_(budget,
                Shape{.count = static_cast<double>(sum_.size()), .bits = bitsOf(die.total) * dice}
                    .bytes()) {}

    Slots take() {
        const std::vector<Cut> tops = cutsOf(die_, true, highs_);
        for (const Cut& bottom : cutsOf(die_, false, lows_)) {
            for (const Cut& top : tops) {
                if (bottom.outside + top.outside < die_.faces.size()) {
                    addBetween(bottom, top);
                }
            }
        }
        return std::move(sum_);
    }

private:
    Histogram facesBetween(const Cut& bottom, const Cut& top) {
        Histogram faces;
        for (std::size_t i = bottom.outside; i + top.outside < die_.faces.size(); ++i) {
            faces.outcomes.push_back(static_cast<Outcome>(i));
            faces.weights.push_back(die_.faces[i].weight);
            faces.total += die_.faces[i].weight;
        }
        const auto slotOf = [this](Outcome i) {
            return static_cast<Outcome>(die_.faces[static_cast<std::size_t>(i)].slot);
        };
        return mapped(std::move(faces), slotOf, budget_);
    }

    void addBetween(const Cut& bottom, const Cut& top) {
        const Histogram inner = facesBetween(bottom, top);
        const int mostBelow = bottom.counts(lows_) - 1;
        const int mostAbove = top.counts(highs_) - 1;
        Histogram power = repeated(inner, dice_ - mostBelow - mostAbove, budget_);
        for (int outside = mostBelow + mostAbove; outside >= 0; --outside) {
            for (int below = std::max(outside - mostAbove, 0);
                 below <= std::min(outside, mostBelow); ++below) {
                const int above = outside - below;
                const mpz_class ways = binomial(dice_, outside) * binomial(outside, below) *
                                       raised(bottom.weight, below) * raised(top.weight, above);
                for (const auto& [low, lowSign] : bottom.slots) {
                    for (const auto& [high, highSign] : top.slots) {
                        add(power, low * (lows_ - below) + high * (highs_ - above),
                            ways * (lowSign * highSign));
                    }
                }
            }
            if (outside > 0) {
                power = sumOf(power, inner, budget_);
            }
        }
    }

    /// What falls outside of the array cancels in the end.
    void add(const Histogram& power, Outcome takenOff, const mpz_class& factor) {
        const double each = addWork(power.bits()) + multiplyWork(power.bits(), bitsOf(factor));
        budget_.spend(kStepWork);
        for (std::size_t i = 0; i < power.size(); ++i) {
            budget_.spend(each);
            const Outcome slot = power.outcomes[i] - takenOff;
            if (slot >= 0 && slot < std::ssize(sum_)) {
                mpz_addmul(sum_[static_cast<std::size_t>(slot)].get_mpz_t(),
                           power.weights[i].get_mpz_t(), factor.get_mpz_t());
            }
        }
    }

    const ScoredDie& die_;
    int dice_;
    /// The dice that are dropped at each end.
    int lows_;
    int highs_;
    Budget& budget_;
    Slots sum_;
    Budget::Hold hold_;
};

} // namespace

Slots keptByDropping(const ScoredDie& die, int dice, Window window, Budget& budget) {
    return Dropping(die, dice, window, budget).take();
}

} // namespace alea::kernel
