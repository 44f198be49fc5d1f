#include "engine/hero/detail/weapon_tables.h"

#include "engine/hero/detail/dsa5_names.h"
#include "engine/hero/detail/notation.h"

#include <algorithm>

namespace alea::hero::detail {
namespace {

const TsvTable& meleeTable41() {
    static const TsvTable table("dsa41-melee-weapons");
    return table;
}

const TsvTable& rangedTable41() {
    static const TsvTable table("dsa41-ranged-weapons");
    return table;
}

const TsvTable& shieldsTable41() {
    static const TsvTable table("dsa41-shields");
    return table;
}

const TsvTable& weaponsTable5() {
    static const TsvTable table("dsa5-weapons");
    return table;
}

Damage damageIn(const TsvTable::Row& row) {
    return {row.number("dice"), row.number("sides"), row.number("flat")};
}

/// "10/50/80".
std::vector<int> bandsIn(std::string_view cell) {
    std::vector<int> numbers;
    for (const std::string_view part : split(cell, '/')) {
        if (const auto number = parseInteger({}, part, {-99, kDistanceRange.max})) {
            numbers.push_back(*number);
        }
    }
    return numbers;
}

/// "GE/KK".
std::vector<dsa::Attribute> attributesIn(std::string_view cell) {
    std::vector<dsa::Attribute> attributes;
    for (const std::string_view part : split(cell, '/')) {
        if (const auto attribute = parseAttribute(part)) {
            attributes.push_back(*attribute);
        }
    }
    return attributes;
}

Item itemWith(const TsvTable::Row& row, Weapon weapon) {
    weapon.model = row["name"];
    return {.name = weapon.model, .weapons = {weapon}};
}

Item meleeIn(const TsvTable::Row& row, std::string_view talent) {
    Item item = itemWith(row, {.skill = std::string(talent),
                               .damage = damageIn(row),
                               .attack = row.number("wm_at"),
                               .parry = row.number("wm_pa"),
                               .thresholds = {{.value = row.number("kk")}},
                               .step = std::max(1, row.number("kk_step"))});
    item.initiative = row.number("ini");
    return item;
}

Weapon weapon5In(const TsvTable::Row& row) {
    Weapon weapon{.skill = std::string(row["technique"]),
                  .damage = damageIn(row),
                  .attack = row.number("at"),
                  .parry = row.number("pa"),
                  .ranges = bandsIn(row["range"])};
    if (const int threshold = row.number("threshold"); threshold != 0) {
        for (const dsa::Attribute attribute : attributesIn(row["primary"])) {
            weapon.thresholds.push_back({attribute, threshold});
        }
    }
    return weapon;
}

} // namespace

const TsvTable& combatTalentsTable41() {
    static const TsvTable table("dsa41-combat-talents");
    return table;
}

std::optional<Item> meleeWeapon41(std::string_view name, std::string_view talent) {
    TsvTable::Row found = meleeTable41().find(name);
    if (!found) {
        return std::nullopt;
    }
    // A few names have other numbers with another talent.
    for (const TsvTable::Row& row : meleeTable41().rows()) {
        if (row["name"] == name && row["talents"] == talent) {
            found = row;
        }
    }
    return meleeIn(found, talent.empty() ? split(found["talents"], '|').front() : talent);
}

std::optional<Item> rangedWeapon41(std::string_view name) {
    const TsvTable::Row row = rangedTable41().find(name);
    if (!row) {
        return std::nullopt;
    }
    return itemWith(row, {.skill = std::string(row["talent"]),
                          .damage = damageIn(row),
                          .ranges = bandsIn(row["range"]),
                          .rangeDamage = bandsIn(row["range_tp"])});
}

std::optional<Item> shield41(std::string_view name) {
    const TsvTable::Row row = shieldsTable41().find(name);
    if (!row || row["use"] == "parrying") {
        return std::nullopt;
    }
    Item item = itemWith(row, {.skill = std::string(kShieldSkill41),
                               .attack = row.number("wm_at"),
                               .parry = row.number("wm_pa")});
    item.initiative = row.number("ini");
    return item;
}

std::optional<Weapon> weapon5(std::string_view templateId, std::string_view name) {
    if (const TsvTable::Row row = weaponsTable5().find(templateId)) {
        return weapon5In(row);
    }
    const auto rows = weaponsTable5().rows();
    const auto row =
        std::ranges::find(rows, name, [](const TsvTable::Row& each) { return each["name"]; });
    return row == rows.end() ? std::nullopt : std::optional(weapon5In(*row));
}

std::vector<dsa::Attribute> primaryAttributes5(std::string_view technique) {
    return attributesIn(techniquesTable5().find(technique)["primary"]);
}

std::vector<Item> tabledWeapons(dsa::Rules rules) {
    std::vector<Item> items;
    if (rules == dsa::Rules::Dsa5) {
        for (const TsvTable::Row& row : weaponsTable5().rows()) {
            items.push_back({.name = std::string(row["name"]), .weapons = {weapon5In(row)}});
        }
    } else if (rules == dsa::Rules::Dsa41) {
        for (const TsvTable::Row& row : meleeTable41().rows()) {
            for (const std::string_view talent : split(row["talents"], '|')) {
                items.push_back(meleeIn(row, talent));
            }
        }
        for (const TsvTable::Row& row : rangedTable41().rows()) {
            items.push_back(*rangedWeapon41(row["name"]));
        }
        for (const TsvTable::Row& row : shieldsTable41().rows()) {
            if (auto shield = shield41(row["name"])) {
                items.push_back(*std::move(shield));
            }
        }
    }
    return items;
}

} // namespace alea::hero::detail
