#include "engine/dice/detail/eval/pool_odds.h"

#include "engine/dice/detail/eval/capped_pools.h"
#include "engine/dice/detail/limits.h"
#include "engine/internal/big_integer.h"
#include "engine/internal/kernel/combine.h"
#include "engine/internal/kernel/keep.h"

#include <algorithm>
#include <optional>
#include <utility>

namespace alea::dice::detail {
namespace {

Histogram facesOf(const Die& die, Budget& budget) {
    const Shape shape{.count = static_cast<double>(die.faceCount())};
    budget.pay({shape.count * copyWork(0), shape.bytes()});
    Histogram odds;
    odds.outcomes.reserve(static_cast<std::size_t>(die.faceCount()));
    odds.weights.reserve(odds.outcomes.capacity());
    for (const FaceRun& run : die.runs()) {
        for (std::int64_t i = 0; i < run.size(); ++i) {
            odds.append(run.first + i, internal::toBig(run.weight));
        }
    }
    return odds;
}

Histogram scored(Histogram die, const PoolRules& rules, Budget& budget) {
    if (!rules.count) {
        return die;
    }
    return mapped(std::move(die), [&](Outcome value) { return rules.score(value); }, budget);
}

/// What the modifiers other than keeps do to the odds of one die. Each multiplies the total by a
/// factor of its own, whether it touches the die or not, so parts of a die can be treated apart.
class DieOdds {
public:
    DieOdds(const Die& die, const PoolRules& rules, int depth, Budget& budget)
        : die_(die), plain_(facesOf(die, budget)), rules_(rules), depth_(depth), budget_(budget) {}

    [[nodiscard]] const Histogram& plain() const { return plain_; }

    /// A fresh die after the modifiers before `end`, of which none may add dice.
    Histogram before(std::size_t end) { return between(plain_, 0, end); }

    Histogram between(Histogram odds, std::size_t start, std::size_t end) {
        for (std::size_t i = start; i < end; ++i) {
            odds = modified(std::move(odds), i);
        }
        return odds;
    }

    /// What a die adds to the term, with the dice that it brings in, from that modifier on.
    Histogram worth(Histogram odds, std::size_t start) {
        for (std::size_t i = start; i < rules_.modifiers.size(); ++i) {
            const auto* explosion = rules_.modifiers[i].as<Explosion>();
            if (explosion != nullptr && explosion->addsDice()) {
                return exploded(std::move(odds), *explosion,
                                [this, i](Histogram die) { return worth(std::move(die), i + 1); });
            }
            odds = modified(std::move(odds), i);
        }
        return scored(std::move(odds), rules_, budget_);
    }

private:
    Histogram modified(Histogram odds, std::size_t index) {
        budget_.spend(kStepWork);
        return std::visit([&](const auto& rule) { return modified(std::move(odds), rule); },
                          rules_.modifiers[index].rule);
    }

    Histogram modified(Histogram odds, const Reroll& reroll) {
        auto [again, standing] =
            parted(std::move(odds), [&](Outcome v) { return reroll.applies(v); }, budget_);
        const Histogram fresh =
            facesOf(reroll.until ? die_.without(reroll.conditions) : die_, budget_);
        standing.scale(fresh.total, budget_);
        standing.add(fresh, again.total, budget_);
        return std::move(standing);
    }

    Histogram modified(Histogram odds, const Explosion& explosion) {
        return exploded(std::move(odds), explosion, std::identity{});
    }

    Histogram modified(Histogram odds, const Bound& bound) {
        return mapped(std::move(odds), [&](Outcome v) { return bound.applied(v); }, budget_);
    }

    static Histogram modified(Histogram odds, const Keep& /*keep*/) { return odds; }

    /// `each` gives what one die of the chain is worth.
    Histogram exploded(Histogram odds, const Explosion& explosion, const Worth& each) {
        const auto split = [&](Histogram die) {
            auto [met, others] = parted(
                std::move(die), [&](Outcome v) { return explosion.condition.holds(v); }, budget_);
            return Parts{each(std::move(met)), each(std::move(others))};
        };
        const auto followed = [&](const Parts& die, const Histogram& rest) {
            Histogram chain = sumOf(die.met, rest, budget_);
            chain.add(die.others, rest.total, budget_);
            return chain;
        };
        const int times = explosion.times(depth_);
        if (times == 0) {
            return each(std::move(odds));
        }
        if (!added_) {
            const Parts fresh = split(plain_);
            added_ = each(plain_);
            for (int i = 1; i < times; ++i) {
                added_ = followed(fresh, *added_);
            }
        }
        return followed(split(std::move(odds)), *added_);
    }

