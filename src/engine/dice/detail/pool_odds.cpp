#include "engine/dice/detail/pool_odds.h"

#include "engine/dice/detail/combine.h"
#include "engine/dice/detail/keep.h"
#include "engine/dice/detail/refusal.h"
#include "engine/internal/big_integer.h"

#include <algorithm>
#include <optional>
#include <utility>

namespace alea::dice::detail {
namespace {

Odds scored(Odds die, const PoolRules& rules, Budget& budget) {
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
        : die_(die), plain_(Odds::of(die, budget)), rules_(rules), depth_(depth), budget_(budget) {}

    [[nodiscard]] const Odds& plain() const { return plain_; }

    /// A fresh die after the modifiers before `end`, of which none may add dice.
    Odds before(std::size_t end) {
        Odds odds = plain_;
        for (std::size_t i = 0; i < end; ++i) {
            odds = modified(std::move(odds), i);
        }
        return odds;
    }

    /// What a die adds to the term, with the dice that it brings in, from that modifier on.
    Odds worth(Odds odds, std::size_t start) {
        for (std::size_t i = start; i < rules_.modifiers.size(); ++i) {
            const auto* explosion = rules_.modifiers[i].as<Explosion>();
            if (explosion != nullptr && explosion->addsDice()) {
                return exploded(std::move(odds), *explosion,
                                [this, i](Odds die) { return worth(std::move(die), i + 1); });
            }
            odds = modified(std::move(odds), i);
        }
        return scored(std::move(odds), rules_, budget_);
    }

private:
    Odds modified(Odds odds, std::size_t index) {
        budget_.spend(kStepWork);
        return std::visit([&](const auto& rule) { return modified(std::move(odds), rule); },
                          rules_.modifiers[index].rule);
    }

    Odds modified(Odds odds, const Reroll& reroll) {
        auto [again, standing] =
            parted(std::move(odds), [&](Outcome v) { return reroll.applies(v); }, budget_);
        const Odds fresh = Odds::of(reroll.until ? die_.without(reroll.conditions) : die_, budget_);
        standing.scale(fresh.total, budget_);
        standing.add(fresh, again.total, budget_);
        return std::move(standing);
    }

    Odds modified(Odds odds, const Explosion& explosion) {
        return exploded(std::move(odds), explosion, std::identity{});
    }

    Odds modified(Odds odds, const Bound& bound) {
        return mapped(std::move(odds), [&](Outcome v) { return bound.applied(v); }, budget_);
    }

    static Odds modified(Odds odds, const Keep& /*keep*/) { return odds; }

    /// `each` gives what one die of the chain is worth.
    Odds exploded(Odds odds, const Explosion& explosion, const Worth& each) {
        const auto split = [&](Odds die) {
            auto [met, others] = parted(
                std::move(die), [&](Outcome v) { return explosion.condition.holds(v); }, budget_);
            return Parts{each(std::move(met)), each(std::move(others))};
        };
        const auto followed = [&](const Parts& die, const Odds& rest) {
            Odds chain = sumOf(die.met, rest, budget_);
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
    Odds plain_;
    const PoolRules& rules_;
    int depth_;
    Budget& budget_;
    /// All that the term's one explosion adds to a die that meets its condition.
    std::optional<Odds> added_;
};

/// Calls `canMeet` with each condition of the count.
template <typename CanMeet>
void checkCountWith(const std::optional<Count>& count, CanMeet canMeet) {
    if (count && !canMeet(count->success)) {
        failAt(count->successSpan, say::kNeverCounts);
    }
    if (count && count->failure && !canMeet(*count->failure)) {
        failAt(count->failureSpan, say::kNeverCounts);
    }
}

/// The first modifiers, and then a count of the dice that meet the condition.
PoolRules counting(const PoolRules& rules, std::size_t modifiers, Condition condition) {
    PoolRules probe{rules.modifiers, Count{condition, {}, std::nullopt, {}}};
    probe.modifiers.resize(modifiers);
    return probe;
}

} // namespace

Odds termOdds(const Die& die, const PoolRules& rules, const Odds& counts, int depth,
              Budget& budget) {
    DieOdds odds(die, rules, depth, budget);
    const std::size_t firstKeep = rules.indexOf<Keep>();
    if (firstKeep == rules.modifiers.size()) {
        Odds one = odds.worth(odds.plain(), 0);
        one.reduce(budget);
        return repeated(one, counts, budget);
    }

    const bool grows = rules.keepsAmongAddedDice();
    const std::size_t sortedAt = grows ? rules.indexOf<Explosion>() : firstKeep;
    Odds sorted = odds.before(sortedAt);
    sorted.reduce(budget);
    const Worth worth = [&](Odds kept) { return odds.worth(std::move(kept), sortedAt + 1); };
    const auto poolOf = [&](Outcome count) {
        const auto dice = static_cast<int>(count);
        return grows ? explodingKeptSum(sorted, dice, rules, depth, worth, budget)
                     : keptSum(sorted, dice, rules.window(dice), worth, budget);
    };
    if (counts.size() == 1) {
        return poolOf(counts.outcomes[0]);
    }
    Mixture pools(budget);
    for (std::size_t i = counts.size(); i-- > 0;) {
        pools.add(counts.weights[i], poolOf(counts.outcomes[i]));
    }
    return pools.take();
}

mpq_class termCutOff(const DiceTerm& term, const Odds& counts, int depth, Budget& budget) {
    const auto* explosion = term.rules.first<Explosion>();
    if (explosion == nullptr || (explosion->style == Explosion::Style::Once && depth > 0)) {
        return 0;
    }
    const PoolRules first =
        counting(term.rules, term.rules.indexOf<Explosion>(), explosion->condition);
    const mpq_class starting =
        first.first<Keep>() != nullptr
            ? termOdds(term.die, first, counts, depth, budget).mean()
            : termOdds(term.die, first, Odds::single(1), depth, budget).mean() * counts.mean();
    const int further = std::max(depth - 1, 0);
    return starting *
           raised(internal::toBig(term.die.only(explosion->condition).totalWeight()), further) /
           raised(internal::toBig(term.die.totalWeight()), further);
}

void checkCount(const DiceTerm& term, int depth, Budget& budget) {
    checkCountWith(term.rules.count, [&](Condition condition) {
        const PoolRules probe = counting(term.rules, term.rules.modifiers.size(), condition);
        DieOdds odds(term.die, probe, depth, budget);
        return odds.worth(odds.plain(), 0).outcomes.back() > 0;
    });
}

void checkCount(const Group& group, const std::vector<Odds>& members) {
    checkCountWith(group.rules.count, [&](Condition condition) {
        return std::ranges::any_of(members, [&](const Odds& member) {
            return std::ranges::any_of(member.outcomes,
                                       [&](Outcome total) { return condition.holds(total); });
        });
    });
}

Odds groupOdds(const PoolRules& rules, std::vector<Odds> members, Budget& budget) {
    const auto size = static_cast<int>(members.size());
    const Window window = rules.window(size);
    const Worth worth = [&](Odds total) { return scored(std::move(total), rules, budget); };
    const auto folded = [&](Operator op) {
        for (std::size_t i = 1; i < members.size(); ++i) {
            members[0] = combined(op, std::move(members[0]), std::move(members[i]), budget);
        }
        return std::move(members[0]);
    };
    if (window.kept == 0) {
        return Odds::single(0);
    }
    if (window.kept == size) {
        std::ranges::transform(members, members.begin(),
                               [&](Odds& member) { return worth(std::move(member)); });
        return folded(Operator::Add);
    }
    if (window.kept == 1 && (window.above == 0 || window.above == size - 1)) {
        return worth(folded(window.above == 0 ? Operator::Max : Operator::Min));
    }
    std::vector<EqualDice> kinds;
    for (Odds& member : members) {
        if (const auto kind = std::ranges::find(kinds, member, &EqualDice::die);
            kind != kinds.end()) {
            ++kind->count;
        } else {
            kinds.push_back({std::move(member), 1});
        }
    }
    return kinds.size() == 1 ? keptSum(kinds[0].die, size, window, worth, budget)
                             : rankedSum(kinds, window, worth, budget);
}

} // namespace alea::dice::detail
