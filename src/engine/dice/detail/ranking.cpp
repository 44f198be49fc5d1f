#include "engine/dice/detail/combine.h"
#include "engine/dice/detail/keep.h"

#include <algorithm>
#include <map>
#include <numeric>
#include <utility>

namespace alea::dice::detail {
namespace {

/// Hands out the ranks from one end of the sorted pool, a face at a time. A state is the number of
/// dice of each kind that have a rank, and it ends as soon as the window is full.
class Ranking {
public:
    Ranking(std::span<const EqualDice> kinds, int skipped, int kept, Budget& budget)
        : kinds_(kinds), skipped_(skipped), end_(skipped + kept), budget_(budget), hold_(budget),
          finished_(budget) {
        for (const EqualDice& kind : kinds) {
            unseen_.push_back(kind.die.total);
        }
        states_[Counts(kinds.size())] = Odds::single(0);
    }

    /// Lets any number of the unranked dice of one kind show the face that is next in order.
    void offer(std::size_t kind, const mpz_class& weight, Odds worth) {
        unseen_[kind] -= weight;
        worths_ = {Odds::single(0), std::move(worth)};
        // Backwards, since a state only feeds states that sort after it.
        for (auto state = states_.end(); state != states_.begin();) {
            --state;
            advance(state->first, state->second, kind, weight);
            if (unseen_[kind] == 0 && state->first[kind] < kinds_[kind].count) {
                hold_.add(-state->second.bytes());
                state = states_.erase(state);
            }
        }
    }

    Odds take() { return finished_.take(); }

private:
    using Counts = std::vector<int>;

    void advance(Counts counts, const Odds& sum, std::size_t kind, const mpz_class& weight) {
        const int ranked = std::accumulate(counts.begin(), counts.end(), 0);
        const int left = kinds_[kind].count - counts[kind];
        const auto keptOf = [&](int more) {
            return std::max(ranked + more, skipped_) - std::max(ranked, skipped_);
        };
        mpz_class ways = 1;
        mpz_class filling;
        for (int more = 1; more <= left; ++more) {
            budget_.spend(kStepWork + 10 * static_cast<double>(counts.size()) +
                          3 * multiplyWork(bitsOf(ways) + bitsOf(filling), bitsOf(weight)));
            ways = ways * weight * (left - more + 1) / more;
            ++counts[kind];
            if (ranked + more >= end_) {
                filling = filling * unseen_[kind] + ways;
            } else if (more == left || unseen_[kind] != 0) {
                Odds& next = states_[counts];
                const double before = next.bytes();
                const Odds& worth = worthOf(keptOf(more));
                if (worth.size() == 1) {
                    next.add(sum, ways * worth.total, budget_, worth.outcomes[0]);
                } else {
                    next.add(sumOf(sum, worth, budget_), ways, budget_);
                }
                hold_.add(next.bytes() - before);
            }
        }
        for (std::size_t other = 0; other < kinds_.size() && filling != 0; ++other) {
            filling *= raised(unseen_[other], kinds_[other].count - counts[other]);
            budget_.spend(kTallyWork + multiplyWork(bitsOf(filling), bitsOf(unseen_[other])));
        }
        if (filling != 0) {
            finished_.add(sumOf(sum, worthOf(keptOf(end_ - ranked)), budget_), filling);
        }
    }

    /// What so many dice that show the face at hand are worth.
    const Odds& worthOf(int dice) {
        while (std::ssize(worths_) <= dice) {
            worths_.push_back(sumOf(worths_.back(), worths_[1], budget_));
        }
        return worths_[static_cast<std::size_t>(dice)];
    }

    std::span<const EqualDice> kinds_;
    int skipped_;
    int end_;
    Budget& budget_;
    Budget::Hold hold_;
    /// For each kind, the weight of the faces that are still to come.
    std::vector<mpz_class> unseen_;
    std::vector<Odds> worths_;
    std::map<Counts, Odds> states_;
    Tally finished_;
};

} // namespace

Odds rankedSum(std::span<const EqualDice> kinds, Window window, const Worth& worth,
               Budget& budget) {
    struct Face {
        Outcome value;
        std::size_t kind;
        const mpz_class* weight;
    };
    std::vector<Face> faces;
    int below = -window.above - window.kept;
    for (std::size_t kind = 0; kind < kinds.size(); ++kind) {
        const Odds& die = kinds[kind].die;
        budget.spend(static_cast<double>(die.size()) * kTallyWork);
        below += kinds[kind].count;
        for (std::size_t i = 0; i < die.size(); ++i) {
            faces.push_back({die.outcomes[i], kind, &die.weights[i]});
        }
    }
    std::ranges::stable_sort(faces, {}, &Face::value);
    if (window.above < below) {
        std::ranges::reverse(faces);
    }
    Ranking ranking(kinds, std::min(window.above, below), window.kept, budget);
    for (const Face& face : faces) {
        ranking.offer(face.kind, *face.weight, worth(Odds::single(face.value)));
    }
    return ranking.take();
}

} // namespace alea::dice::detail
