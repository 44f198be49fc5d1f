#include "engine/dice/detail/eval/capped_pools.h"
#include "engine/dice/detail/eval/eval.h"
#include "engine/dice/detail/limits.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <utility>

namespace alea::dice::detail {
namespace {

struct Guess {
    /// In one evaluation, for which every name has one value.
    Shape shape;
    /// Over all evaluations.
    double low = 0;
    double high = 0;

    [[nodiscard]] double reach() const { return std::max(-low, high); }
};

/// Any `count` outcomes from low to high. Larger ones are refused when they turn up.
Guess scattered(double count, double bits, double low, double high) {
    constexpr double kLargest = 0x1p63;
    low = std::clamp(low, -kLargest, kLargest);
    high = std::clamp(high, low, kLargest);
    count = std::min({count, high - low + 1, double{kMaxOutcomes}});
    return {{count, count <= 1 ? 1 : high - low + 1, bits}, low, high};
}

Guess repeatedGuess(const Guess& one, double fewest, double most) {
    Guess all = scattered(1, 0, std::min(one.low * fewest, one.low * most),
                          std::max(one.high * fewest, one.high * most));
    all.shape = repeatShape(one.shape, std::min(most, double{kMaxOutcomes}));
    return all;
}

/// One die with all that it brings in, after the modifiers before `end`.
Guess dieGuess(const DiceTerm& term, std::size_t end, int depth) {
    const Die& die = term.die;
    const auto faces = static_cast<double>(die.faceCount());
    const double bits = kernel::roughLog2(static_cast<double>(die.totalWeight()));
    Guess guess = scattered(faces, bits, static_cast<double>(die.lowest()),
                            static_cast<double>(die.highest()));
    guess.shape.even = die.runs().size() == 1;
    const bool counted = term.rules.count && end == term.rules.modifiers.size();
    double dice = 1;
    for (const Modifier& modifier : std::span(term.rules.modifiers).first(end)) {
        if (const auto* explosion = modifier.as<Explosion>()) {
            const double chain = 1 + explosion->times(depth);
            const auto exploding = static_cast<double>(die.only(explosion->condition).faceCount());
            guess = scattered(faces * chain * std::max(exploding, 1.0),
                              guess.shape.bits + bits * (chain - 1),
                              std::min(guess.low, guess.low * chain), guess.high * chain);
            dice = explosion->addsDice() ? chain : 1;
        } else if (const auto* reroll = modifier.as<Reroll>();
                   !modifier.as<Keep>() && !(reroll && reroll->until)) {
            guess.shape.bits += reroll != nullptr ? bits : 0;
            guess.shape.even = false;
        }
    }
    return counted
               ? scattered(3 * dice, guess.shape.bits, term.rules.count->failure ? -dice : 0, dice)
               : guess;
}

/// A keep among dice of about three kinds goes through each face with each way to have come so far.
double mixedKeepWork(const DiceTerm& term, int dice, Shape sum) {
    const Window window = term.rules.window(dice);
    if (window.kept == dice) {
        return 0;
    }
    const double ranks = window.kept + std::min(window.above, dice - window.above - window.kept);
    const double ways = std::min(multisets(4, ranks - 1), 1.0 * dice * dice * ranks);
    return static_cast<double>(term.die.faceCount()) * ways *
           (kStepWork + sum.count * multiplyWork(sum.bits, 0) / 4);
}

class Forecaster {
public:
    explicit Forecaster(int depth) : depth_(depth) {}

    Guess guess(const Node& node) {
        // A node is evaluated anew for each value of the innermost name that it uses.
        double rounds = 1;
        for (std::size_t slot = 0; std::cmp_less(slot, std::bit_width(node.slots)); ++slot) {
            rounds *= names_[slot].shape.count;
        }
        const double outer = std::exchange(rounds_, rounds);
        const Guess result =
            std::visit([&](const auto& form) { return guess(form, node); }, node.form);
        rounds_ = std::max(outer, rounds);
        charge(
            {kStepWork + result.shape.count * copyWork(result.shape.bits), result.shape.bytes()});
        rounds_ = outer;
        return result;
    }

    [[nodiscard]] Cost cost() const { return cost_; }

private:
    static Guess guess(const Number& number, const Node& /*node*/) {
        return {{}, static_cast<double>(number.value), static_cast<double>(number.value)};
    }

    Guess guess(const Name& name, const Node& /*node*/) {
        return {{}, names_[name.slot].low, names_[name.slot].high};
    }

    Guess guess(Unary op, const Node& node) {
        const Guess value = guess(node.operands[0]);
        if (op == Unary::Not) {
            return scattered(value.shape.count, value.shape.bits, 0, 1);
        }
        return op == Unary::Negate ? Guess{value.shape, -value.high, -value.low}
                                   : Guess{value.shape, 0, value.reach()};
    }

    Guess guess(const Chain& chain, const Node& node) {
        Guess left = guess(node.operands[0]);
        for (std::size_t i = 0; i < chain.operators.size(); ++i) {
            left = joined(chain.operators[i], left, guess(node.operands[i + 1]));
        }
        return left;
    }

