#include "engine/hero/detail/import/optolith_weapons.h"

#include "engine/hero/detail/notation.h"
#include "engine/hero/detail/weapon_tables.h"

#include <nlohmann/json.hpp>

namespace alea::hero::detail {
namespace {

/// A value, or a pair of them.
std::vector<LooseField> oneOrMore(const LooseField& field) {
    return field.raw().is_array() ? field.items() : std::vector{field};
}

/// "ATTR_6", a pair of such ids, or "ATTR_6_8".
std::vector<dsa::Attribute> optolithPrimaries(const LooseField& field) {
    std::vector<dsa::Attribute> attributes;
    for (const LooseField& each : oneOrMore(field)) {
        const std::string id = each.text();
        for (const std::string_view part : split(id, '_')) {
            if (const auto number = parseInteger({}, part, {1, dsa::kAttributeCount})) {
                attributes.push_back(static_cast<dsa::Attribute>(*number - 1));
            }
        }
    }
    return attributes;
}

void readOptolithThresholds(const LooseField& field, Weapon& weapon) {
    std::vector<int> values;
    for (const LooseField& each : oneOrMore(field["threshold"])) {
        if (const auto value = each.integer({1, kCombatBonusRange.max})) {
            values.push_back(*value);
        }
    }
    if (values.empty()) {
        return;
    }
    auto attributes = optolithPrimaries(field["primary"]);
    if (attributes.empty()) {
        attributes = primaryAttributes5(weapon.skill);
    }
    weapon.thresholds.clear();
    for (std::size_t i = 0; i < attributes.size(); ++i) {
        weapon.thresholds.push_back({attributes[i], values[std::min(i, values.size() - 1)]});
    }
}

void readOptolithDamage(const LooseField& item, Weapon& weapon) {
    const auto dice = item["damageDiceNumber"].integer(kDamageDiceRange);
    const auto sides = item["damageDiceSides"].integer(kDamageSidesRange);
    const auto flat = item["damageFlat"].integer(kCombatBonusRange);
    if (weapon.damage || (dice && sides)) {
        const Damage usual = weapon.damage.value_or(Damage());
        weapon.damage = {dice.value_or(usual.dice), sides.value_or(usual.sides),
                         flat.value_or(usual.flat)};
    }
}

} // namespace

std::optional<Weapon> readOptolithWeapon(const LooseField& item) {
    const std::string technique = item["combatTechnique"].text();
    const nlohmann::json& group = item["gr"].raw();
    std::optional<Weapon> tabled;
    if (item["isTemplateLocked"].raw() == true &&
        (!technique.empty() || group == 1 || group == 2)) {
        tabled = weapon5(item["template"].text(), item["name"].text());
    }
    if (!tabled && technique.empty()) {
        return std::nullopt;
    }
    Weapon weapon = tabled.value_or(Weapon());
    weapon.skill = technique.empty() ? weapon.skill : technique;
    readOptolithDamage(item, weapon);
    weapon.attack = item["at"].integer(kCombatBonusRange).value_or(weapon.attack);
    weapon.parry = item["pa"].integer(kCombatBonusRange).value_or(weapon.parry);
    readOptolithThresholds(item["primaryThreshold"].object(), weapon);
    std::vector<int> ranges;
    for (const LooseField& band : item["range"].items()) {
        ranges.push_back(band.integer(kDistanceRange).value_or(0));
    }
    if (std::ranges::any_of(ranges, [](int paces) { return paces != 0; })) {
        weapon.ranges = std::move(ranges);
    }
    return weapon;
}

} // namespace alea::hero::detail
