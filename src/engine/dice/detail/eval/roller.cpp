#include "engine/dice/detail/eval/eval.h"
#include "engine/dice/detail/limits.h"

#include <utility>

namespace alea::dice::detail {
namespace {

/// A step is a die, a modifier's look at a die, or a node of the tree.
constexpr std::int64_t kStepsPerRoll = 5'000'000;
constexpr std::int64_t kStepsInAll = 500'000'000;
constexpr std::int64_t kStepsToMakeDie = 10;
constexpr std::size_t kRecordedDice = 20'000;
/// After so many re-rolls a die is drawn from the faces that stand, which has the same odds.
constexpr std::size_t kPatience = 100;

class Roller {
public:
    Roller(const Syntax& syntax, Generator& generator, Roll* record)
        : syntax_(syntax), generator_(generator), record_(record) {}

    Outcome rollOnce(int planned = 1) {
        stepsInAll_ += std::exchange(steps_, 0);
        // Once a hundredth of the limit is spent, the mean so far tells how the rest will go.
        if (stepsInAll_ > kStepsInAll / 100 && stepsInAll_ / rollsMade_ > kStepsInAll / planned) {
            failAt(syntax_.root.span, say::kTooLongToRoll, {kStepsInAll});
        }
        ++rollsMade_;
        return roll(syntax_.root);
    }

private:
    using Pool = std::vector<RolledDie>;

    Outcome roll(const Node& node) {
        step();
        return placedAt(node.span, [&] {
            return std::visit([&](const auto& form) { return roll(form, node); }, node.form);
        });
    }

    static Outcome roll(const Number& number, const Node& /*node*/) { return number.value; }
    Outcome roll(const Name& name, const Node& /*node*/) { return names_[name.slot]; }
    Outcome roll(Unary op, const Node& node) { return calculate(op, roll(node.operands[0])); }

    Outcome roll(const Chain& chain, const Node& node) {
        Outcome left = roll(node.operands[0]);
        for (std::size_t i = 0; i < chain.operators.size(); ++i) {
            const Operator op = chain.operators[i];
            const Outcome right = settles(op, left) ? left : roll(node.operands[i + 1]);
            if (isDivision(op) && right == 0) {
                failAt(node.operands[i + 1].span, say::kDivisionByZero);
            }
            left = calculate(op, left, right);
        }
        return left;
    }

    Outcome roll(Choice /*choice*/, const Node& node) {
        return roll(node.operands[roll(node.operands[0]) != 0 ? 1 : 2]);
    }

    Outcome roll(Repeat /*repeat*/, const Node& node) {
        const Outcome count = roll(node.operands[0]);
        checkRepeatCount(count, node.operands[0].span);
        Wide sum = 0;
        for (Outcome i = 0; i < count; ++i) {
            sum += roll(node.operands[1]);
        }
        return narrowed(sum);
    }

    Outcome roll(const Let& /*let*/, const Node& node) {
        names_.push_back(roll(node.operands[0]));
        const Outcome value = roll(node.operands[1]);
        names_.pop_back();
        return value;
    }

    Outcome rollCount(const Node& term) {
        const Outcome count = roll(term.operands[0]);
        checkDiceCount(count, term.operands[0].span);
        return count;
    }

    Outcome roll(const DiceTerm& term, const Node& node) {
        return rollPool(term, rollCount(node), node.span);
    }

    Outcome roll(const RolledSides& rolled, const Node& node) {
        const Outcome count = rollCount(node);
        const Outcome sides = roll(node.operands[1]);
        const DiceTerm term = placedAt(node.operands[1].span, [&] { return rolled.with(sides); });
        term.checkEnds();
        step(kStepsToMakeDie * (1 + std::ssize(term.rules.modifiers)));
        return rollPool(term, count, node.span);
    }

    Outcome roll(const RerolledTotal& total, const Node& node) {
        Pool pool(1);
        RolledDie& die = pool.front();
        show(die, roll(node.operands[0]));
        for (std::int64_t left = total.times().value_or(kStepsPerRoll);
             left > 0 && total.reroll.applies(die.value); --left) {
            if (record_ != nullptr) {
                die.rerolled.push_back(die.value);
            }
            show(die, roll(node.operands[0]));
        }
        return settle(std::move(pool), {}, total.text, node.span);
    }

    /// Draws just as a pool would.
    Outcome rollUnrecorded(const DiceTerm& term, Outcome count) {
        step(count);
        Wide sum = 0;
        for (Outcome i = 0; i < count; ++i) {
            const Outcome face = term.die.roll(generator_);
            sum += term.rules.count ? term.rules.score(face) : face;
        }
        return narrowed(sum);
    }

    Outcome rollPool(const DiceTerm& term, Outcome count, Span span) {
        if (record_ == nullptr && term.rules.modifiers.empty()) {
            return rollUnrecorded(term, count);
        }
        Pool pool(static_cast<std::size_t>(count));
        for (RolledDie& die : pool) {
            show(die, throwDie(term.die));
        }
        for (const Modifier& modifier : term.rules.modifiers) {
            step(std::ssize(pool));
            std::visit([&](const auto& rule) { modify(pool, rule, term.die); }, modifier.rule);
        }
        return settle(std::move(pool), term.rules, term.text, span);
    }

