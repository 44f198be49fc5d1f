#include "engine/internal/kernel/cost.h"

#include "engine/internal/footprint.h"
#include "engine/internal/kernel/refusal.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace alea::kernel {
namespace {

constexpr double kNever = std::numeric_limits<double>::infinity();
/// An array may have gaps, but not many more slots than a result may have outcomes.
constexpr double kLongestArray = 4 * kMaxOutcomes;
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
        const Shape half = repeatShape(one, std::floor(static_cast<double>(rest) / 2));
        const Cost square = planSum(half, half).cost;
        cost.work += square.work;
        cost.work += rest % 2 == 1 ? planSum(sumShape(half, half), one).cost.work : 0;
        cost.bytes = std::max(cost.bytes, square.bytes + half.bytes());
    }
    return cost;
}

} // namespace

double Shape::bytes() const {
    return internal::footprint(count, bits);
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
    const double flint = 2'000 + sum.length * 150 + 9 * packed * std::log2(packed + 2);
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

double keepWork(Shape faces, Shape worth, int dice, Window window) {
    const double bits = faces.bits * dice;
    const double kept = window.kept;
    const double powers = 3 * multiplyWork(bits, bits);
    // Half the faces lie above the average face, and the average step has half of the dice.
    const Shape above{(worth.count + 1) / 2, (worth.length + 1) / 2, worth.bits, worth.even};
    Shape partial = repeatShape(above, kept / 2);
    partial.bits += faces.bits * (dice - kept);
    if (window.above > 0 && window.above + window.kept < dice) {
        const double reach = kept + std::min(window.above, dice - window.above - window.kept);
        const double weights = kept * kept * partial.count * multiplyWork(bits / 2, bits / 8);
        return faces.count * (reach * (reach * kStepWork + powers) + weights / 2);
    }
    // Other dice than plain ones mostly have runs of equal weights too.
    const double passes = 2 + (worth.even ? 2 : above.count / 2);
    const double step =
        kStepWork + multiplyWork(bits, dice) +
        (worth.length <= 8 * worth.count ? passes * packedWork(partial.length * limbsOf(bits))
                                         : planSum(partial, above).cost.work);
    return faces.count * (powers + (window.kept > 1 ? kept * step : 0));
}

} // namespace alea::kernel
