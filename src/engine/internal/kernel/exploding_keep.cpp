#include "engine/internal/kernel/combine.h"
#include "engine/internal/kernel/keep.h"

#include <algorithm>
#include <map>
#include <utility>

// The faces fall into three bands: those that explode, and those above and below them. Once it is
// known how many dice of the grown pool lie in each band, the dice of a band are alike and
// independent, and the pool's window is one window in each band.
namespace alea::kernel {
namespace {

/// Some dice of one band, and those of them that stay.
struct Share {
    int dice = 0;
    Window window;

    friend auto operator<=>(const Share&, const Share&) = default;
};

/// The share of a band whose dice come after `higher` others in the sorted pool.
Share shareOf(Window window, int higher, int dice) {
    const int first = std::clamp(window.above - higher, 0, dice);
    const int end = std::clamp(window.above + window.kept - higher, 0, dice);
    return {dice, {.above = end > first ? first : 0, .kept = end - first}};
}

class Band {
public:
    Band(Histogram faces, const Worth& worth, Budget& budget)
        : faces_(std::move(faces)), worth_(worth), budget_(budget), hold_(budget) {}

    [[nodiscard]] bool empty() const { return faces_.empty(); }

    const Histogram& sum(Share share) {
        const auto [place, isNew] = sums_.try_emplace(share);
        if (isNew) {
            place->second = keptSum(faces_, share.dice, share.window, worth_, budget_);
            hold_.add(place->second.bytes());
        }
        return place->second;
    }

private:
    Histogram faces_;
    const Worth& worth_;
    Budget& budget_;
    Budget::Hold hold_;
    std::map<Share, Histogram> sums_;
};

} // namespace

Histogram explodingKeptSum(const Histogram& die, int dice, const GrowingPool& pool,
                           const Worth& worth, Budget& budget) {
    const int times = pool.times;
    auto [met, calm] = parted(die, pool.explodes, budget);
    auto [over, under] =
        parted(std::move(calm), [top = met.outcomes.back()](Outcome v) { return v > top; }, budget);
    Band high(std::move(over), worth, budget);
    Band exploding(std::move(met), worth, budget);
    Band low(std::move(under), worth, budget);

    // The explosions before a chain ends on a calm face. The dice that a short chain leaves
    // unrolled may show anything, which gives all chains one total.
    Histogram chain;
    for (int explosions = 0; explosions <= times; ++explosions) {
        chain.append(explosions, raised(die.total, times - explosions));
    }

    Histogram sum;
    Histogram chains = Histogram::single(0);
    for (int ended = 0; ended <= dice; ++ended) {
        const int inFullChains = (dice - ended) * (times + 1);
        const int mostHigh = high.empty() ? 0 : ended;
        for (int highs = low.empty() ? ended : 0; highs <= mostHigh; ++highs) {
            // Many numbers of explosions leave the other two bands the same shares.
            std::map<std::pair<Share, Share>, Histogram> middles;
            for (std::size_t i = 0; i < chains.size(); ++i) {
                const int middle = inFullChains + static_cast<int>(chains.outcomes[i]);
                const Window window = pool.window(ended + middle);
                middles[{shareOf(window, 0, highs), shareOf(window, highs + middle, ended - highs)}]
                    .add(exploding.sum(shareOf(window, highs, middle)), chains.weights[i], budget);
            }
            const mpz_class orders = binomial(dice, ended) * binomial(ended, highs);
            for (const auto& [shares, middle] : middles) {
                const Histogram outer =
                    sumOf(high.sum(shares.first), low.sum(shares.second), budget);
                sum.add(sumOf(middle, outer, budget), orders, budget);
            }
        }
        chains = sumOf(chains, chain, budget);
    }
    return sum;
}

} // namespace alea::kernel
