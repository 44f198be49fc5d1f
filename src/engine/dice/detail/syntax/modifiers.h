#pragma once

#include "engine/dice/detail/syntax/die.h"
#include "engine/internal/kernel/cost.h"
#include "engine/text/message.h"

#include <algorithm>
#include <optional>
#include <variant>
#include <vector>

/// The modifiers of a pool, with the rules that the odds and the roll share.
namespace alea::dice::detail {

struct Reroll {
    /// A die that meets any of these is re-rolled.
    std::vector<Condition> conditions;
    bool until = false;
    /// The most re-rolls in the whole term. The dice use them up from first to last.
    std::optional<int> cap = std::nullopt;

    [[nodiscard]] bool applies(Outcome value) const {
        return std::ranges::any_of(conditions, [value](Condition c) { return c.holds(value); });
    }
};

struct Explosion {
    enum class Style { Separate, Compound, Once };

    Style style = Style::Separate;
    Condition condition;
    /// The most explosions in the whole term. The dice use them up from first to last.
    std::optional<int> cap = std::nullopt;
    /// The sides are rolled, and the condition's number is to be the top face.
    bool onTopFace = false;

    [[nodiscard]] bool addsDice() const { return style != Style::Compound; }
    /// How often one die may explode.
    [[nodiscard]] int times(int depth) const {
        return std::min(style == Style::Once ? std::min(depth, 1) : depth, cap.value_or(depth));
    }
};

struct Bound {
    /// Max raises a die to the number, and Min lowers it.
    Operator op = Operator::Max;
    Outcome number = 0;

    [[nodiscard]] Outcome applied(Outcome value) const { return calculate(op, value, number); }
};

struct Keep {
    enum class Which { Highest, Lowest, DropHighest, DropLowest };

    Which which = Which::Highest;
    std::int64_t count = 1;

    [[nodiscard]] Window applied(Window window) const;
};

struct Modifier {
    std::variant<Reroll, Explosion, Bound, Keep> rule;
    Span span;

    template <typename Rule>
    [[nodiscard]] const Rule* as() const {
        return std::get_if<Rule>(&rule);
    }
    [[nodiscard]] std::optional<int> cap() const;
};

struct Count {
    Condition success;
    Span successSpan;
    std::optional<Condition> failure = std::nullopt;
    /// A sweep's value has a part in the die or its rules, so it is no slip if no die can succeed.
    bool swept = false;
    /// What Roll20's `{3d20+5}>21` adds to each die. The conditions are already lowered by it.
    Outcome bonus = 0;
};

/// All that follows a term's dice or a group's braces.
struct PoolRules {
    /// In the order in which they act.
    std::vector<Modifier> modifiers;
    std::optional<Count> count;

    [[nodiscard]] bool empty() const { return modifiers.empty() && !count; }
    /// What a die that stays adds to the term.
    [[nodiscard]] Outcome score(Outcome value) const;
    /// What all keeps and drops together leave of so many dice.
    [[nodiscard]] Window window(int dice) const;

    /// The index of the first modifier of that rule, or the number of modifiers.
    template <typename Rule>
    [[nodiscard]] std::size_t indexOf() const {
        const auto found = std::ranges::find_if(modifiers, &Modifier::as<Rule>);
        return static_cast<std::size_t>(found - modifiers.begin());
    }
    template <typename Rule>
    [[nodiscard]] const Rule* first() const {
        const std::size_t index = indexOf<Rule>();
        return index < modifiers.size() ? modifiers[index].as<Rule>() : nullptr;
    }

    /// The index of the modifier with a cap, or the number of modifiers.
    [[nodiscard]] std::size_t cappedIndex() const;
    [[nodiscard]] bool hasCap() const { return cappedIndex() < modifiers.size(); }

    /// Whether dice that an explosion added take part in a keep, whose pool then varies in size.
    [[nodiscard]] bool keepsAmongAddedDice() const;
};

} // namespace alea::dice::detail