    Outcome roll(const Group& group, const Node& node) {
        Pool pool;
        for (const Node& member : node.operands) {
            const Outcome total = roll(member);
            show(pool.emplace_back(), total);
        }
        for (const Modifier& modifier : group.rules.modifiers) {
            step(std::ssize(pool));
            drop(pool, std::get<Keep>(modifier.rule));
        }
        return settle(std::move(pool), group.rules, group.text, node.span);
    }

    void modify(Pool& pool, const Reroll& reroll, const Die& plain) {
        std::int64_t allowed = reroll.cap.value_or(kStepsPerRoll);
        for (RolledDie& die : pool) {
            for (std::size_t tries = 0; allowed > 0 && die.kept && reroll.applies(die.value) &&
                                        (reroll.until || tries == 0);
                 ++tries, --allowed) {
                if (record_ != nullptr) {
                    die.rerolled.push_back(die.value);
                }
                show(die, tries < kPatience || reroll.cap
                              ? throwDie(plain)
                              : throwDie(plain.without(reroll.conditions)));
            }
        }
    }

    void modify(Pool& pool, const Explosion& explosion, const Die& plain) {
        Pool grown;
        std::int64_t allowed = explosion.cap.value_or(kStepsPerRoll);
        for (RolledDie& die : pool) {
            Outcome face = die.value;
            Wide compounded = face;
            int left = die.kept ? explosion.times(syntax_.options.depth) : 0;
            grown.push_back(std::move(die));
            for (; left > 0 && allowed > 0 && explosion.condition.holds(face); --left, --allowed) {
                grown.back().exploded = true;
                face = throwDie(plain);
                compounded += face;
                if (explosion.addsDice()) {
                    show(grown.emplace_back(), face);
                    grown.back().added = true;
                } else if (record_ != nullptr) {
                    grown.back().faces.push_back(face);
                }
            }
            if (!explosion.addsDice()) {
                grown.back().value = narrowed(compounded);
            }
        }
        pool = std::move(grown);
    }

    static void modify(Pool& pool, const Bound& bound, const Die& /*plain*/) {
        for (RolledDie& die : pool) {
            die.value = die.kept ? bound.applied(die.value) : die.value;
        }
    }

    static void modify(Pool& pool, const Keep& keep, const Die& /*plain*/) { drop(pool, keep); }

    static void drop(Pool& pool, const Keep& keep) {
        std::vector<RolledDie*> ranked;
        for (RolledDie& die : pool) {
            if (die.kept) {
                ranked.push_back(&die);
            }
        }
        std::ranges::stable_sort(ranked, std::greater{}, &RolledDie::value);
        const Window window = keep.applied({.above = 0, .kept = static_cast<int>(ranked.size())});
        for (int rank = 0; RolledDie * die : ranked) {
            die->kept = rank >= window.above && rank < window.above + window.kept;
            ++rank;
        }
    }

    Outcome settle(Pool pool, const PoolRules& rules, const std::string& text, Span span) {
        Wide sum = 0;
        for (RolledDie& die : pool) {
            const Outcome score = die.kept ? rules.score(die.value) : 0;
            die.score = rules.count ? static_cast<int>(score) : 0;
            sum += score;
        }
        const Outcome value = narrowed(sum);
        if (record_ != nullptr) {
            recorded_ += pool.size() + 1;
            record_->terms.push_back({text, span, std::move(pool), rules.count.has_value(), value});
            if (recorded_ > kRecordedDice) {
                std::exchange(record_, nullptr)->complete = false;
            }
        }
        return value;
    }

    void show(RolledDie& die, Outcome face) const {
        die.value = face;
        if (record_ != nullptr) {
            die.faces = {face};
        }
    }

    Outcome throwDie(const Die& die) {
        step();
        return die.roll(generator_);
    }

    void step(std::int64_t count = 1) {
        steps_ += count;
        if (steps_ > kStepsPerRoll) {
            failAt(syntax_.root.span, say::kTooLongToRoll, {kStepsPerRoll});
        }
    }

    const Syntax& syntax_;
    Generator& generator_;
    /// Null where no record is wanted, or no more of it.
    Roll* record_;
    std::size_t recorded_ = 0;
    std::vector<Outcome> names_;
    std::int64_t steps_ = 0;
    std::int64_t stepsInAll_ = 0;
    std::int64_t rollsMade_ = 0;
};

} // namespace

Roll rollWithRecord(const Syntax& syntax, Generator& generator) {
    Roll roll;
    roll.total = Roller(syntax, generator, &roll).rollOnce();
    return roll;
}

std::vector<Outcome> rollForTotals(const Syntax& syntax, Generator& generator, int count) {
    Roller roller(syntax, generator, nullptr);
    std::vector<Outcome> totals(static_cast<std::size_t>(std::max(count, 0)));
    std::ranges::generate(totals, [&] { return roller.rollOnce(count); });
    return totals;
}

} // namespace alea::dice::detail
