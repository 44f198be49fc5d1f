#include "engine/internal/kernel/walk.h"

#include <algorithm>
#include <map>
#include <utility>

namespace alea::kernel {
namespace {

class Walk {
public:
    Walk(std::span<const Pool> pools, const PoolQuestion& question, Budget& budget)
        : pools_(pools), question_(question), budget_(budget), hold_(budget),
          counts_(pools.size()) {
        Position start{.unplaced = {}, .state = question.start};
        for (const Pool& pool : pools) {
            start.unplaced.push_back(pool.size);
            ahead_.push_back(pool.faces.total);
            bits_ += pool.size * pool.faces.bits();
        }
        hold_.add(bytesEach());
        ways_[start] = 1;
    }

    /// `weights` are those of the face in each pool.
    void step(Outcome face, const std::vector<mpz_class>& weights) {
        for (std::size_t pool = 0; pool < pools_.size(); ++pool) {
            ahead_[pool] -= weights[pool];
        }
        const auto before = std::exchange(ways_, {});
        for (const auto& [position, ways] : before) {
            deal(position, face, weights, 0, ways);
        }
        hold_.add(-bytesEach() * static_cast<double>(before.size()));
    }

    Histogram take() {
        Tally answers(budget_);
        for (const auto& [position, ways] : ways_) {
            if (std::ranges::all_of(position.unplaced, std::logical_not{})) {
                answers.add(Histogram::single(question_.answer(position.state)), ways);
            }
        }
        return answers.take();
    }

private:
    struct Position {
        /// For each pool, the dice or cards that have no face yet.
        std::vector<int> unplaced;
        PoolQuestion::State state;

        friend auto operator<=>(const Position&, const Position&) = default;
    };

    /// Lets any number of the unplaced dice or cards of this pool, and of each later one, show the
    /// face.
    void deal(const Position& from, Outcome face, const std::vector<mpz_class>& weights,
              std::size_t pool, mpz_class ways) {
        if (pool == pools_.size()) {
            Position to{from.unplaced, question_.next(from.state, face, counts_)};
            std::ranges::transform(to.unplaced, counts_, to.unplaced.begin(), std::minus{});
            const auto [place, isNew] = ways_.try_emplace(std::move(to));
            hold_.add(isNew ? bytesEach() : 0);
            place->second += ways;
            return;
        }
        const int unplaced = from.unplaced[pool];
        for (int count = 0; count <= unplaced && ways != 0; ++count) {
            budget_.spend(kStepWork + 3 * multiplyWork(bits_, 0));
            if (count == unplaced || ahead_[pool] != 0) {
                counts_[pool] = count;
                deal(from, face, weights, pool + 1, ways);
            }
            // Any unplaced die may be the next to show the face; a card is any copy that is left.
            ways *= pools_[pool].isDeck ? mpz_class(weights[pool] - count)
                                        : weights[pool] * (unplaced - count);
            ways /= count + 1;
        }
    }

    [[nodiscard]] double bytesEach() const {
        return 150 + 4 * static_cast<double>(pools_.size()) + bits_ / 8;
    }

    std::span<const Pool> pools_;
    const PoolQuestion& question_;
    Budget& budget_;
    Budget::Hold hold_;
    double bits_ = 0;
    /// For each pool, the weight of the faces that are still to come.
    std::vector<mpz_class> ahead_;
    std::vector<int> counts_;
    std::map<Position, mpz_class> ways_;
};

} // namespace

Histogram walk(std::span<const Pool> pools, const PoolQuestion& question, Budget& budget) {
    std::vector<Outcome> faces;
    for (const Pool& pool : pools) {
        std::ranges::copy(pool.faces.outcomes, std::back_inserter(faces));
    }
    std::ranges::sort(faces);
    faces.erase(std::unique(faces.begin(), faces.end()), faces.end());
    if (question.highestFirst) {
        std::ranges::reverse(faces);
    }
    Walk walker(pools, question, budget);
    for (const Outcome face : faces) {
        std::vector<mpz_class> weights;
        for (const Pool& pool : pools) {
            const auto found = std::ranges::equal_range(pool.faces.outcomes, face);
            const auto index =
                static_cast<std::size_t>(found.begin() - pool.faces.outcomes.begin());
            weights.push_back(found.empty() ? mpz_class() : pool.faces.weights[index]);
        }
        walker.step(face, weights);
    }
    return walker.take();
}

} // namespace alea::kernel
