#pragma once

#include "engine/dice/formula.h"
#include "engine/internal/kernel/histogram.h"

#include <memory>
#include <optional>
#include <span>
#include <variant>

namespace alea::program {

using kernel::Budget;
using kernel::Histogram;
using Items = std::vector<Outcome>;

/// To evaluate one part of an expression, and to look at one item of a sequence.
inline constexpr double kNodeWork = 15;
inline constexpr double kItemWork = 1.5;

/// Sequences and pools count against the budget for as long as they live.
struct Sequence {
    Sequence(Items all, Budget& budget);

    Items items;
    Budget::Hold hold;
};

/// Like dice, or the cards of a hand. A die is a pool of one.
class Pool {
public:
    Pool(Histogram weights, int size, bool drawn, Budget& budget);

    /// The weights of one die's faces, or the cards of the deck. The empty die has none.
    const Histogram faces;
    const int count;
    const bool isHand;

    [[nodiscard]] const Histogram& sum() const;
    [[nodiscard]] std::uint64_t hash() const;

private:
    Budget& budget_;
    mutable Budget::Hold hold_;
    mutable std::optional<Histogram> sum_;
    mutable std::optional<std::uint64_t> hash_;
};

/// A number, a sequence or a pool. It is immutable, and cheap to copy.
class Value {
public:
    Value(Outcome number = 0) : content_(number) {}

    [[nodiscard]] static Value ofItems(Items items, Budget& budget);
    [[nodiscard]] static Value ofDice(Histogram faces, Outcome count, Budget& budget);
    [[nodiscard]] static Value ofDie(Histogram faces, Budget& budget);
    [[nodiscard]] static Value ofHand(Histogram deck, int count, Budget& budget);

    /// Each is null for a value of another type.
    [[nodiscard]] const Outcome* number() const { return std::get_if<Outcome>(&content_); }
    [[nodiscard]] const Items* items() const {
        const auto* sequence = std::get_if<std::shared_ptr<const Sequence>>(&content_);
        return sequence != nullptr ? &(*sequence)->items : nullptr;
    }
    [[nodiscard]] const Pool* pool() const {
        const auto* pool = std::get_if<std::shared_ptr<const Pool>>(&content_);
        return pool != nullptr ? pool->get() : nullptr;
    }
    [[nodiscard]] bool isEmptyDie() const { return pool() != nullptr && pool()->faces.empty(); }

    /// A number as it is, and a sequence summed. Not for a pool.
    [[nodiscard]] Outcome total(Budget& budget) const;
    /// The odds of its sum.
    [[nodiscard]] Histogram odds(Budget& budget) const;
    /// The items of a sequence, or a number as the only one. Not for a pool.
    [[nodiscard]] std::span<const Outcome> listed() const {
        return number() != nullptr ? std::span(number(), 1) : std::span(*items());
    }

    [[nodiscard]] std::uint64_t hash() const;
    [[nodiscard]] double bytes() const;
    friend bool operator==(const Value& a, const Value& b);

private:
    std::variant<Outcome, std::shared_ptr<const Sequence>, std::shared_ptr<const Pool>> content_;
};

/// One face for each item, repeats included.
[[nodiscard]] Histogram facesOf(std::span<const Outcome> items, Budget& budget);
[[nodiscard]] Histogram copyOf(const Histogram& odds, Budget& budget);

/// What a program can `set`.
struct Settings {
    bool highestFirst = true;
    Outcome functionDepth = 10;
    Outcome explodeDepth = 2;
    dice::ParseOptions formulas;

    friend bool operator==(const Settings&, const Settings&) = default;
};

} // namespace alea::program
