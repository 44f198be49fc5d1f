#include "engine/hero/detail/format/alea_fields.h"
#include "engine/hero/detail/notation.h"
#include "engine/hero/names.h"

namespace alea::hero::detail {
namespace {

constexpr auto kWeaponNumbers = std::to_array<NumberKey<Weapon>>({
    {"attack", &Weapon::attack, kCombatBonusRange},
    {"parry", &Weapon::parry, kCombatBonusRange},
    {"rank", &Weapon::rank, kAmountRange},
});

constexpr auto kWeaponTexts = std::to_array<Key<Weapon, std::string>>({
    {"skill", &Weapon::skill},
    {"model", &Weapon::model},
    {"shield", &Weapon::shield},
});

constexpr auto kWeaponFlags = std::to_array<Key<Weapon, bool>>({{"spare", &Weapon::spare}});

constexpr auto kCombatNumbers = std::to_array<NumberKey<CombatRecord>>({
    {"attack_bonus", &CombatRecord::attackBonus, kCombatBonusRange},
    {"parry_bonus", &CombatRecord::parryBonus, kCombatBonusRange},
    {"ranged_bonus", &CombatRecord::rangedBonus, kCombatBonusRange},
    {"wounds", &CombatRecord::wounds, kWoundsRange},
});

Weapon::Threshold readStoredThreshold(const Field& object) {
    const auto attribute = parseAttribute(object["attribute"].text());
    if (!attribute) {
        object["attribute"].reject();
    }
    return {attribute.value_or(dsa::Attribute::Strength),
            object["value"].integer(kCombatBonusRange)};
}

} // namespace

Damage readStoredDamage(const Field& object) {
    return {object["dice"].integer(kDamageDiceRange), object["sides"].integer(kDamageSidesRange),
            object["flat"].integer(kCombatBonusRange)};
}

JsonObject writeStoredDamage(const Damage& damage) {
    return {{"dice", damage.dice}, {"sides", damage.sides}, {"flat", damage.flat}};
}

Weapon readStoredWeapon(const Field& object) {
    Weapon weapon;
    for (const auto& [key, member] : kWeaponTexts) {
        weapon.*member = textAt(object, key);
    }
    if (holds(object, "damage")) {
        weapon.damage = readStoredDamage(object["damage"]);
    }
    readNumbers(object, weapon, kWeaponNumbers);
    weapon.thresholds = listAt(object, "thresholds", readStoredThreshold);
    weapon.step = integerAt(object, "step", {1, kCombatBonusRange.max}).value_or(1);
    weapon.ranges = integersAt(object, "ranges", kDistanceRange);
    weapon.rangeDamage = integersAt(object, "range_damage", kCombatBonusRange);
    readFlags(object, weapon, kWeaponFlags);
    return weapon;
}

JsonObject writeStoredWeapon(const Weapon& weapon) {
    JsonObject object = JsonObject::object();
    putMembers(object, weapon, kWeaponTexts);
    if (weapon.damage) {
        object["damage"] = writeStoredDamage(*weapon.damage);
    }
    putMembers(object, weapon, kWeaponNumbers);
    putList(object, "thresholds", weapon.thresholds, [](const Weapon::Threshold& threshold) {
        return JsonObject{{"attribute", abbreviation(threshold.attribute, Language::German)},
                          {"value", threshold.value}};
    });
    putUnlessUsual(object, "step", weapon.step, 1);
    putList(object, "ranges", weapon.ranges);
    putList(object, "range_damage", weapon.rangeDamage);
    putMembers(object, weapon, kWeaponFlags);
    return object;
}

CombatRecord readStoredCombat(const Field& object) {
    CombatRecord record;
    readNumbers(object, record, kCombatNumbers);
    record.splits = listAt(object, "splits", [](const Field& item) {
        return Split{item["talent"].text(), item["attack"].integer(kCombatBonusRange),
                     item["parry"].integer(kCombatBonusRange)};
    });
    return record;
}

JsonObject writeStoredCombat(const CombatRecord& record) {
    JsonObject object;
    putMembers(object, record, kCombatNumbers);
    putList(object, "splits", record.splits, [](const Split& split) {
        return JsonObject{
            {"talent", split.talent}, {"attack", split.attack}, {"parry", split.parry}};
    });
    return object;
}

} // namespace alea::hero::detail
