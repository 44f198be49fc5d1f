#include "engine/dice/detail/eval/capped_pools.h"

#include <algorithm>
#include <map>
#include <utility>

namespace alea::dice::detail {
namespace {

/// The place of a kind among the three of plain dice, or of the term's own.
constexpr std::size_t kMet = 0;
constexpr std::size_t kOther = 1;
constexpr std::size_t kUnseen = 2;
constexpr std::size_t kOwn = 3;
constexpr double kBytesPerHistory = 150;

using Kinds = std::array<Histogram, CappedPools::kKinds>;
/// The dice thrown of each kind, and in how many orders they can come.
using Histories = std::map<CappedPools::Counts, mpz_class>;

int timesUsed(const CappedPools::Counts& counts) {
    return counts[kMet] + counts[kOwn + kMet];
}

/// Adds a die, which starts among the kinds from `start`, and all that it brings in.
Histories withNextDie(const Histories& before, const Kinds& kinds, std::size_t start, int cap,
                      int perDie, Budget& budget) {
    Histories after;
    Budget::Hold hold(budget);
    for (const auto& history : before) {
        const mpz_class& orders = history.second;
        const double bits = bitsOf(orders);
        const auto endWith = [&](CappedPools::Counts counts, std::size_t kind) {
            budget.spend(kStepWork / 2 + addWork(bits));
            if (!kinds[kind].empty()) {
                ++counts[kind];
                mpz_class& sum = after[counts];
                hold.add(sum == 0 ? 2 * (kBytesPerHistory + bits / 8) : 0);
                sum += orders;
            }
        };
        CappedPools::Counts counts = history.first;
        std::size_t base = start;
        int left = std::min(perDie, cap - timesUsed(counts));
        for (; left > 0; --left, base = 0) {
            endWith(counts, base + kOther);
            if (kinds[base + kMet].empty()) {
                break;
            }
            ++counts[base + kMet];
        }
        if (left == 0) {
            endWith(counts, base + kUnseen);
        }
    }
    return after;
}

} // namespace

int timesPerDie(const Modifier& modifier, int depth) {
    if (const auto* reroll = modifier.as<Reroll>()) {
        return reroll->until ? *reroll->cap : std::min(*reroll->cap, 1);
    }
    return modifier.as<Explosion>()->times(depth);
}

CappedPools cappedPools(const Histogram& first, const Histogram& plain, int dice,
                        const Modifier& modifier, int depth, Budget& budget) {
    const auto* reroll = modifier.as<Reroll>();
    const auto meets = [&](Outcome v) {
        return reroll != nullptr ? reroll->applies(v)
                                 : modifier.as<Explosion>()->condition.holds(v);
    };
    CappedPools result;
    Kinds& kinds = result.kinds;
    const auto split = [&](const Histogram& die, std::size_t base) {
        auto [met, others] = parted(die, meets, budget);
        kinds[base + kMet] = std::move(met);
        kinds[base + kOther] = std::move(others);
        kinds[base + kUnseen] = die;
    };
    split(plain, 0);
    const std::size_t start = first == plain ? 0 : kOwn;
    if (start == kOwn) {
        split(first, kOwn);
    }

    const int cap = *modifier.cap();
    const int perDie = timesPerDie(modifier, depth);
    Histories histories{{{}, 1}};
    for (int die = 0; die < dice; ++die) {
        histories = withNextDie(histories, kinds, start, cap, perDie, budget);
    }

    // Each use throws one more plain die, so histories with fewer are filled up to the same total.
    const int mostUsed = std::min(cap, dice * perDie);
    const double bits = dice * first.bits() + mostUsed * plain.bits();
    budget.pay({static_cast<double>(histories.size()) * (kStepWork + 4 * multiplyWork(bits, bits)),
                static_cast<double>(histories.size()) * (kBytesPerHistory + bits / 8)});
    Histories pools;
    for (const auto& [thrown, orders] : histories) {
        mpz_class weight = orders * raised(plain.total, mostUsed - timesUsed(thrown));
        for (std::size_t kind = 0; kind < kinds.size(); ++kind) {
            weight *= raised(kinds[kind].total, thrown[kind]);
        }
        CappedPools::Counts staying = thrown;
        if (reroll != nullptr) {
            staying[kMet] = staying[kOwn + kMet] = 0;
        }
        pools[staying] += weight;
    }
    for (auto& [counts, weight] : pools) {
        result.pools.push_back({counts, std::move(weight)});
    }
    return result;
}

} // namespace alea::dice::detail
