#include "engine/internal/kernel/walk.h"

#include "engine/internal/kernel/numbering.h"

#include <algorithm>
#include <utility>

namespace alea::kernel {
namespace {

/// Weights stay in machine words where the total allows. Nothing is divided, so that a weight
/// that wraps around on the way does no harm.
using Word = __uint128_t;
constexpr double kWordBits = 127;
constexpr double kWordWork = 4;
constexpr double kQuestionWork = 40;

template <typename Weight>
Weight asWeight(const mpz_class& number) {
    if constexpr (std::is_same_v<Weight, Word>) {
        Word word = 0;
        mpz_export(&word, nullptr, -1, sizeof word, 0, 0, number.get_mpz_t());
        return word;
    } else {
        return number;
    }
}

mpz_class asBig(Word word) {
    mpz_class number;
    mpz_import(number.get_mpz_t(), 1, -1, sizeof word, 0, 0, &word);
    return number;
}

mpz_class asBig(mpz_class number) {
    return number;
}

void addWays(Word& sum, Word a, Word b) {
    sum += a * b;
}

void addWays(mpz_class& sum, const mpz_class& a, const mpz_class& b) {
    mpz_addmul(sum.get_mpz_t(), a.get_mpz_t(), b.get_mpz_t());
}

/// The ways in which so many dice or cards fall on faces, or on cards, of that weight.
mpz_class waysToFall(const Pool& pool, const mpz_class& weight, int count) {
    if (!pool.isDeck) {
        return raised(weight, count);
    }
    mpz_class ways;
    mpz_bin_ui(ways.get_mpz_t(), weight.get_mpz_t(), static_cast<unsigned>(count));
    return ways;
}

/// A pool as the walk passes through it.
template <typename Weight>
struct PoolInWalk {
    const Pool* pool = nullptr;
    /// The distance of its counts in a row.
    std::size_t stride = 1;
    /// The weights of the face at hand, and of those still to come.
    mpz_class weight = -1;
    mpz_class ahead;
    bool isLastFace = false;
    /// The most dice or cards that can show the face.
    int most = 0;
    /// The ways in which some of the unplaced show it: Pascal's triangle, or for cards one line.
    std::vector<Weight> ways = {};
    Weight waysSoFar = 0;

    [[nodiscard]] const Weight* waysWith(int unplaced) const {
        const auto row = static_cast<std::size_t>(unplaced);
        return &ways[pool->isDeck ? 0 : row * (row + 1) / 2];
    }

    void turnTo(Outcome face, double stepWork, Budget& budget) {
        const std::vector<Outcome>& faces = pool->faces.outcomes;
        const auto found = std::ranges::equal_range(faces, face);
        const auto index = static_cast<std::size_t>(found.begin() - faces.begin());
        const mpz_class next = found.empty() ? mpz_class() : pool->faces.weights[index];
        ahead -= next;
        isLastFace = ahead == 0;
        const bool isShort = next == 0 || (pool->isDeck && next < pool->size);
        most = isShort ? static_cast<int>(internal::toInt64(next)) : pool->size;
        if (std::exchange(weight, next) == next) {
            return;
        }
        ways.assign(1, 1);
        const auto factor = asWeight<Weight>(weight);
        for (int line = 1; line <= pool->size; ++line) {
            budget.spend(stepWork * (pool->isDeck ? 50 : line));
            if (pool->isDeck) {
                ways.push_back(asWeight<Weight>(waysToFall(*pool, weight, line)));
                continue;
            }
            const auto length = static_cast<std::size_t>(line);
            ways.resize(ways.size() + length + 1);
            const std::size_t start = ways.size() - length - 1;
            for (std::size_t count = 0; count < length; ++count) {
                ways[start + count] += ways[start - length + count];
                addWays(ways[start + count + 1], ways[start - length + count], factor);
            }
        }
    }
};

/// Each state has a row of weights, with a place for each number of dice or cards of each pool that
/// have no face yet. So the question is asked once for a state and counts, not once for a weight.
template <typename Weight>
class Walk {
public:
    Walk(std::span<const Pool> pools, const PoolQuestion& question, double bits, Budget& budget)
        : question_(question), budget_(budget), hold_(budget), counts_(pools.size()),
          stepWork_(kIsWord ? kWordWork : kWordWork + multiplyWork(bits / 2, bits / 4)),
          weightBytes_(kIsWord ? sizeof(Word) : 32 + bits / 8) {
        for (const Pool& pool : pools) {
            const double counts = pool.size + 1.0;
            hold_.add(weightBytes_ * counts * (pool.isDeck ? 1 : counts / 2));
            budget.require({.bytes = weightBytes_ * counts * static_cast<double>(width_)});
            pools_.push_back({.pool = &pool, .stride = width_, .ahead = pool.faces.total});
            width_ *= static_cast<std::size_t>(pool.size) + 1;
        }
        ways_[rowOf(question.start) + width_ - 1] = 1;
    }

    void step(Outcome face) {
        face_ = face;
        for (PoolInWalk<Weight>& pool : pools_) {
            pool.turnTo(face, stepWork_, budget_);
        }
        std::swap(states_, statesBefore_);
        std::swap(ways_, waysBefore_);
        states_.clear();
        ways_.clear();
        for (std::size_t number = 0; number < statesBefore_.size(); ++number) {
            budget_.spend(kQuestionWork + static_cast<double>(width_) * kWordWork);
            std::ranges::copy(statesBefore_[number], state_.begin());
            targets_.assign(width_, kNotAsked);
            for (std::size_t place = 0; place < width_; ++place) {
                if (const Weight& ways = waysBefore_[number * width_ + place]; ways != 0) {
                    deal(0, place, 0, ways);
                }
            }
        }
        if (question_.isSettled) {
            finishSettled();
        }
    }

