#include "engine/roulette/trial.h"

#include <algorithm>
#include <deque>
#include <numeric>

namespace alea::roulette {
namespace {

/// Draws two entries from each random word, through a table of the rays unless they are too many.
class FastDrawer {
public:
    explicit FastDrawer(const Wheel& wheel)
        : wheel_(wheel), rays_(static_cast<std::uint32_t>(wheel.rays())),
          surplus_((0 - rays_) % rays_) {
        constexpr int kLargestTable = 1 << 20;
        for (int entry = 0; entry < wheel.size() && wheel.rays() <= kLargestTable; ++entry) {
            entryOfRay_.insert(entryOfRay_.end(), static_cast<std::size_t>(wheel.weight(entry)),
                               static_cast<std::uint16_t>(entry));
        }
    }

    void drawUntil(int draws, Tally& tally, Generator& generator) const {
        int missing = draws - tally.draws;
        while (missing > 0) {
            const std::uint64_t word = generator.word();
            missing -= count(static_cast<std::uint32_t>(word), tally);
            if (missing > 0) {
                missing -= count(static_cast<std::uint32_t>(word >> 32U), tally);
            }
        }
        tally.draws = draws;
    }

private:
    /// The rejection sampling of Generator::below in 32 bits. It gives the draws made, 1 or 0.
    int count(std::uint32_t bits, Tally& tally) const {
        const std::uint64_t product = std::uint64_t{bits} * rays_;
        if (static_cast<std::uint32_t>(product) < surplus_) {
            return 0;
        }
        const std::uint64_t ray = product >> 32U;
        ++tally.counts[entryOfRay_.empty()
                           ? static_cast<std::size_t>(wheel_.entryAt(static_cast<int>(ray)))
                           : entryOfRay_[ray]];
        return 1;
    }

    const Wheel& wheel_;
    std::uint32_t rays_;
    std::uint32_t surplus_;
    std::vector<std::uint16_t> entryOfRay_;
};

} // namespace

std::vector<Tally> runTrial(const Wheel& wheel, int draws, Generator generator,
                            const std::stop_token& stop, const std::function<void(int)>& progress) {
    constexpr int kLongestStep = 1 << 22; // Keeps a stop prompt.
    const FastDrawer drawer(wheel);
    Tally tally{0, std::vector<int>(wheel.weights().size())};
    std::vector<Tally> tallies;
    while (tally.draws < draws && !stop.stop_requested()) {
        const int step = std::clamp(tally.draws / 5, 1, kLongestStep);
        drawer.drawUntil(tally.draws + std::min(step, draws - tally.draws), tally, generator);
        tallies.push_back(tally);
        if (progress) {
            progress(tally.draws);
        }
    }
    return tallies;
}

Range chanceBand(const Probability& chance, int draws) {
    if (chance.isImpossible()) {
        return {0, 0};
    }
    if (chance.isCertain()) {
        return {draws, draws};
    }
    // The binomial terms relative to the likeliest one, outwards until they no longer matter.
    constexpr double kNegligible = 1e-12;
    const double p = chance.toDouble();
    const double odds = p / (1 - p);
    const int likeliest = std::min(draws, static_cast<int>((draws + 1.0) * p));
    Range band{likeliest, likeliest};
    std::deque terms{1.0};
    for (; band.min > 0 && terms.front() > kNegligible; --band.min) {
        terms.push_front(terms.front() * band.min / (draws - band.min + 1) / odds);
    }
    for (; band.max < draws && terms.back() > kNegligible; ++band.max) {
        terms.push_back(terms.back() * (draws - band.max) / (band.max + 1) * odds);
    }

    const double tail = std::reduce(terms.begin(), terms.end()) * (100 - kBandPercent) / 200;
    const auto termsInTail = [tail](auto term) {
        int count = 0;
        for (double sum = *term; sum <= tail; sum += *++term) {
            ++count;
        }
        return count;
    };
    return {band.min + termsInTail(terms.begin()), band.max - termsInTail(terms.rbegin())};
}

} // namespace alea::roulette
