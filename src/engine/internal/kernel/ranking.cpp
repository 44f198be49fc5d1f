#include "engine/internal/kernel/combine.h"
#include "engine/internal/kernel/keep.h"

#include <algorithm>
#include <map>
#include <numeric>
#include <utility>

namespace alea::kernel {
namespace {

constexpr double kFewStates = 1'000;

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
        states_[Counts(kinds.size())] = Histogram::single(0);
    }

    /// Lets any number of the unranked dice of one kind show the face that is next in order.
    void offer(std::size_t kind, const mpz_class& weight, Histogram worth) {
        unseen_[kind] -= weight;
        worths_ = {Histogram::single(0), std::move(worth)};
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

    Histogram take() { return finished_.take(); }

private:
    using Counts = std::vector<int>;

    void advance(Counts counts, const Histogram& sum, std::size_t kind, const mpz_class& weight) {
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
                Histogram& next = states_[counts];
                const double before = next.bytes();
                const Histogram& worth = worthOf(keptOf(more));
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
    const Histogram& worthOf(int dice) {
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
    std::vector<Histogram> worths_;
    std::map<Counts, Histogram> states_;
    Tally finished_;
};

struct Face {
    Outcome value;
    std::size_t kind;
    const mpz_class* weight;
};

/// Keeps from one end of many kinds, which would give a Ranking too many states. It takes each
/// face of each die as the last that stays, and goes through the other dice with the number of
/// them that stay so far. Of equal faces, the one that comes first stays first.
Histogram keptOfManyKinds(std::span<const EqualDice> kinds, std::span<const Face> faces, int kept,
                          const Worth& worth, Budget& budget) {
    struct Member {
        std::size_t kind;
        Histogram better;
        mpz_class worse;
    };
    std::vector<Member> members;
    for (std::size_t kind = 0; kind < kinds.size(); ++kind) {
        members.insert(members.end(), static_cast<std::size_t>(kinds[kind].count),
                       {kind, {}, kinds[kind].die.total});
    }
    const auto staying = static_cast<std::size_t>(kept);
    const auto endingWith = [&](const Member& last, const Histogram& faceWorth) {
        // By the number of other dice that stay.
        std::vector<Histogram> sums(staying);
        sums[0] = faceWorth;
        for (std::size_t left = members.size() - 1; const Member& other : members) {
            if (&other == &last) {
                continue;
            }
            --left;
            for (std::size_t places = staying; places > 0 && places + left >= staying; --places) {
                const std::size_t count = places - 1;
                Histogram sum =
                    count > 0 ? sumOf(sums[count - 1], other.better, budget) : Histogram{};
                sum.add(sums[count], other.worse, budget);
                sums[count] = std::move(sum);
            }
        }
        return std::move(sums.back());
    };
    Histogram sum;
    for (const Face& face : faces) {
        const Histogram faceWorth = worth(Histogram::single(face.value));
        for (Member& member : members) {
            if (member.kind == face.kind) {
                sum.add(endingWith(member, faceWorth), *face.weight, budget);
                member.better.add(faceWorth, *face.weight, budget);
                member.worse -= *face.weight;
            }
        }
    }
    return sum;
}

} // namespace

Histogram rankedSum(std::span<const EqualDice> kinds, Window window, const Worth& worth,
                    Budget& budget) {
    double subsets = 1;
    std::vector<Face> faces;
    int below = -window.above - window.kept;
    for (std::size_t kind = 0; kind < kinds.size(); ++kind) {
        const Histogram& die = kinds[kind].die;
        budget.spend(static_cast<double>(die.size()) * kTallyWork);
        below += kinds[kind].count;
        subsets *= kinds[kind].count + 1;
        for (std::size_t i = 0; i < die.size(); ++i) {
            faces.push_back({die.outcomes[i], kind, &die.weights[i]});
        }
    }
    const bool fromOneEnd = window.above == 0 || below == 0;
    const int skipped = std::min(window.above, below);
    std::ranges::stable_sort(faces, {}, &Face::value);
    if (window.above < below) {
        std::ranges::reverse(faces);
    }
    const double states = std::min(
        subsets, multisets(static_cast<double>(kinds.size() + 1), skipped + window.kept - 1));
    if (fromOneEnd && states > kFewStates) {
        return keptOfManyKinds(kinds, faces, window.kept, worth, budget);
    }
    budget.require({.work = states * static_cast<double>(faces.size()) * kStepWork});
    Ranking ranking(kinds, skipped, window.kept, budget);
    for (const Face& face : faces) {
        ranking.offer(face.kind, *face.weight, worth(Histogram::single(face.value)));
    }
    return ranking.take();
}

} // namespace alea::kernel
