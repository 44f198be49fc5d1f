#include "engine/internal/combat/arms.h"

#include "engine/hero/detail/dsa5_names.h"
#include "engine/hero/detail/weapon_tables.h"
#include "engine/hero/names.h"
#include "engine/internal/combat/arm_values.h"
#include "engine/internal/combat/ruleset.h"

#include <algorithm>
#include <map>

namespace alea::combat {
namespace {

hero::Weapon bareHands(dsa::Rules rules) {
    constexpr int kThreshold5 = 14;
    if (rules == dsa::Rules::Dsa5) {
        return {.skill = "CT_9",
                .damage = Damage(),
                .thresholds = thresholdsFor(rules, "CT_9", kThreshold5)};
    }
    hero::Weapon hands = hero::detail::meleeWeapon41("Raufen", {})->weapons.front();
    hands.spare = true;
    return hands;
}

/// At most one weapon and one shield are held.
std::vector<Arm> bareArms(const hero::Hero& hero) {
    std::vector<Arm> arms;
    std::array<bool, 2> isHandFull{};
    for (std::size_t place = 0; place < hero.profile.gear.size(); ++place) {
        const hero::Item& item = hero.profile.gear[place];
        for (std::size_t use = 0; use < item.weapons.size(); ++use) {
            const hero::Weapon& weapon = item.weapons[use];
            const bool held = item.inUse && std::cmp_equal(use, item.heldAs) &&
                              !std::exchange(isHandFull[weapon.isShield() ? 1 : 0], true);
            arms.push_back(
                {.place = {place, use}, .name = item.name, .weapon = weapon, .held = held});
        }
    }
    std::ranges::stable_sort(arms, {}, [&hero](const Arm& arm) {
        return std::tuple(arm.weapon.spare, arm.weapon.isShield(),
                          hero.profile.gear[*arm.place.item].custom, arm.weapon.rank);
    });
    arms.push_back({.weapon = bareHands(hero.rules), .held = !isHandFull[0]});
    return arms;
}

} // namespace

Message::Argument Arm::title() const {
    return place.item ? Message::Argument(name) : Message(msg::kUnarmed);
}

int stepsOverThreshold(const hero::Hero& hero, const hero::Weapon& weapon) {
    std::optional<int> best;
    for (const auto& [attribute, value] : weapon.thresholds) {
        const int steps =
            (hero.attributes[static_cast<std::size_t>(attribute)] - value) / weapon.step;
        best = std::max(best.value_or(steps), steps);
    }
    return best.value_or(0);
}

std::vector<Arm> armsOf(const hero::Hero& hero, Shielding shielding) {
    if (!hasCombat(hero.rules)) {
        return {};
    }
    std::vector<Arm> arms = bareArms(hero);
    std::vector<Arm*> shields;
    for (Arm& arm : arms) {
        if (arm.weapon.isShield()) {
            shields.push_back(&arm);
        }
    }
    for (Arm& arm : arms) {
        const auto shield = std::ranges::find_if(shields, [&](const Arm* each) {
            return shielding == Shielding::AsHeld ? each->held : each->name == arm.weapon.shield;
        });
        const auto value = hero.rules == dsa::Rules::Dsa5 ? valueArm5 : valueArm41;
        value(hero, arm, shield == shields.end() ? nullptr : &(*shield)->weapon);
        if (arm.attacks && !arm.weapon.damage) {
            arm.question = Message(msg::kWeaponWithoutNumbers, {arm.name});
        }
    }
    const auto inHand =
        std::ranges::find_if(arms, [](const Arm& arm) { return arm.held && arm.attacks; });
    for (Arm* shield : shields) {
        if (!shield->attacks && inHand->place.item && !inHand->twoHanded) {
            *shield->parry += shieldBonus41(inHand->parry.value_or(0));
        }
    }
    return arms;
}

const Arm& weaponInHand(const std::vector<Arm>& arms) {
    return *std::ranges::find_if(arms,
                                 [](const Arm& arm) { return arm.held && !arm.weapon.isShield(); });
}

hero::Hero takeUp(hero::Hero hero, ArmPlace place) {
    const std::vector<Arm> arms = armsOf(hero);
    const Arm& taken = *std::ranges::find(arms, place, &Arm::place);
    const bool isShield = taken.weapon.isShield();
    const auto paired = std::ranges::find_if(arms, [&taken](const Arm& arm) {
        return arm.weapon.isShield() && arm.name == taken.weapon.shield;
    });
    const bool takesBothHands = taken.twoHanded || paired != arms.end();
    for (const Arm& arm : arms) {
        const bool givesWay =
            arm.weapon.isShield() ? isShield || takesBothHands : !isShield || arm.twoHanded;
        if (arm.place.item && arm.held && givesWay) {
            hero.profile.gear[*arm.place.item].inUse = false;
        }
    }
    for (const ArmPlace each : {paired == arms.end() ? ArmPlace() : paired->place, place}) {
        if (each.item) {
            hero.profile.gear[*each.item].inUse = true;
            hero.profile.gear[*each.item].heldAs = static_cast<int>(each.use);
        }
    }
    return hero;
}

std::vector<Skill> skillsOf(dsa::Rules rules) {
    std::vector<Skill> skills;
    if (rules == dsa::Rules::Dsa5) {
        for (const auto& row : hero::detail::techniquesTable5().rows()) {
            skills.push_back(
                {std::string(row["id"]), hero::detail::wordingIn(row), row["ranged"] == "yes"});
        }
    } else if (rules == dsa::Rules::Dsa41) {
        for (const auto& row : hero::detail::combatTalentsTable41().rows()) {
            const std::string name(row["name"]);
            skills.push_back(
                {name,
                 {name, hero::talentName("talent:" + name, name, hero::Language::English)},
                 row["kind"] == "ranged"});
        }
        const std::string shield(hero::kShieldSkill41);
        skills.push_back({.id = shield, .name = {shield, "Shield"}});
    }
    return skills;
}

std::vector<hero::Item> knownWeaponsFor(const hero::Hero& hero) {
    std::vector<hero::Item> items = hero::detail::tabledWeapons(hero.rules);
    std::map<std::string_view, int> values;
    for (const hero::Talent& talent : hero.talents) {
        values[talent.name] = talent.value;
    }
    std::ranges::stable_sort(items, std::greater(), [&values](const hero::Item& item) {
        const auto found = values.find(item.weapons.front().skill);
        return found == values.end() ? std::nullopt : std::optional(found->second);
    });
    for (hero::Item& item : items) {
        item.custom = true;
    }
    return items;
}

std::vector<hero::Weapon::Threshold> thresholdsFor(dsa::Rules rules, std::string_view skill,
                                                   int value) {
    const auto attributes = rules == dsa::Rules::Dsa5 ? hero::detail::primaryAttributes5(skill)
                                                      : std::vector{dsa::Attribute::Strength};
    std::vector<hero::Weapon::Threshold> thresholds;
    thresholds.reserve(attributes.size());
    for (const dsa::Attribute attribute : attributes) {
        thresholds.push_back({attribute, value});
    }
    return thresholds;
}

Message TalentSplit::question() const {
    return {msg::kOpenSplit, {split.talent, value, split.attack + split.parry}};
}

int TalentSplit::suggestedAttack() const {
    const int open = value - split.attack - split.parry;
    return std::clamp(split.attack + open - (open / 2), std::min(0, value), std::max(0, value));
}

std::vector<TalentSplit> splitsOf(const hero::Hero& hero) {
    std::vector<TalentSplit> splits;
    if (hero.rules != dsa::Rules::Dsa41) {
        return splits;
    }
    for (const Arm& arm : bareArms(hero)) {
        const auto split = splitOf41(hero, arm.weapon.skill);
        if (split && std::ranges::none_of(splits, [&split](const TalentSplit& each) {
                return each.split.talent == split->split.talent;
            })) {
            splits.push_back(*split);
        }
    }
    return splits;
}

} // namespace alea::combat
