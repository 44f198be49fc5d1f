#pragma once

#include <compare>

/// What the exact methods cost, told from the size of their input alone. This picks the cheapest
/// method, and refuses work before it starts. Work is in nanoseconds of a typical desktop core, but
/// no clock is read: work is accepted or refused alike on every machine.
namespace alea::kernel {

struct Shape {
    /// The number of outcomes.
    double count = 1;
    /// The slots of an array that holds them at equal distances.
    double length = 1;
    /// The binary logarithm of the total weight.
    double bits = 0;
    /// Every slot has the same weight, as on a plain die.
    bool even = false;

    [[nodiscard]] double bytes() const;
};

/// The dice that stay when a pool is sorted: `above` higher ones go, then `kept` stay.
struct Window {
    int above = 0;
    int kept = 0;

    friend auto operator<=>(const Window&, const Window&) = default;
};

struct Cost {
    double work = 0;
    double bytes = 0;
};

template <typename Method>
struct Plan {
    Method method;
    Cost cost;
};

/// The work around one small step, such as a node of the tree, whatever its numbers.
inline constexpr double kStepWork = 400;
/// A look-up in a Tally.
inline constexpr double kTallyWork = 70;

/// Of a positive number, and at most 0.09 too low. Estimates need no more, and the first call of
/// std::log2 takes a good share of a small formula's time.
[[nodiscard]] double roughLog2(double number);

/// The ways to pick `times` of `count` things, with repeats and without order. It stops counting
/// at some millions.
[[nodiscard]] double multisets(double count, double times);

/// To add to a weight of that many bits, to make one, and to multiply two.
[[nodiscard]] double addWork(double bits);
[[nodiscard]] double copyWork(double bits);
[[nodiscard]] double multiplyWork(double bits, double otherBits);

/// One pass of GMP over so many limbs of a Packed.
[[nodiscard]] double packedWork(double limbs);
/// To add to one of its slots.
[[nodiscard]] double slotAddWork(double bits);
/// One step of a WaysToEnd, for a die of that many bits.
[[nodiscard]] double waysStepWork(double bits, int dice);

/// Every outcome of one with every outcome of the other.
[[nodiscard]] double pairsWork(Shape a, Shape b);

enum class SumMethod { Pairs, Schoolbook, SlidingWindow, Flint };
[[nodiscard]] Shape sumShape(Shape a, Shape b);
[[nodiscard]] Plan<SumMethod> planSum(Shape a, Shape b);

enum class RepeatMethod { EvenRecurrence, Recurrence, Squaring, OneByOne };
[[nodiscard]] Shape repeatShape(Shape one, double times);
[[nodiscard]] Plan<RepeatMethod> planRepeat(Shape one, double times);
/// A packedPower() whose products take so many passes each.
[[nodiscard]] Cost packedPowerCost(Shape one, double times, double passes);

/// A die of a sorted pool, which is worth a roll of the shape `worth` if it stays.
struct KeptDie {
    Shape faces;
    Shape worth;
    /// Each face is worth one fixed score.
    bool isScored = false;
    /// How often the weight of `worth` changes from one slot to the next, both ends included.
    double weightChanges = 2;
};

enum class KeepMethod { Ranking, Horner, PackedHorner, FaceByFace, EvenDice, Dropping };
/// The sum of a window that drops some dice, and is more than the highest or the lowest die.
[[nodiscard]] Plan<KeepMethod> planKeep(const KeptDie& die, int dice, Window window);
/// The sum of any window, as far as the shapes tell.
[[nodiscard]] double keepWork(Shape faces, Shape worth, int dice, Window window);

} // namespace alea::kernel