    const Die& die_;
    Histogram plain_;
    const PoolRules& rules_;
    int depth_;
    Budget& budget_;
    /// All that the term's one explosion adds to a die that meets its condition.
    std::optional<Histogram> added_;
};

GrowingPool growingPool(const PoolRules& rules, int depth) {
    const Explosion& explosion = *rules.first<Explosion>();
    return {.explodes = [&explosion](Outcome face) { return explosion.condition.holds(face); },
            .times = explosion.times(depth),
            .window = [&rules](int dice) { return rules.window(dice); }};
}

/// The sum of what stays of dice of several kinds.
Histogram mixedPool(const std::vector<EqualDice>& kinds, const PoolRules& rules, const Worth& worth,
                    Budget& budget) {
    int dice = 0;
    for (const EqualDice& kind : kinds) {
        dice += kind.count;
    }
    const Window window = rules.window(dice);
    if (window.kept > 0 && window.kept < dice) {
        return kinds.size() == 1 ? keptSum(kinds[0].die, dice, window, worth, budget)
                                 : rankedSum(kinds, window, worth, budget);
    }
    Histogram sum = Histogram::single(0);
    for (std::size_t i = 0; window.kept > 0 && i < kinds.size(); ++i) {
        sum = sumOf(sum, repeated(worth(kinds[i].die), kinds[i].count, budget), budget);
    }
    return sum;
}

Histogram cappedOdds(DieOdds& odds, const PoolRules& rules, int dice, int depth, Budget& budget) {
    const std::size_t capped = rules.cappedIndex();
    CappedPools all = cappedPools(odds.before(capped), odds.plain(), dice, rules.modifiers[capped],
                                  depth, budget);
    const std::size_t sortedAt = rules.first<Keep>() ? rules.indexOf<Keep>() : capped + 1;
    Budget::Hold hold(budget);
    for (Histogram& kind : all.kinds) {
        if (!kind.empty()) {
            kind = odds.between(std::move(kind), capped + 1, sortedAt);
            hold.add(2 * kind.bytes());
        }
    }
    const Worth worth = [&](Histogram kept) { return odds.worth(std::move(kept), sortedAt); };
    Mixture pools(budget);
    for (const CappedPools::Pool& pool : all.pools) {
        std::vector<EqualDice> kinds;
        for (std::size_t kind = 0; kind < all.kinds.size(); ++kind) {
            if (pool.counts[kind] > 0) {
                kinds.push_back({all.kinds[kind], pool.counts[kind]});
            }
        }
        pools.add(pool.weight, mixedPool(kinds, rules, worth, budget));
    }
    return pools.take();
}

/// One of the pools that `poolOf` gives for each number of dice.
template <typename PoolOf>
Histogram overCounts(const Histogram& counts, PoolOf poolOf, Budget& budget) {
    if (counts.size() == 1) {
        return poolOf(static_cast<int>(counts.outcomes[0]));
    }
    Mixture pools(budget);
    for (std::size_t i = counts.size(); i-- > 0;) {
        pools.add(counts.weights[i], poolOf(static_cast<int>(counts.outcomes[i])));
    }
    return pools.take();
}

/// The first modifiers, and then a count of the dice that meet the condition.
PoolRules counting(const PoolRules& rules, std::size_t modifiers, Condition condition) {
    PoolRules probe{rules.modifiers, Count{condition, {}}};
    probe.modifiers.resize(modifiers);
    return probe;
}

} // namespace

Histogram termOdds(const Die& die, const PoolRules& rules, const Histogram& counts, int depth,
                   Budget& budget) {
    DieOdds odds(die, rules, depth, budget);
    if (rules.hasCap()) {
        return overCounts(
            counts, [&](int dice) { return cappedOdds(odds, rules, dice, depth, budget); }, budget);
    }
    const std::size_t firstKeep = rules.indexOf<Keep>();
    if (firstKeep == rules.modifiers.size()) {
        Histogram one = odds.worth(odds.plain(), 0);
        one.reduce(budget);
        return repeated(one, counts, budget);
    }

    // Rolled sides may be too few for any face to explode.
    const bool grows = rules.keepsAmongAddedDice() &&
                       die.only(rules.first<Explosion>()->condition).faceCount() > 0;
    const std::size_t sortedAt = grows ? rules.indexOf<Explosion>() : firstKeep;
    Histogram sorted = odds.before(sortedAt);
    sorted.reduce(budget);
    const Worth worth = [&](Histogram kept) { return odds.worth(std::move(kept), sortedAt + 1); };
    const auto poolOf = [&](int dice) {
        return grows ? explodingKeptSum(sorted, dice, growingPool(rules, depth), worth, budget)
                     : keptSum(sorted, dice, rules.window(dice), worth, budget);
    };
    return overCounts(counts, poolOf, budget);
}

mpq_class termCutOff(const DiceTerm& term, const Histogram& counts, int depth, Budget& budget) {
    const auto* explosion = term.rules.first<Explosion>();
    if (explosion == nullptr || explosion->times(depth + 1) <= depth) {
        return 0;
    }
    const PoolRules first =
        counting(term.rules, term.rules.indexOf<Explosion>(), explosion->condition);
    const mpq_class starting =
        first.first<Keep>() != nullptr || first.hasCap()
            ? termOdds(term.die, first, counts, depth, budget).mean()
            : termOdds(term.die, first, Histogram::single(1), depth, budget).mean() * counts.mean();
    const int further = std::max(depth - 1, 0);
    return starting *
           raised(internal::toBig(term.die.only(explosion->condition).totalWeight()), further) /
           raised(internal::toBig(term.die.totalWeight()), further);
}

bool neverSucceeds(const DiceTerm& term, int depth, Budget& budget) {
    if (!term.rules.count || term.rules.count->swept) {
        return false;
    }
    PoolRules probe = counting(term.rules, term.rules.modifiers.size(), term.rules.count->success);
    const auto succeeds = [&] {
        DieOdds odds(term.die, probe, depth, budget);
        return odds.worth(odds.plain(), 0).outcomes.back() > 0;
    };
    if (succeeds()) {
        return false;
    }
    // A die passes untouched once a cap is used up.
    return std::erase_if(probe.modifiers, [](const Modifier& m) { return m.cap().has_value(); }) ==
               0 ||
           !succeeds();
}

bool neverSucceeds(const Group& group, const std::vector<Histogram>& members) {
    const std::optional<Count>& count = group.rules.count;
    return count && !count->swept && std::ranges::none_of(members, [&](const Histogram& member) {
               return std::ranges::any_of(
                   member.outcomes, [&](Outcome total) { return count->success.holds(total); });
           });
}

Histogram groupOdds(const PoolRules& rules, std::vector<Histogram> members, Budget& budget) {
    const auto size = static_cast<int>(members.size());
    const Window window = rules.window(size);
    const Worth worth = [&](Histogram total) { return scored(std::move(total), rules, budget); };
    const auto folded = [&](Operator op) {
        for (std::size_t i = 1; i < members.size(); ++i) {
            members[0] = combined(op, std::move(members[0]), std::move(members[i]), budget);
        }
        return std::move(members[0]);
    };
    if (window.kept == 0) {
        return Histogram::single(0);
    }
    if (window.kept == size) {
        std::ranges::transform(members, members.begin(),
                               [&](Histogram& member) { return worth(std::move(member)); });
        return folded(Operator::Add);
    }
    if (window.kept == 1 && (window.above == 0 || window.above == size - 1)) {
        return worth(folded(window.above == 0 ? Operator::Max : Operator::Min));
    }
    std::vector<EqualDice> kinds;
    for (Histogram& member : members) {
        if (const auto kind = std::ranges::find(kinds, member, &EqualDice::die);
            kind != kinds.end()) {
            ++kind->count;
        } else {
            kinds.push_back({std::move(member), 1});
        }
    }
    return mixedPool(kinds, rules, worth, budget);
}

} // namespace alea::dice::detail
