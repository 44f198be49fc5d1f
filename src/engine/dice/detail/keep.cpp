#include "engine/dice/detail/keep.h"

#include "engine/dice/detail/combine.h"

#include <algorithm>
#include <utility>

namespace alea::dice::detail {
namespace {

/// The highest or the lowest die: all dice are at or inside a face, but not all inside it.
Odds outermostDie(const Odds& die, int dice, bool highest, Budget& budget) {
    const Shape shape{.count = static_cast<double>(die.size()), .bits = die.bits() * dice};
    const double each = multiplyWork(shape.bits, shape.bits) / 2 + 3 * copyWork(shape.bits);
    budget.require({shape.count * each, shape.bytes()});
    Odds outermost;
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

/// Keeps from one end. This goes over faces, not dice: it fixes the face of the last die that
/// stays, and runs Horner's scheme over the number of dice that beat this face.
Odds keptFromOneEnd(const Odds& die, int dice, int kept, bool highest, const Worth& worth,
                    Budget& budget) {
    const int dropped = dice - kept;
    const double bits = die.bits() * dice;
    Odds sum;
    Odds better;
    mpz_class worse = die.total;
    for (std::size_t step = 0; step < die.size(); ++step) {
        const std::size_t face = highest ? die.size() - 1 - step : step;
        const mpz_class& weight = die.weights[face];
        const mpz_class notBetter = worse;
        worse -= weight;
        const Odds faceWorth = worth(Odds::single(die.outcomes[face]));

        // Of the dice that do not beat the face, `ways` counts the rolls in which at most
        // `dropped` are worse, and `excess` those that one more worse die would spoil.
        budget.spend(2 * multiplyWork(bits, bits));
        mpz_class ways = raised(notBetter, dropped);
        mpz_class excess = raised(worse, dropped + 1);
        mpz_class choices = binomial(dice, dropped);
        Odds atFace = Odds::single(0);
        Odds partial;
        for (int showing = 1; showing <= kept; ++showing) {
            budget.spend(kStepWork + multiplyWork(bits, dice));
            ways = ways * notBetter - excess;
            excess = excess * weight * (dropped + showing) / showing;
            choices = choices * (kept - showing + 1) / (dropped + showing);
            atFace = sumOf(atFace, faceWorth, budget);
            partial = sumOf(partial, better, budget);
            partial.add(atFace, choices * ways, budget);
        }
        sum.add(partial, 1, budget);
        better.add(faceWorth, weight, budget);
    }
    return sum;
}

} // namespace

Odds keptSum(const Odds& die, int dice, Window window, const Worth& worth, Budget& budget) {
    if (window.kept == 0) {
        const double bits = die.bits() * dice;
        budget.pay({multiplyWork(bits, bits), bits / 8});
        return Odds::single(0, raised(die.total, dice));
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

} // namespace alea::dice::detail
