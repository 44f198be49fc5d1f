#pragma once

#include "engine/internal/combat/fighter.h"
#include "engine/probability/probability.h"

#include <map>
#include <vector>

// The exact odds of one attack. Botches are plain failures, and no fate point is spent.
namespace alea::combat {

struct AttackOdds {
    /// The chance of each number of life points lost, and of wounds. 0 is among them.
    std::map<int, Probability> lost;
    std::map<int, Probability> wounds;
    mpq_class mean;
};

[[nodiscard]] AttackOdds oddsOf(const Blow& blow);

struct Advice {
    struct Option {
        Manoeuvre manoeuvre;
        /// That the attack passes and is not defended.
        Probability hit;
        /// The mean of the life points lost is this over Advice::total.
        mpz_class lostInAll;
    };

    /// In the order of manoeuvresOf().
    std::vector<Option> options;
    mpz_class total = 1;
    /// The first with the highest mean.
    std::size_t best = 0;

    [[nodiscard]] mpq_class meanOf(const Option& option) const;
};

/// Needs the same rules.
[[nodiscard]] Advice adviceFor(const Fighter& attacker, const Fighter& target);

} // namespace alea::combat
