#include "engine/hero/detail/import/helden_weapons.h"

#include "engine/hero/detail/import/foreign_readers.h"
#include "engine/hero/detail/weapon_tables.h"
#include "engine/internal/combat/arms.h"

namespace alea::hero::detail {
namespace {

/// In the order of HeldenUse.
constexpr std::array kUseElements{"Nahkampfwaffe", "Fernkampfwaffe", "Schild"};

void changeHeldenDamage(pugi::xml_node points, Weapon& weapon, std::vector<Message>& warnings) {
    const auto dice = looseNumber(points, "mul", kDamageDiceRange, warnings);
    const auto sides = looseNumber(points, "w", kDamageSidesRange, warnings);
    const auto flat = looseNumber(points, "sum", kCombatBonusRange, warnings);
    if (weapon.damage || (dice && sides)) {
        const Damage usual = weapon.damage.value_or(Damage());
        weapon.damage = {dice.value_or(usual.dice), sides.value_or(usual.sides),
                         flat.value_or(usual.flat)};
    }
}

/// The attributes E0 to E4, or M0 to M4.
void changeHeldenBands(pugi::xml_node element, char letter, Range range, std::vector<int>& bands,
                       std::vector<Message>& warnings) {
    constexpr std::size_t kBands = 5;
    for (std::size_t band = 0; band < kBands; ++band) {
        const std::string key = letter + std::to_string(band);
        if (const auto number = looseNumber(element, key.c_str(), range, warnings)) {
            bands.resize(kBands);
            bands[band] = *number;
        }
    }
}

} // namespace

HeldenWeapon readHeldenWeapon(HeldenUse use, const std::string& name, const std::string& talent,
                              pugi::xml_node item, std::vector<Message>& warnings) {
    const pugi::xml_node changes = item.child(kUseElements.at(static_cast<std::size_t>(use)));
    const std::string skill =
        talent.empty() ? looseText(changes.child("talente"), "kampftalent", warnings) : talent;
    const std::optional<Item> tabled = use == HeldenUse::Melee    ? meleeWeapon41(name, skill)
                                       : use == HeldenUse::Ranged ? rangedWeapon41(name)
                                                                  : shield41(name);
    Weapon weapon = tabled ? tabled->weapons.front() : Weapon{.skill = {}, .model = name};
    if (use == HeldenUse::Shield || !skill.empty()) {
        weapon.skill = use == HeldenUse::Shield ? std::string(kShieldSkill41) : skill;
    }
    const auto change = [&](const char* element, const char* attribute, Range range, int& value) {
        value = looseNumber(changes.child(element), attribute, range, warnings).value_or(value);
    };
    changeHeldenDamage(changes.child("trefferpunkte"), weapon, warnings);
    change("wm", "at", kCombatBonusRange, weapon.attack);
    change("wm", "pa", kCombatBonusRange, weapon.parry);
    if (const auto strength = looseNumber(changes.child("tpkk"), "kk", {0, 99}, warnings)) {
        weapon.thresholds = {{.value = *strength}};
    }
    change("tpkk", "schrittweite", {0, kCombatBonusRange.max}, weapon.step);
    if (weapon.step == 0) {
        // Strength does not count.
        weapon.thresholds.clear();
        weapon.step = 1;
    }
    changeHeldenBands(changes.child("entfernung"), 'E', kDistanceRange, weapon.ranges, warnings);
    changeHeldenBands(changes.child("tpmod"), 'M', kCombatBonusRange, weapon.rangeDamage, warnings);

    const auto initiative = looseNumber(changes.child("inimod"), "ini", {-30, 30}, warnings);
    return {std::move(weapon), initiative || !tabled ? initiative : tabled->initiative};
}

std::optional<HeldenUse> usualUse(const std::string& name, pugi::xml_node item) {
    if (shield41(name)) {
        return HeldenUse::Shield;
    }
    if (meleeWeapon41(name, {}) || item.child("Nahkampfwaffe").child("trefferpunkte")) {
        return HeldenUse::Melee;
    }
    if (rangedWeapon41(name) || item.child("Fernkampfwaffe").child("trefferpunkte")) {
        return HeldenUse::Ranged;
    }
    return std::nullopt;
}

void readHeldenCombat(const HeldenElements& held, ImportedHero& imported) {
    CombatRecord& record = imported.hero.profile.combat;
    const auto number = [&imported](pugi::xml_node element, const char* attribute) {
        return looseNumber(element, attribute, kPlausibleRange, imported.warnings);
    };
    record.attackBonus = number(held.find(kProperties, "at"), "mod").value_or(0);
    record.rangedBonus = number(held.find(kProperties, "fk"), "mod").value_or(0);
    // Dodging has the same base.
    record.parryBonus = imported.hero.profile.bonuses[static_cast<std::size_t>(Derived::Dodge)];

    const combat::BaseValues41 base = combat::baseValues41(imported.hero);
    const auto share = [](int value) {
        return std::clamp(value, kCombatBonusRange.min, kCombatBonusRange.max);
    };
    for (const pugi::xml_node values : held.all(kCombatValues)) {
        const auto attack = number(values.child("attacke"), "value");
        const auto parry = number(values.child("parade"), "value");
        if (attack && parry) {
            record.splits.push_back({looseText(values, "name", imported.warnings),
                                     share(*attack - base.attack), share(*parry - base.parry)});
        }
    }
}

} // namespace alea::hero::detail
