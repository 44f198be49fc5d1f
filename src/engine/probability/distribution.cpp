#include "engine/probability/distribution.h"

#include "engine/internal/big_integer.h"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <mutex>
#include <numbers>
#include <utility>

namespace alea {
namespace {

/// Running sums are kept for every so many outcomes: all of them would double the memory.
constexpr std::size_t kCheckpointGap = 64;

using internal::Magnitude;
using internal::magnitudeOf;

Magnitude operator+(Magnitude a, Magnitude b) {
    if (b.exponent > a.exponent) {
        std::swap(a, b);
    }
    return {a.mantissa + std::scalbn(b.mantissa, b.exponent - a.exponent), a.exponent};
}

/// Gives `convert` each chance as a mantissa and a binary exponent.
template <typename Convert>
std::vector<double> plotted(const std::vector<mpz_class>& weights, const mpz_class& total,
                            Comparison comparison, Convert convert) {
    const Magnitude whole = magnitudeOf(total);
    std::vector<double> values(weights.size());
    Magnitude ways;
    for (std::size_t step = 0; step < weights.size(); ++step) {
        const std::size_t i = comparison == Comparison::AtLeast ? weights.size() - 1 - step : step;
        const Magnitude weight = magnitudeOf(weights[i]);
        ways = comparison == Comparison::Exactly ? weight : ways + weight;
        values[i] = convert(ways.mantissa / whole.mantissa, ways.exponent - whole.exponent);
    }
    return values;
}

} // namespace

struct Distribution::Storage {
    std::vector<Outcome> outcomes;
    std::vector<mpz_class> weights;
    mpz_class total;

    /// Entry i is the sum of the first i * kCheckpointGap weights.
    const std::vector<mpz_class>& checkpoints() const {
        std::call_once(summed, [this] {
            mpz_class sum;
            for (std::size_t i = 0; i < weights.size(); ++i) {
                if (i % kCheckpointGap == 0) {
                    sums.push_back(sum);
                }
                sum += weights[i];
            }
        });
        return sums;
    }

    mpz_class sumOfFirst(std::size_t count) const {
        if (count == weights.size()) {
            return total;
        }
        mpz_class sum = checkpoints()[count / kCheckpointGap];
        for (std::size_t i = count - count % kCheckpointGap; i < count; ++i) {
            sum += weights[i];
        }
        return sum;
    }

    mutable std::once_flag summed;
    mutable std::vector<mpz_class> sums;
};

Distribution::Distribution() : Distribution({0}, {1}, 1) {}

Distribution::Distribution(std::vector<Outcome> outcomes, std::vector<mpz_class> weights,
                           mpz_class total) {
    assert(!outcomes.empty() && outcomes.size() == weights.size());
    auto storage = std::make_shared<Storage>();
    storage->outcomes = std::move(outcomes);
    storage->weights = std::move(weights);
    storage->total = std::move(total);
    storage_ = std::move(storage);
}

std::span<const Outcome> Distribution::outcomes() const {
    return storage_->outcomes;
}

mpz_class Distribution::weight(std::size_t index) const {
    return storage_->weights[index];
}

const mpz_class& Distribution::total() const {
    return storage_->total;
}

Probability Distribution::chance(Comparison comparison, Outcome target) const {
    const auto all = outcomes();
    const auto below =
        static_cast<std::size_t>(std::ranges::lower_bound(all, target) - all.begin());
    const bool possible = below < all.size() && all[below] == target;
    switch (comparison) {
    case Comparison::Exactly:
        return {possible ? weight(below) : mpz_class(0), total()};
    case Comparison::AtLeast:
        return {total() - storage_->sumOfFirst(below), total()};
    case Comparison::AtMost:
        return {storage_->sumOfFirst(below + (possible ? 1 : 0)), total()};
    }
    std::unreachable();
}

Outcome Distribution::percentile(int percent) const {
    assert(percent >= 0 && percent <= 100);
    const mpz_class needed = (total() * percent + 99) / 100;
    const auto& sums = storage_->checkpoints();
    const auto start = std::lower_bound(sums.begin() + 1, sums.end(), needed) - 1;
    std::size_t index = static_cast<std::size_t>(start - sums.begin()) * kCheckpointGap;
    for (mpz_class sum = *start + storage_->weights[index]; sum < needed;) {
        sum += storage_->weights[++index];
    }
    return outcomes()[index];
}

std::vector<double> Distribution::plot(Comparison comparison) const {
    return plotted(storage_->weights, total(), comparison, [](double mantissa, int exponent) {
        return std::min(1.0, std::scalbn(mantissa, exponent));
    });
}

std::vector<double> Distribution::plotLog10(Comparison comparison) const {
    return plotted(storage_->weights, total(), comparison, [](double mantissa, int exponent) {
        const double binary = std::log2(mantissa) + static_cast<double>(exponent);
        return std::min(0.0, binary * std::numbers::ln2 / std::numbers::ln10);
    });
}

bool operator==(const Distribution& a, const Distribution& b) {
    const auto sameChance = [&](const mpz_class& first, const mpz_class& second) {
        return a.total() == b.total() ? first == second : first * b.total() == second * a.total();
    };
    return a.storage_ == b.storage_ ||
           (a.storage_->outcomes == b.storage_->outcomes &&
            std::ranges::equal(a.storage_->weights, b.storage_->weights, sameChance));
}

} // namespace alea
