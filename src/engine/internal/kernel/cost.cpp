#include "engine/internal/kernel/cost.h"

#include "engine/internal/footprint.h"
#include "engine/internal/kernel/refusal.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>

namespace alea::kernel {
namespace {

constexpr double kNever = std::numeric_limits<double>::infinity();
/// An array may have gaps, but not many more slots than a result may have outcomes.
constexpr double kLongestArray = 4 * kMaxOutcomes;
/// Passes over a longer Packed wait for memory.
constexpr double kLongestPower = 4e6;
constexpr double kSlotWork = 8;
constexpr double kSlotBytes = 24;
/// Long products beat the schoolbook's from this many limbs on.
constexpr double kSchoolbookLimbs = 24;

double limbsOf(double bits) {
    return 1 + bits / 64;
}

template <typename Method>
Plan<Method> cheapest(std::initializer_list<Plan<Method>> plans) {
    return std::ranges::min(plans, {}, [](const Plan<Method>& plan) { return plan.cost.work; });
}

Cost squaringCost(Shape one, double times) {
    Cost cost;
    for (auto rest = static_cast<std::uint64_t>(times); rest > 1; rest /= 2) {
        const Shape half = repeatShape(one, static_cast<double>(rest >> 1U));
        const Cost square = planSum(half, half).cost;
        cost.work += square.work;
        cost.work += rest % 2 == 1 ? planSum(sumShape(half, half), one).cost.work : 0;
        cost.bytes = std::max(cost.bytes, square.bytes + half.bytes());
    }
    return cost;
}

/// So much of a die's faces.
Shape shareOfFaces(Shape die, double share) {
    const double count = 1 + (die.count - 1) * share;
    return {count, 1 + (die.length - 1) * share,
            std::max(die.bits + roughLog2(count / die.count), 0.0), die.even};
}

/// Half the faces lie above the average face, and the average step has half of the dice.
Shape partialSum(const KeptDie& die, int dice, int kept) {
    Shape above = shareOfFaces(die.worth, 0.5);
    above.bits = die.worth.bits;
    Shape partial = repeatShape(above, kept / 2.0);
    partial.bits += die.faces.bits * (dice - kept);
    return partial;
}

double rankingWork(const KeptDie& die, int dice, Window window) {
    const double bits = die.faces.bits * dice;
    const double kept = window.kept;
    const double reach = kept + std::min(window.above, dice - window.above - window.kept);
    const double eachSum = kept * kept / 2 * multiplyWork(bits / 2, bits / 8) +
                           (kept - 1) * (kTallyWork + copyWork(bits));
    return die.faces.count * (reach * (reach * kStepWork + 3 * multiplyWork(bits, bits)) +
                              partialSum(die, dice, window.kept).count * eachSum);
}

Cost droppingCost(const KeptDie& die, int dice, Window window) {
    if (!die.isScored || die.worth.length * dice > kMaxOutcomes) {
        return {kNever, 0};
    }
    const double highs = window.above;
    const double lows = dice - window.above - window.kept;
    const bool bothEnds = lows > 0 && highs > 0;
    // Only a change of the score cuts the faces.
    const double cuts = std::min(die.faces.count, 2 * die.worth.count - 1);
    const Shape inner = shareOfFaces(die.worth, bothEnds ? 1.0 / 3 : 0.5);
    const Shape power = repeatShape(inner, dice);
    const double waysBits = (lows + highs - (bothEnds ? 2 : 1)) / 2 *
                            (die.faces.bits + roughLog2(dice / (lows + highs)) + 2);
    const double shifts = bothEnds ? 4 * lows * highs : 2 * (lows + highs);
    const double each =
        die.faces.count * (kTallyWork + copyWork(0)) + planRepeat(inner, dice).cost.work +
        (lows + highs - (bothEnds ? 2 : 1)) * planSum(power, inner).cost.work +
        shifts *
            (kStepWork + power.count * (addWork(power.bits) + multiplyWork(power.bits, waysBits)));
    return {(bothEnds ? cuts * (cuts + 1) / 2 : cuts) * each,
            2 * repeatShape(die.worth, dice).bytes()};
}

} // namespace

double Shape::bytes() const {
    return internal::footprint(count, bits);
}

double roughLog2(double number) {
    // A double's exponent and fraction, read as one fixed-point number.
    return static_cast<double>(std::bit_cast<std::int64_t>(number)) * 0x1p-52 - 1023;
}

double multisets(double count, double times) {
    const double fewer = std::min(count - 1, times);
    double ways = 1;
    for (int i = 1; i <= fewer && ways < kLongestArray; ++i) {
        ways *= (count - 1 + times - fewer + i) / i;
    }
    return ways;
}

double addWork(double bits) {
    return 10 + 0.6 * limbsOf(bits);
}

double copyWork(double bits) {
    return 40 + 3 * limbsOf(bits);
}

double multiplyWork(double bits, double otherBits) {
    const double shorter = limbsOf(std::min(bits, otherBits));
    const double perLimb = shorter <= kSchoolbookLimbs
                               ? shorter
                               : kSchoolbookLimbs * std::sqrt(shorter / kSchoolbookLimbs);
    return 14 + 0.9 * perLimb * limbsOf(std::max(bits, otherBits));
}

double packedWork(double limbs) {
    return 30 + 0.9 * limbs;
}

double slotAddWork(double bits) {
    return 4 + 0.5 * limbsOf(bits);
}

double waysStepWork(double bits, int dice) {
    return 100 + 6 * multiplyWork(bits * dice, bits) + multiplyWork(bits * dice, dice);
}

double pairsWork(Shape a, Shape b) {
    return a.count * b.count * (kTallyWork + multiplyWork(a.bits, b.bits));
}

Shape sumShape(Shape a, Shape b) {
    const double length = a.length + b.length - 1;
    return {std::min(a.count * b.count, length), length, a.bits + b.bits};
}

Plan<SumMethod> planSum(Shape a, Shape b) {
    using enum SumMethod;
    const Shape sum = sumShape(a, b);
    const double result = kStepWork + sum.count * copyWork(sum.bits);
    const Plan pairs{Pairs, {result + pairsWork(a, b), 2 * sum.bytes()}};
    if (sum.length > kLongestArray) {
        return {Pairs, {pairs.cost.work, 0}}; // Only a Tally can tell how many pairs coincide.
    }
    const Cost array{result + sum.length * kSlotWork, sum.bytes() + sum.length * kSlotBytes};
    const double schoolbook = a.count * b.count * multiplyWork(a.bits, b.bits);
    const double sliding = a.even || b.even ? sum.length * 2 * addWork(sum.bits) : kNever;
    const double packed = sum.length * (sum.bits + 16) / 64;
    const double flint = 2'000 + sum.length * 150 + 9 * packed * roughLog2(packed + 2);
    return cheapest<SumMethod>({pairs,
                                {Schoolbook, {array.work + schoolbook, array.bytes}},
                                {SlidingWindow, {array.work + sliding, array.bytes}},
                                {Flint, {array.work + flint, array.bytes + 48 * packed}}});
}

Shape repeatShape(Shape one, double times) {
    const double length = (one.length - 1) * times + 1;
    const double count = one.count == one.length ? length : multisets(one.count, times);
    return {std::min(count, length), length, one.bits * times, one.even && times == 1};
}

Plan<RepeatMethod> planRepeat(Shape one, double times) {
    using enum RepeatMethod;
    const Shape all = repeatShape(one, times);
    const double result = kStepWork + all.count * copyWork(all.bits);
    if (one.even) {
        return {EvenRecurrence, {result + all.length * 3 * multiplyWork(all.bits, 0), all.bytes()}};
    }
    const double recurrence = all.length * (one.count + 3) * multiplyWork(all.bits, one.bits);
    const double oneByOne = times * planSum(repeatShape(one, 0.7 * times), one).cost.work;
    return cheapest<RepeatMethod>(
        {{Squaring, squaringCost(one, times)},
         {Recurrence, {all.length <= kLongestArray ? result + recurrence : kNever, all.bytes()}},
         {OneByOne, {oneByOne, 2 * all.bytes()}}});
}

Cost packedPowerCost(Shape one, double times, double passes) {
    const Shape all = repeatShape(one, times);
    const double limbs = all.length * limbsOf(all.bits);
    if (limbs > kLongestPower) {
        return {kNever, 0};
    }
    return {kStepWork + 3 * one.count * copyWork(one.bits) + all.length * copyWork(all.bits) +
                times * passes * packedWork(limbs / 2),
            all.bytes() + all.length * kSlotBytes + 16 * limbs};
}

Plan<KeepMethod> planKeep(const KeptDie& die, int dice, Window window) {
    using enum KeepMethod;
    const Plan dropping{Dropping, droppingCost(die, dice, window)};
    if (window.above > 0 && window.above + window.kept < dice) {
        return cheapest<KeepMethod>({{Ranking, {rankingWork(die, dice, window), 0}}, dropping});
    }
    const auto& [faces, worth, isScored, weightChanges] = die;
    const double bits = faces.bits * dice;
    const double kept = window.kept;
    const double ways = faces.count * (2 * kStepWork + 2 * multiplyWork(bits, bits) +
                                       kept * waysStepWork(faces.bits, dice));
    const Shape partial = partialSum(die, dice, window.kept);
    if (!isScored || worth.length > 8 * worth.count || worth.length * kept > kMaxOutcomes) {
        const double step = kStepWork + planSum(partial, shareOfFaces(worth, 0.5)).cost.work;
        return cheapest<KeepMethod>({{Horner, {ways + faces.count * kept * step, 0}}, dropping});
    }

    const Shape sum{.count = (worth.length - 1) * kept + 1, .bits = bits};
    const double shared = ways + sum.count * copyWork(bits);
    const double partialLimbs = partial.length * limbsOf(bits);
    const double weightLimbs = std::floor(limbsOf(faces.bits));
    const double passes = 2 + weightLimbs * std::min(worth.count / 2, 1 + weightChanges / 2);
    const double horner = faces.count * (worth.count * copyWork(faces.bits) +
                                         kept * passes * packedWork(partialLimbs));
    const double faceByFace =
        faces.count * kept * (kept - 1) / 2 * weightLimbs * packedWork(partialLimbs * 2 / 3);
    const double even = kept * sum.count * slotAddWork(bits) +
                        faces.count * kept * kept / 2 * multiplyWork(bits, kept * 2 / 3);
    const bool isEven = worth.even && worth.count == faces.count;
    const double waysBytes = 6 * Shape{.count = faces.count, .bits = bits / 2}.bytes();
    return cheapest<KeepMethod>(
        {{PackedHorner, {shared + horner, 4 * sum.bytes()}},
         {FaceByFace, {shared + faceByFace, (1 + kept / 2) * sum.bytes()}},
         {EvenDice, {isEven ? shared + even : kNever, 2 * sum.bytes() + waysBytes}},
         dropping});
}

double keepWork(Shape faces, Shape worth, int dice, Window window) {
    if (window.kept == dice && dice > 1) {
        return planRepeat(worth, dice).cost.work;
    }
    if (window.kept == 0 || (window.kept == 1 && (window.above == 0 || window.above == dice - 1))) {
        return faces.count * 3 * multiplyWork(faces.bits * dice, faces.bits * dice);
    }
    // Other dice than plain ones mostly have runs of equal weights too.
    const KeptDie die{faces, worth, worth.bits <= faces.bits, worth.even ? 2 : worth.count / 2};
    return planKeep(die, dice, window).cost.work;
}

} // namespace alea::kernel
