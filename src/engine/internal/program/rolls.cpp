#include "engine/internal/program/rolls.h"

#include "engine/internal/big_integer.h"

#include <algorithm>

namespace alea::program {

Rolls::Rolls(const Pool& pool, bool highestFirst, Budget& budget)
    : pool_(pool), highestFirst_(highestFirst), budget_(budget),
      hold_(budget, pool.count * (60 + pool.count * pool.faces.bits() / 16)),
      stepWork_(2 * kernel::multiplyWork(pool.count * pool.faces.bits(), pool.faces.bits())),
      room_(pool.faces.size() + 1), faces_(static_cast<std::size_t>(pool.count)),
      items_(faces_.size()), weights_(faces_.size() + 1, 1) {
    for (std::size_t face = pool.faces.size(); face-- > 0;) {
        const mpz_class& copies = pool.faces.weights[highestFirst ? room_.size() - 2 - face : face];
        room_[face] =
            room_[face + 1] +
            (pool.isHand ? static_cast<std::size_t>(internal::toInt64(copies)) : faces_.size());
    }
    fill(0, 0);
}

bool Rolls::next() {
    for (std::size_t die = faces_.size(); die-- > 0;) {
        if (room_[faces_[die] + 1] >= faces_.size() - die) {
            fill(die, faces_[die] + 1);
            return true;
        }
    }
    return false;
}

void Rolls::fill(std::size_t die, std::size_t face) {
    for (unsigned run = 0; die < faces_.size(); ++die) {
        budget_.spend(stepWork_);
        if (run == room_[face] - room_[face + 1]) {
            ++face;
            run = 0;
        }
        const std::size_t index = highestFirst_ ? pool_.faces.size() - 1 - face : face;
        faces_[die] = face;
        items_[die] = pool_.faces.outcomes[index];
        mpz_class& weight = weights_[die + 1];
        if (pool_.isHand) {
            weight = weights_[die] * static_cast<unsigned>(room_[face] - room_[face + 1] - run);
        } else {
            weight = weights_[die] * pool_.faces.weights[index];
            weight *= static_cast<unsigned>(die + 1);
        }
        if (++run > 1) {
            mpz_divexact_ui(weight.get_mpz_t(), weight.get_mpz_t(), run);
        }
    }
}

double rollCount(const Pool& pool) {
    constexpr double kBeyondAnyBudget = 1e15;
    const auto faces = static_cast<double>(pool.faces.size());
    // The cards that stay in the deck tell a hand as well.
    const double size = pool.isHand
                            ? std::min<double>(pool.count, pool.faces.total.get_d() - pool.count)
                            : pool.count;
    const double fewer = std::min(faces - 1, size);
    double ways = 1;
    for (int i = 1; i <= fewer && ways < kBeyondAnyBudget; ++i) {
        ways *= (faces - 1 + size - fewer + i) / i;
    }
    return ways;
}

Cases casesOfSum(const Histogram& sum, Budget& budget) {
    return {{sum.outcomes.begin(), sum.outcomes.end()}, copyOf(sum, budget).weights};
}

} // namespace alea::program
