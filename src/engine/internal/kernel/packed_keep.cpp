#include "engine/internal/kernel/multiplier.h"
#include "engine/internal/kernel/scored_keep.h"
#include "engine/internal/kernel/ways_to_end.h"

#include <algorithm>
#include <map>
#include <ranges>
#include <utility>

namespace alea::kernel {
namespace {

/// Makes the coefficients of (1 - x)^power.
void fillBinomials(std::vector<mpz_class>& row, std::size_t power) {
    row.resize(power + 1, 1);
    for (std::size_t i = 1; i < row.size(); ++i) {
        row[i] = row[i - 1] * -static_cast<int>(power - i + 1);
        mpz_divexact_ui(row[i].get_mpz_t(), row[i].get_mpz_t(), static_cast<unsigned>(i));
    }
}

} // namespace

Slots keptByHorner(const ScoredDie& die, int dice, int kept, Budget& budget) {
    const auto staying = static_cast<std::size_t>(kept);
    const mpz_class total = raised(die.total, dice);
    Packed sum(die.lastSlot * staying + 1, total);
    // At full length, so that neither has to grow.
    Packed partial = sum;
    Packed next = sum;
    std::map<std::size_t, mpz_class> better;
    std::size_t low = die.lastSlot;
    std::size_t high = 0;
    mpz_class worse = die.total;
    for (const ScoredDie::Face& face : std::views::reverse(die.faces)) {
        low = std::min(low, face.slot);
        high = std::max(high, face.slot);
        worse -= face.weight;
        std::vector<Multiplier::Term> terms;
        terms.reserve(better.size());
        for (const auto& [slot, weight] : better) {
            terms.push_back({slot - low, weight});
        }
        const Multiplier multiplier(std::move(terms), budget);
        WaysToEnd ways(face.weight, worse, dice, kept, budget);
        for (std::size_t step = 0; step < staying; ++step) {
            next.reset(step * (high - low) + 1);
            budget.spend(packedWork(static_cast<double>(next.limbs().size())) / 2);
            if (step > 0) {
                multiplier.multiply(partial, next, budget);
            }
            next.add(step * (face.slot - low), ways.next(budget));
            std::swap(partial, next);
        }
        sum.add(face.slot + (staying - 1) * low, partial.limbs(), 1);
        better[face.slot] += face.weight;
    }
    return sum.unpacked(budget);
}

// The m faces above the slot t are x^(t+1) (1 - x^m) / (1 - x). All faces share that divisor, so
// one Horner scheme in 1 / (1 - x) serves them all, and the powers of 1 - x^m are binomials.
Slots keptOfEvenDice(std::size_t sides, int dice, int kept, Budget& budget) {
    const auto staying = static_cast<std::size_t>(kept);
    const std::size_t slots = (sides - 1) * staying + 1;
    const mpz_class total = raised(internal::toBig(sides), dice);
    const double bits = bitsOf(total);
    Packed sum(slots, total);
    std::vector<WaysToEnd> faces;
    faces.reserve(sides);
    for (std::size_t face = 0; face < sides; ++face) {
        faces.emplace_back(1, internal::toBig(face), dice, kept, budget);
    }
    std::vector<mpz_class> row;
    for (std::size_t beating = staying; beating-- > 0;) {
        budget.spend(static_cast<double>(slots) * slotAddWork(bits));
        sum.accumulateWithin();
        const auto terms = static_cast<double>(beating + 1);
        budget.spend(terms * 3 * multiplyWork(terms, 0));
        fillBinomials(row, beating);
        const double rowWork = terms * multiplyWork(bits, terms);
        for (std::size_t face = 0; face < sides; ++face) {
            budget.spend(rowWork);
            sum.addWithin(face * staying + beating, sides - 1 - face, row,
                          faces[face].next(budget));
        }
    }
    faces.clear();
    return sum.unpacked(budget);
}

} // namespace alea::kernel
