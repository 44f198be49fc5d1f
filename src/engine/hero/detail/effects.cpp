#include "engine/hero/detail/effects.h"

#include "engine/hero/detail/tsv_table.h"

namespace alea::hero::detail {
namespace {

struct EffectRule {
    std::string_view traitId;
    int amount = 0;
    bool perLevel = false;
};

using EffectRules = std::unordered_map<std::string_view, std::vector<EffectRule>>;

EffectRules readEffectRules(std::string_view name) {
    const TsvTable table(name);
    EffectRules rules;
    for (const TsvTable::Row& row : table.rows()) {
        rules[row["effect"]].push_back({row["id"], row.number("amount"), row["per"] == "tier"});
    }
    return rules;
}

const EffectRules& effectRulesOf(dsa::Rules rules) {
    if (rules == dsa::Rules::Dsa41) {
        static const EffectRules dsa41 = readEffectRules("dsa41-effects");
        return dsa41;
    }
    static const EffectRules dsa5 = readEffectRules("dsa5-effects");
    return dsa5;
}

} // namespace

std::vector<Effect> effectsOn(const Hero& hero, std::string_view effect) {
    std::vector<Effect> effects;
    const EffectRules& all = effectRulesOf(hero.rules);
    const auto rules = all.find(effect);
    if (rules == all.end()) {
        return effects;
    }
    for (const Trait& trait : hero.profile.traits) {
        for (const EffectRule& rule : rules->second) {
            if (rule.traitId == trait.id) {
                const int times = rule.perLevel ? std::max(1, trait.level) : 1;
                effects.push_back({&trait, times * rule.amount});
            }
        }
    }
    return effects;
}

int effectOn(const Hero& hero, std::string_view effect) {
    int sum = 0;
    for (const Effect& each : effectsOn(hero, effect)) {
        sum += each.amount;
    }
    return sum;
}

int levelOf(const Hero& hero, std::string_view traitId) {
    int level = 0;
    for (const Trait& trait : hero.profile.traits) {
        if (trait.id == traitId) {
            level = std::max({level, trait.level, 1});
        }
    }
    return level;
}

} // namespace alea::hero::detail
