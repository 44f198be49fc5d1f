#include "engine/internal/kernel/keep.h"

#include "engine/internal/kernel/combine.h"
#include "engine/internal/kernel/scored_keep.h"
#include "engine/internal/kernel/ways_to_end.h"

#include <algorithm>
#include <utility>

namespace alea::kernel {
namespace {

/// The highest or the lowest die: all dice are at or inside a face, but not all inside it.
Histogram outermostDie(const Histogram& die, int dice, bool highest, Budget& budget) {
    const Shape shape{.count = static_cast<double>(die.size()), .bits = die.bits() * dice};
    const double each = multiplyWork(shape.bits, shape.bits) / 2 + 3 * copyWork(shape.bits);
    budget.require({shape.count * each, shape.bytes()});
    Histogram outermost;
    mpz_class inside = highest ? 0 : die.total;
    mpz_class previous = raised(inside, dice);
    for (std::size_t i = 0; i < die.size(); ++i) {
        budget.spend(each);
        inside += (highest ? 1 : -1) * die.weights[i];
        mpz_class next = raised(inside, dice);
        outermost.append(die.outcomes[i], abs(next - previous));
        previous = std::move(next);
    }
    return outermost;
}

/// What keptByHorner() does, for dice that may be worth any odds.
Histogram keptFromOneEnd(const Histogram& die, int dice, int kept, bool highest, const Worth& worth,
                         Budget& budget) {
    Histogram sum;
    Histogram better;
    mpz_class worse = die.total;
    for (std::size_t step = 0; step < die.size(); ++step) {
        const std::size_t face = highest ? die.size() - 1 - step : step;
        const Histogram faceWorth = worth(Histogram::single(die.outcomes[face]));
        worse -= die.weights[face];
        WaysToEnd ways(die.weights[face], worse, dice, kept, budget);
        Histogram atFace = Histogram::single(0);
        Histogram partial;
        for (int showing = 1; showing <= kept; ++showing) {
            atFace = sumOf(atFace, faceWorth, budget);
            partial = sumOf(partial, better, budget);
            partial.add(atFace, ways.next(budget), budget);
        }
        sum.add(partial, 1, budget);
        better.add(faceWorth, die.weights[face], budget);
    }
    return sum;
}

/// Needs a worth that gives each face one of the `scores`.
ScoredDie scoredDie(const Histogram& die, const Histogram& scores, std::uint64_t stride,
                    const Worth& worth, Budget& budget) {
    ScoredDie scored{{}, scores.offset(scores.size() - 1) / stride, die.total};
    scored.faces.reserve(die.size());
    for (std::size_t i = 0; i < die.size(); ++i) {
        budget.spend(kStepWork);
        const Outcome score = worth(Histogram::single(die.outcomes[i])).outcomes[0];
        const auto offset =
            static_cast<std::uint64_t>(score) - static_cast<std::uint64_t>(scores.outcomes[0]);
        scored.faces.push_back({offset / stride, die.weights[i]});
    }
    return scored;
}

/// How often the weight changes from one slot to the next, both ends included.
double weightChanges(const Histogram& odds, std::uint64_t stride) {
    double changes = 2;
    for (std::size_t i = 1; i < odds.size(); ++i) {
        if (odds.offset(i) - odds.offset(i - 1) != stride) {
            changes += 2;
        } else if (odds.weights[i] != odds.weights[i - 1]) {
            ++changes;
        }
    }
    return changes;
}

Slots keptSlots(KeepMethod method, ScoredDie die, int dice, Window window, Budget& budget) {
    if (method == KeepMethod::Dropping) {
        return keptByDropping(die, dice, window, budget);
    }
    if (window.above > 0) {
        std::ranges::reverse(die.faces);
    }
    if (method == KeepMethod::FaceByFace) {
        return keptFaceByFace(die, dice, window.kept, budget);
    }
    // A count may shuffle the few scores of an even die.
    const bool rising = std::ranges::is_sorted(die.faces, std::less{}, &ScoredDie::Face::slot);
    const bool falling = std::ranges::is_sorted(die.faces, std::greater{}, &ScoredDie::Face::slot);
    if (method == KeepMethod::PackedHorner || (!rising && !falling)) {
        return keptByHorner(die, dice, window.kept, budget);
    }
    Slots slots = keptOfEvenDice(die.faces.size(), dice, window.kept, budget);
    if (falling) {
        std::ranges::reverse(slots);
    }
    if (const mpz_class factor = raised(die.faces[0].weight, dice); factor != 1) {
        const double each = multiplyWork(bitsOf(die.total) * dice, bitsOf(factor));
        for (mpz_class& weight : slots) {
            budget.spend(each);
            weight *= factor;
        }
    }
    return slots;
}

} // namespace

Histogram keptSum(const Histogram& die, int dice, Window window, const Worth& worth,
                  Budget& budget) {
    if (window.kept == 0) {
        const double bits = die.bits() * dice;
        budget.pay({multiplyWork(bits, bits), bits / 8});
        return Histogram::single(0, raised(die.total, dice));
    }
    if (window.kept == dice) {
        return repeated(worth(die), dice, budget);
    }
    const bool highest = window.above == 0;
    if (window.kept == 1 && (highest || window.above == dice - 1)) {
        return worth(outermostDie(die, dice, highest, budget));
    }
    const Histogram scores = worth(die);
    const std::uint64_t stride = std::max<std::uint64_t>(scores.stride(), 1);
    const auto [method, cost] = planKeep({.faces = die.shape(die.stride()),
                                          .worth = scores.shape(stride),
                                          .isScored = scores.total == die.total,
                                          .weightChanges = weightChanges(scores, stride)},
                                         dice, window);
    budget.foresee(cost);
    if (method == KeepMethod::Ranking) {
        const EqualDice kind{die, dice};
        return rankedSum({&kind, 1}, window, worth, budget);
    }
    if (method == KeepMethod::Horner) {
        return keptFromOneEnd(die, dice, window.kept, highest, worth, budget);
    }
    const Outcome lowest = calculate(Operator::Multiply, scores.outcomes.front(), window.kept);
    std::ignore = calculate(Operator::Multiply, scores.outcomes.back(), window.kept);
    budget.require(cost);
    return fromSlots(
        keptSlots(method, scoredDie(die, scores, stride, worth, budget), dice, window, budget),
        lowest, stride, raised(die.total, dice));
}

} // namespace alea::kernel
