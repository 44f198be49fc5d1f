#include "engine/internal/combat/damage.h"

#include "engine/hero/detail/typed_dice.h"
#include "engine/internal/combat/messages.h"

namespace alea::combat {

Result<Damage> parseDamage(std::string_view text) {
    const auto refusal = [text] {
        return refuse(msg::kNoDamageFormula,
                      {std::string(text), hero::kDamageDiceRange.max, hero::kDamageSidesRange.max,
                       hero::kCombatBonusRange.max});
    };
    const auto terms = hero::detail::readTypedTerms('+' + std::string(trimmed(text)));
    if (!terms) {
        return refusal();
    }
    Damage damage{.dice = 0};
    for (const auto& [sign, count, sides] : *terms) {
        if (!sides) {
            damage.flat += sign * count;
        } else if (sign < 0 || (damage.dice != 0 && *sides != damage.sides)) {
            return refusal();
        } else {
            damage.dice += count;
            damage.sides = *sides;
        }
    }
    if (!hero::kDamageDiceRange.contains(damage.dice) ||
        !hero::kDamageSidesRange.contains(damage.sides) ||
        !hero::kCombatBonusRange.contains(damage.flat)) {
        return refusal();
    }
    return damage;
}

std::string damageFormula(const Damage& damage) {
    return std::to_string(damage.dice) + 'd' + std::to_string(damage.sides) +
           (damage.flat < 0 ? "" : "+") + std::to_string(damage.flat);
}

std::vector<mpz_class> waysOfDice(const Damage& damage) {
    const auto sides = static_cast<std::size_t>(damage.sides);
    std::vector<mpz_class> ways{1};
    for (int die = 0; die < damage.dice; ++die) {
        std::vector<mpz_class> next(ways.size() + sides);
        for (std::size_t sum = 0; sum < ways.size(); ++sum) {
            for (std::size_t face = 1; face <= sides; ++face) {
                next[sum + face] += ways[sum];
            }
        }
        ways = std::move(next);
    }
    return ways;
}

} // namespace alea::combat
