#include "engine/internal/kernel/keep.h"

#include "engine/internal/kernel/combine.h"
#include "engine/internal/kernel/packed_sum.h"

#include <optional>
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

/// Entry k - 1 counts the rolls in which k of the dice that stay show a face of that weight and
/// the others beat it, without the weights of those others. The faces that it beats weigh `worse`.
std::vector<mpz_class> waysToEndAt(const mpz_class& weight, const mpz_class& worse, int dice,
                                   int kept) {
    const int dropped = dice - kept;
    const mpz_class notBetter = weight + worse;
    // Of the dice that do not beat the face, `rolls` counts the rolls in which at most `dropped`
    // are worse, and `excess` those that one more worse die would spoil.
    mpz_class rolls = raised(notBetter, dropped);
    mpz_class excess = raised(worse, dropped + 1);
    mpz_class choices = binomial(dice, dropped);
    std::vector<mpz_class> ways;
    for (int showing = 1; showing <= kept; ++showing) {
        rolls = rolls * notBetter - excess;
        excess = excess * weight * (dropped + showing) / showing;
        choices = choices * (kept - showing + 1) / (dropped + showing);
        ways.emplace_back(choices * rolls);
    }
    return ways;
}

/// What PackedSum::add() adds, for dice that may be worth any odds.
Histogram hornerSum(const Histogram& better, const Histogram& faceWorth,
                    std::span<const mpz_class> ways, Budget& budget) {
    Histogram atFace = Histogram::single(0);
    Histogram sum;
    for (const mpz_class& factor : ways) {
        atFace = sumOf(atFace, faceWorth, budget);
        sum = sumOf(sum, better, budget);
        sum.add(atFace, factor, budget);
    }
    return sum;
}

/// Keeps from one end. This goes over faces, not dice: it fixes the face of the last die that
/// stays, and runs Horner's scheme over the number of dice that beat this face.
Histogram keptFromOneEnd(const Histogram& die, int dice, int kept, bool highest, const Worth& worth,
                         Budget& budget) {
    const double bits = die.bits() * dice;
    const Cost waysCost{2 * multiplyWork(bits, bits) +
                            kept * (kStepWork + multiplyWork(bits, dice)),
                        kept * bits / 8};
    budget.require({waysCost.work * static_cast<double>(die.size()), waysCost.bytes});
    std::optional<PackedSum> packed;
    if (const Histogram scores = worth(die);
        scores.total == die.total && PackedSum::suits(scores, kept)) {
        packed.emplace(scores, kept, raised(die.total, dice), budget);
    }
    Histogram sum;
    Histogram better;
    mpz_class worse = die.total;
    for (std::size_t step = 0; step < die.size(); ++step) {
        const std::size_t face = highest ? die.size() - 1 - step : step;
        const Histogram faceWorth = worth(Histogram::single(die.outcomes[face]));
        worse -= die.weights[face];
        budget.pay(waysCost);
        const std::vector<mpz_class> ways = waysToEndAt(die.weights[face], worse, dice, kept);
        if (packed) {
            packed->add(better, faceWorth.outcomes[0], ways);
        } else {
            sum.add(hornerSum(better, faceWorth, ways, budget), 1, budget);
        }
        better.add(faceWorth, die.weights[face], budget);
    }
    return packed ? packed->take() : std::move(sum);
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
    if (!highest && window.above + window.kept < dice) {
        const EqualDice kind{die, dice};
        return rankedSum({&kind, 1}, window, worth, budget);
    }
    return window.kept == 1 ? worth(outermostDie(die, dice, highest, budget))
                            : keptFromOneEnd(die, dice, window.kept, highest, worth, budget);
}

} // namespace alea::kernel