    Guess joined(Operator op, const Guess& a, const Guess& b) {
        const double pairs = a.shape.count * b.shape.count;
        const double both = a.shape.count + b.shape.count - 1;
        const double bits = a.shape.bits + b.shape.bits;
        if (op == Operator::Add || op == Operator::Subtract) {
            charge(pairs > both ? planSum(a.shape, b.shape).cost : Cost{both * addWork(bits), 0});
            return {sumShape(a.shape, b.shape), a.low + (op == Operator::Add ? b.low : -b.high),
                    a.high + (op == Operator::Add ? b.high : -b.low)};
        }
        if (op == Operator::Multiply || isDivision(op)) {
            charge({pairsWork(a.shape, b.shape), 0});
            const double reach =
                a.reach() * (isDivision(op) ? 1 / std::max(b.low, 1.0) : b.reach());
            Guess result = scattered(pairs, bits, a.low < 0 || b.low < 0 ? -reach : 0, reach);
            result.shape.length = pairs > both ? result.shape.length : result.shape.count;
            return result;
        }
        charge({both * (multiplyWork(a.shape.bits, b.shape.bits) + copyWork(bits)), 0});
        if (op == Operator::Min) {
            return scattered(both, bits, std::min(a.low, b.low), std::min(a.high, b.high));
        }
        return op == Operator::Max
                   ? scattered(both, bits, std::max(a.low, b.low), std::max(a.high, b.high))
                   : scattered(both, bits, 0, 1);
    }

    Guess guess(Choice /*choice*/, const Node& node) {
        const Shape test = guess(node.operands[0]).shape;
        const Guess a = guess(node.operands[1]);
        const Guess b = guess(node.operands[2]);
        const double count =
            test.count > 1 ? a.shape.count + b.shape.count : std::max(a.shape.count, b.shape.count);
        return scattered(count, test.bits + std::max(a.shape.bits, b.shape.bits),
                         std::min(a.low, b.low), std::max(a.high, b.high));
    }

    Guess guess(Repeat /*repeat*/, const Node& node) {
        const Guess times = guess(node.operands[0]);
        return summed(guess(node.operands[1]), times);
    }

    Guess summed(const Guess& one, const Guess& times) {
        const double fewest = std::clamp(times.low, 0.0, double{kMaxOutcomes});
        const double most = std::clamp(times.high, fewest, double{kMaxOutcomes});
        Guess all = repeatedGuess(one, fewest, most);
        if (times.shape.count > 1) {
            const Shape step =
                repeatShape(one.shape, std::ceil((most - fewest) / times.shape.count));
            const Cost cost = planSum(repeatShape(one.shape, 0.6 * most), step).cost;
            charge({times.shape.count * cost.work, cost.bytes});
            all = scattered(all.shape.count * times.shape.count, all.shape.bits, all.low, all.high);
        } else if (most > 1) {
            charge(planRepeat(one.shape, (fewest + most) / 2).cost);
        }
        all.shape.bits += times.shape.bits;
        return all;
    }

    Guess guess(const Let& let, const Node& node) {
        const Guess roll = guess(node.operands[0]);
        const std::size_t outerNames = names_.size();
        names_.resize(let.name.slot);
        names_.push_back(roll);
        const Guess body = guess(node.operands[1]);
        names_.resize(outerNames);
        charge({pairsWork(roll.shape, body.shape), 0});
        return scattered(roll.shape.count * body.shape.count, roll.shape.bits + body.shape.bits,
                         body.low, body.high);
    }

    Guess guess(const DiceTerm& term, const Node& node) {
        return termGuess(term, guess(node.operands[0]));
    }

    Guess guess(const RolledSides& rolled, const Node& node) {
        const Guess counts = guess(node.operands[0]);
        const Guess sides = guess(node.operands[1]);
        const double most = std::clamp(sides.high, 1.0, double{kMaxOutcomes});
        const double outer = std::exchange(rounds_, rounds_ * (1 + sides.shape.count) / 2);
        Guess all = termGuess(rolled.with(static_cast<Outcome>(most)), counts);
        const double ownBits = all.shape.bits;
        // The common total of all numbers of sides up to n has about 1.44 n bits for each die.
        all.shape.bits *= std::min(sides.shape.count, 1.44 * most / std::log2(most + 1));
        all.shape.bits += sides.shape.bits;
        all.shape.even = false;
        charge({all.shape.count * (kTallyWork + multiplyWork(all.shape.bits, ownBits)),
                all.shape.bytes()});
        rounds_ = outer;
        return all;
    }

    Guess guess(const RerolledTotal& total, const Node& node) {
        Guess value = guess(node.operands[0]);
        const double times = total.times().value_or(0);
        const double bits = value.shape.bits;
        value.shape.bits *= 1 + times;
        value.shape.even = false;
        charge({times * value.shape.count * multiplyWork(value.shape.bits, bits), 0});
        return value;
    }

