#include "engine/internal/kernel/hand.h"

#include "engine/internal/kernel/packed.h"
#include "engine/internal/kernel/walk.h"

#include <algorithm>

namespace alea::kernel {
namespace {

/// Faces that lie further apart leave the arrays mostly empty.
constexpr double kMostSlotsPerFace = 50;

Histogram walkedHand(const Histogram& deck, int cards, Budget& budget) {
    const Pool hand{deck, cards, true};
    const auto next = [](PoolQuestion::State state, Outcome face, std::span<const int> counts) {
        return PoolQuestion::State{narrowed(state[0] + Wide{face} * counts[0])};
    };
    return walk({&hand, 1}, {.next = next}, budget);
}

} // namespace

Histogram sumOfHand(const Histogram& deck, int cards, Budget& budget) {
    const std::uint64_t stride = std::max<std::uint64_t>(deck.stride(), 1);
    const Shape shape = deck.shape(stride);
    if (shape.length > kMostSlotsPerFace * shape.count) {
        return walkedHand(deck, cards, budget);
    }
    const Outcome lowest = calculate(Operator::Multiply, deck.outcomes.front(), cards);
    std::ignore = calculate(Operator::Multiply, deck.outcomes.back(), cards);
    const double limbs = (shape.length * cards + 1) * (1 + cards * deck.bits() / 64);
    budget.require({.work = limbs * cards, .bytes = 8 * limbs * (cards / 2.0 + 8)});

    // For each number of cards so far, the ways to each sum above the lowest.
    const mpz_class hands = binomial(static_cast<int>(internal::toInt64(deck.total)), cards);
    const auto size = static_cast<std::size_t>(cards);
    std::vector<Packed> sums;
    for (std::size_t drawn = 0; drawn <= size; ++drawn) {
        sums.emplace_back(drawn * (deck.offset(deck.size() - 1) / stride) + 1, hands);
    }
    sums[0].add(0, 1);
    for (std::size_t face = 0; face < deck.size(); ++face) {
        const std::size_t slot = deck.offset(face) / stride;
        const auto copies = static_cast<int>(internal::toInt64(deck.weights[face]));
        std::vector<mpz_class> ways;
        for (int count = 0; count <= std::min(copies, cards); ++count) {
            ways.push_back(binomial(copies, count));
        }
        for (std::size_t drawn = size; drawn > 0; --drawn) {
            for (std::size_t count = 1; count < std::min(ways.size(), drawn + 1); ++count) {
                const Limbs fewer = sums[drawn - count].limbs(0, (drawn - count) * slot + 1);
                budget.spend(packedWork(static_cast<double>(fewer.size())) *
                             static_cast<double>(mpz_size(ways[count].get_mpz_t())));
                sums[drawn].add(count * slot, fewer, ways[count]);
            }
        }
    }
    Histogram sum = fromSlots(sums.back().unpacked(budget), lowest, stride, hands);
    checkOutcomeCount(static_cast<double>(sum.size()));
    return sum;
}

} // namespace alea::kernel