    Histogram take() {
        Tally answers(budget_);
        const Histogram once = Histogram::single(0);
        for (std::size_t number = 0; number < states_.size(); ++number) {
            if (const Weight& ways = ways_[number * width_]; ways != 0) {
                std::ranges::copy(states_[number], state_.begin());
                answers.add(once, asBig(ways), [&](Outcome) { return question_.answer(state_); });
            }
        }
        return answers.take();
    }

private:
    static constexpr bool kIsWord = std::is_same_v<Weight, Word>;
    static constexpr std::size_t kNotAsked = SIZE_MAX;

    [[nodiscard]] int unplacedAt(std::size_t place, const PoolInWalk<Weight>& pool) const {
        const auto counts = static_cast<std::uint32_t>(pool.pool->size) + 1;
        return static_cast<int>(static_cast<std::uint32_t>(place) /
                                static_cast<std::uint32_t>(pool.stride) % counts);
    }

    /// Lets any number of the unplaced dice or cards of this pool, and of each later one, show the
    /// face. `shown` is the place in a row of the counts so far.
    void deal(std::size_t index, std::size_t place, std::size_t shown, const Weight& ways) {
        PoolInWalk<Weight>& pool = pools_[index];
        const int unplaced = unplacedAt(place, pool);
        const int fewest = pool.isLastFace ? unplaced : 0;
        const int most = std::min(unplaced, pool.most);
        const Weight* const factors = pool.waysWith(unplaced);
        const bool isLastPool = index + 1 == pools_.size();
        budget_.spend(stepWork_ * (2 + std::max(most - fewest, 0)));
        for (int count = fewest; count <= most; ++count) {
            counts_[index] = count;
            const std::size_t all = shown + static_cast<std::size_t>(count) * pool.stride;
            if (!isLastPool) {
                pool.waysSoFar = ways * factors[count];
                deal(index + 1, place, all, pool.waysSoFar);
                continue;
            }
            if (targets_[all] == kNotAsked) {
                budget_.spend(kQuestionWork);
                targets_[all] = rowOf(question_.next(state_, face_, counts_));
            }
            addWays(ways_[targets_[all] + place - all], ways, factors[count]);
        }
    }

    std::size_t rowOf(const PoolQuestion::State& state) {
        const std::size_t start = states_.numberOf(state) * width_;
        if (start == ways_.size()) {
            if (start == heldWeights_) {
                // There are two generations, in vectors that grow by doubling.
                hold_.add(3 * (weightBytes_ * static_cast<double>(width_) + sizeof state));
                heldWeights_ += width_;
            }
            ways_.resize(start + width_);
        }
        return start;
    }

    /// Lets what is unplaced in settled states fall anywhere ahead.
    void finishSettled() {
        std::vector<Weight> endings;
        for (std::size_t number = 0; number < states_.size(); ++number) {
            std::ranges::copy(states_[number], state_.begin());
            if (!question_.isSettled(state_)) {
                continue;
            }
            for (std::size_t place = endings.size(); place < width_; ++place) {
                mpz_class ways = 1;
                for (const PoolInWalk<Weight>& pool : pools_) {
                    budget_.spend(50 * stepWork_);
                    ways *= waysToFall(*pool.pool, pool.ahead, unplacedAt(place, pool));
                }
                endings.push_back(asWeight<Weight>(ways));
            }
            Weight* const row = &ways_[number * width_];
            budget_.spend(stepWork_ * static_cast<double>(width_));
            for (std::size_t place = 1; place < width_; ++place) {
                addWays(row[0], row[place], endings[place]);
                row[place] = 0;
            }
        }
    }

    const PoolQuestion& question_;
    Budget& budget_;
    Budget::Hold hold_;
    std::vector<PoolInWalk<Weight>> pools_;
    std::vector<int> counts_;
    double stepWork_;
    double weightBytes_;
    std::size_t width_ = 1;
    std::size_t heldWeights_ = 0;

    Numbering states_{std::tuple_size_v<PoolQuestion::State>};
    Numbering statesBefore_ = states_;
    std::vector<Weight> ways_;
    std::vector<Weight> waysBefore_;

    Outcome face_ = 0;
    PoolQuestion::State state_ = {};
    /// For the counts at each place, the start of the row that they lead to from `state_`.
    std::vector<std::size_t> targets_;
};

template <typename Weight>
Histogram walkOver(std::span<const Outcome> faces, Walk<Weight>&& walker) {
    for (const Outcome face : faces) {
        walker.step(face);
    }
    return walker.take();
}

} // namespace

Histogram walk(std::span<const Pool> pools, const PoolQuestion& question, Budget& budget) {
    std::vector<Outcome> faces;
    double bits = 0;
    for (const Pool& pool : pools) {
        std::ranges::copy(pool.faces.outcomes, std::back_inserter(faces));
        // bitsOf() is up to 0.09 too low.
        bits += std::max(pool.size, 1) * (pool.faces.bits() + 0.09);
    }
    budget.spend(10 * kStepWork + static_cast<double>(faces.size()) * kStepWork);
    std::ranges::sort(faces);
    faces.erase(std::unique(faces.begin(), faces.end()), faces.end());
    if (question.highestFirst) {
        std::ranges::reverse(faces);
    }
    return bits < kWordBits ? walkOver(faces, Walk<Word>(pools, question, bits, budget))
                            : walkOver(faces, Walk<mpz_class>(pools, question, bits, budget));
}

} // namespace alea::kernel