    /// With a cap, each pool that it can leave is worked out on its own.
    Guess termGuess(const DiceTerm& term, const Guess& counts) {
        if (!term.rules.hasCap()) {
            return poolGuess(term, counts);
        }
        const std::size_t index = term.rules.cappedIndex();
        const Modifier& modifier = term.rules.modifiers[index];
        const double dice = std::clamp(counts.high, 0.0, double{kMaxDice});
        const double perDie = timesPerDie(modifier, depth_);
        const double uses = std::min<double>(*modifier.cap(), dice * perDie);
        const double histories = (1 + dice + uses) * (index > 0 ? 1 + std::min(dice, uses) : 1);
        const double pools = modifier.as<Reroll>() && index == 0 ? 1 + dice : histories;
        charge({counts.shape.count * dice * histories * (1 + perDie) * kStepWork / 4, 0});

        DiceTerm uncapped = term;
        uncapped.rules.modifiers.erase(uncapped.rules.modifiers.begin() +
                                       static_cast<std::ptrdiff_t>(index));
        const double added = modifier.as<Explosion>() ? uses : 0;
        const double outer = std::exchange(rounds_, rounds_ * pools * counts.shape.count);
        Guess all = poolGuess(uncapped, scattered(1, 0, dice + added, dice + added));
        const Shape half{all.shape.count / 2 + 1, all.shape.length / 2 + 1, all.shape.bits / 2};
        charge(planSum(half, half).cost);
        charge({mixedKeepWork(term, static_cast<int>(dice + added), all.shape), 0});
        charge({all.shape.count * (kTallyWork + multiplyWork(all.shape.bits, all.shape.bits)), 0});
        rounds_ = outer;
        const double bits = uses * std::log2(static_cast<double>(term.die.totalWeight()));
        return scattered(all.shape.count * pools, all.shape.bits + bits, std::min(all.low, 0.0),
                         all.high);
    }

    Guess poolGuess(const DiceTerm& term, const Guess& counts) {
        const PoolRules& rules = term.rules;
        const Guess worth = dieGuess(term, rules.modifiers.size(), depth_);
        const auto steps = static_cast<double>(1 + rules.modifiers.size());
        charge({steps * static_cast<double>(term.die.faceCount()) * 2 * kTallyWork, 0});
        if (rules.first<Keep>() == nullptr) {
            return summed(worth, counts);
        }
        const auto dice = static_cast<int>(std::clamp(counts.high, 0.0, double{kMaxDice}));
        const bool grows = rules.keepsAmongAddedDice();
        const Shape faces = dieGuess(term, grows ? 0 : rules.indexOf<Keep>(), depth_).shape;
        const double chain = grows ? 1 + rules.first<Explosion>()->times(depth_) : 1;
        const Window window = rules.window(dice);
        const Guess each = grows && !rules.count ? dieGuess(term, 0, depth_) : worth;
        Guess sum = repeatedGuess(each, 0, rules.window(dice * static_cast<int>(chain)).kept);
        sum.shape.bits = std::max(sum.shape.bits, faces.bits * chain * dice);
        double work = keepWork(faces, each.shape, dice, window);
        if (grows) {
            const double bits = sum.shape.bits;
            work = dice * (work / 3 + dice * chain * (kStepWork + multiplyWork(bits, bits) / 8) +
                           planSum(sum.shape, repeatShape(each.shape, window.kept)).cost.work / 4);
        }
        charge({work * (1 + (counts.shape.count - 1) / 3), 3 * sum.shape.bytes()});
        return sum;
    }

    Guess guess(const Group& group, const Node& node) {
        const auto size = static_cast<int>(node.operands.size());
        const Window window = group.rules.window(size);
        const bool ranked = window.kept < size;
        Guess all = guess(node.operands[0]);
        double faces = all.shape.count;
        for (const Node& member : std::span(node.operands).subspan(1)) {
            const Guess next = guess(member);
            faces += next.shape.count;
            all = joined(ranked ? Operator::Max : Operator::Add, all, next);
        }
        if (ranked && window.kept > 1) {
            const double bits = all.shape.bits;
            all = repeatedGuess(all, 0, window.kept);
            all.shape.bits = bits;
            charge({faces * size * all.shape.count * multiplyWork(bits, bits / size) / 2, 0});
        }
        return group.rules.count ? scattered(size + 1, all.shape.bits, -size, size) : all;
    }

    void charge(Cost step) {
        cost_.work += rounds_ * step.work;
        cost_.bytes = std::max(cost_.bytes, step.bytes);
    }

    int depth_;
    /// The rolls of the enclosing lets, by slot.
    std::vector<Guess> names_;
    /// How often the node at hand is evaluated.
    double rounds_ = 1;
    Cost cost_;
};

} // namespace

Cost forecastCost(const Node& root, int depth) {
    Forecaster forecaster(depth);
    forecaster.guess(root);
    return forecaster.cost();
}

} // namespace alea::dice::detail
