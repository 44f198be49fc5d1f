#include "engine/internal/hero/conditions.h"

#include "engine/hero/detail/effects.h"

#include <algorithm>

namespace alea::hero {

std::array<int, 4> painThresholds(int maximum) {
    constexpr int kLastPoints = 5;
    const auto quarters = [maximum](int count) { return (count * maximum + 2) / 4; };
    return {quarters(3), quarters(2), quarters(1), kLastPoints};
}

int painLevel(const Hero& hero) {
    return shiftedPain(hero.conditions.pain.value_or(painFromLife(hero.life)),
                       detail::effectOn(hero, "pain"));
}

int shiftedPain(int level, int shift) {
    // Zäher Hund and the Kor tradition do not add up.
    return level == 0 || level >= kConditionRange.max ? level : level + std::clamp(shift, -1, 1);
}

int woundsOf(const Hero& hero) {
    return hero.rules == dsa::Rules::Dsa41 ? hero.profile.combat.wounds : 0;
}

bool settlePain(Hero& hero) {
    if (!hero.conditions.enduresPain || painLevel(hero) >= kConditionRange.max) {
        return false;
    }
    hero.conditions.enduresPain = false;
    return true;
}

bool incapacitates(std::span<const ConditionLevel> conditions, bool enduresPain) {
    constexpr int kLevelsInAll = 8;
    int levels = 0;
    for (const auto& [condition, level] : conditions) {
        const bool bearable = condition == Condition::Paralysis ||
                              condition == Condition::Rapture ||
                              (condition == Condition::Pain && enduresPain);
        if (level >= kConditionRange.max && !bearable) {
            return true;
        }
        levels += level;
    }
    return levels >= kLevelsInAll;
}

std::vector<ConditionLevel> attributeConditions(const Hero& hero) {
    std::vector<ConditionLevel> conditions = countingConditions(hero, false);
    std::erase_if(conditions,
                  [](const ConditionLevel& each) { return each.condition == Condition::Rapture; });
    return conditions;
}

dsa::AttributeCheck badTraitCheck(const Hero& hero, const Trait& trait, int modifier) {
    return {.rules = hero.rules, .attribute = trait.level + modifier};
}

} // namespace alea::hero
