#include "engine/hero/detail/derived/rule_sum.h"
#include "engine/hero/detail/effects.h"
#include "engine/hero/detail/notation.h"
#include "engine/hero/detail/weapon_tables.h"
#include "engine/internal/combat/arm_values.h"

#include <algorithm>

namespace alea::combat {
namespace {

const hero::Talent* combatTalent41(const hero::Hero& hero, std::string_view name) {
    const auto found = std::ranges::find(hero.talents, name, &hero::Talent::name);
    return found == hero.talents.end() ? nullptr : &*found;
}

bool has41(const hero::Hero& hero, std::string_view ability) {
    return hero::detail::levelOf(hero, ability) != 0;
}

int effectiveEncumbrance41(const hero::Hero& hero, std::string_view formula) {
    const auto rule = hero::detail::parseEncumbrance(formula);
    return formula.empty() || !rule ? 0 : std::max(0, hero.conditions.encumbrance + rule->offset);
}

void valueShield41(const hero::Hero& hero, Arm& arm) {
    arm.attacks = false;
    arm.parries = true;
    arm.parry = baseValues41(hero).parry + arm.weapon.parry + (has41(hero, "Linkhand") ? 1 : 0) +
                (has41(hero, "Schildkampf I") ? 2 : 0) + (has41(hero, "Schildkampf II") ? 2 : 0);
}

void learnManoeuvres41(const hero::Hero& hero, const hero::detail::TsvTable::Row& row, Arm& arm) {
    constexpr int kHeaviestForFeint = 4;
    const auto level = [&hero](bool allowed, std::string_view ability) {
        return !allowed ? 0 : has41(hero, ability) ? kTrained : kUntrained;
    };
    arm.known = {
        level(row["wuchtschlag"] == "yes", "Wuchtschlag"),
        level(row["finte"] == "yes" && hero.conditions.encumbrance <= kHeaviestForFeint, "Finte")};
}

} // namespace

BaseValues41 baseValues41(const hero::Hero& hero) {
    using enum dsa::Attribute;
    const auto base = [&hero](dsa::Attribute first, dsa::Attribute second) {
        int sum = 0;
        for (const dsa::Attribute attribute : {first, second, Strength}) {
            sum += hero.attributes[static_cast<std::size_t>(attribute)];
        }
        return hero::detail::roundedQuotient(sum, 5);
    };
    const hero::CombatRecord& record = hero.profile.combat;
    return {base(Courage, Agility) + record.attackBonus,
            base(Intuition, Agility) + record.parryBonus,
            base(Intuition, Dexterity) + record.rangedBonus};
}

int shieldBonus41(int weaponParry) {
    return static_cast<int>(std::ranges::count_if(
        std::array{15, 18, 21}, [weaponParry](int step) { return weaponParry >= step; }));
}

std::optional<TalentSplit> splitOf41(const hero::Hero& hero, std::string_view talent) {
    const hero::Talent* learnt = combatTalent41(hero, talent);
    if (learnt == nullptr || hero::detail::combatTalentsTable41().find(talent)["kind"] != "melee") {
        return std::nullopt;
    }
    const auto& splits = hero.profile.combat.splits;
    const auto split = std::ranges::find(splits, talent, &hero::Split::talent);
    return TalentSplit{split == splits.end() ? hero::Split{learnt->name} : *split, learnt->value};
}

void valueArm41(const hero::Hero& hero, Arm& arm, const hero::Weapon* shield) {
    const hero::Weapon& weapon = arm.weapon;
    if (weapon.skill == hero::kShieldSkill41) {
        valueShield41(hero, arm);
        return;
    }
    const auto row = hero::detail::combatTalentsTable41().find(weapon.skill);
    arm.ranged = row["kind"] == "ranged";
    arm.twoHanded = row["two_hands"] == "yes";
    arm.parries = row["kind"] == "melee";
    arm.againstParry = arm.againstDodge = -row.number("foe_harder");
    arm.foeThresholdShift = row.number("wound_shift");
    learnManoeuvres41(hero, row, arm);
    const int strength = arm.ranged ? 0 : stepsOverThreshold(hero, weapon);
    arm.damage = weapon.damage;
    if (!arm.damage) {
        return;
    }
    arm.damage->flat += strength;
    const hero::Talent* talent = combatTalent41(hero, weapon.skill);
    if (!row || talent == nullptr) {
        arm.question = Message(msg::kWeaponWithoutSkill, {arm.title(), weapon.skill});
        arm.lacksTalent = static_cast<bool>(row);
        return;
    }
    arm.talent = talent->value;

    const BaseValues41 base = baseValues41(hero);
    const int burden = effectiveEncumbrance41(hero, row["eBE"]);
    const bool specialised = std::ranges::any_of(talent->specialisations, [&](const auto& name) {
        return !name.empty() && (name == weapon.model || name == arm.name);
    });
    const int skill = specialised ? 1 : 0;
    const int weakness = std::min(0, strength);
    const int beside = shield == nullptr || arm.twoHanded ? 0 : shield->attack;
    if (const auto shares = splitOf41(hero, weapon.skill)) {
        arm.attack = base.attack + shares->split.attack + weapon.attack + beside + weakness -
                     (burden / 2) + skill;
        arm.parry =
            base.parry + shares->split.parry + weapon.parry + weakness - ((burden + 1) / 2) + skill;
    } else {
        arm.attack = (arm.ranged ? base.ranged : base.attack + weapon.attack + beside + weakness) +
                     talent->value - burden + (2 * skill);
    }
}

} // namespace alea::combat
