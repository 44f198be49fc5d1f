#pragma once

#include "engine/dsa/rules.h"

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// What a sheet holds about fighting. internal/combat makes values and odds of it.
namespace alea::hero {

inline constexpr Range kDamageDiceRange{0, 20};
inline constexpr Range kDamageSidesRange{1, 20};
/// For what a weapon or a hero adds to a value, and for a threshold.
inline constexpr Range kCombatBonusRange{-99, 99};
inline constexpr Range kDistanceRange{0, 9999};
inline constexpr Range kWoundsRange{0, 30};

/// TP, such as 1d6+4.
struct Damage {
    int dice = 1;
    int sides = 6;
    int flat = 0;

    friend bool operator==(const Damage&, const Damage&) = default;
};

/// Stands for the talent of a shield of 4.1, which has none.
inline constexpr std::string_view kShieldSkill41 = "Schild";
inline constexpr std::string_view kShieldSkill5 = "CT_10";

/// One way to fight with an item. A dagger may be thrown too.
struct Weapon {
    struct Threshold {
        dsa::Attribute attribute = dsa::Attribute::Strength;
        int value = 0;

        friend bool operator==(const Threshold&, const Threshold&) = default;
    };

    /// Optolith's id of the technique, or Helden-Software's name of the talent.
    std::string skill;
    /// Nothing while neither the file nor a table tells, and for a shield of 4.1.
    std::optional<Damage> damage{};
    int attack = 0;
    int parry = 0;
    /// Each `step` by which an attribute exceeds its threshold adds 1 TP. The best one counts.
    std::vector<Threshold> thresholds{};
    int step = 1;
    /// The upper ends of the bands in paces, and in 4.1 what each band adds to TP.
    std::vector<int> ranges{};
    std::vector<int> rangeDamage{};

    /// The tables' name for it, by which a specialisation of 4.1 knows it.
    std::string model{};
    /// The name of the item that the hero's file pairs it with.
    std::string shield{};
    /// Its place in the file's equipment. A spare one is only among the gear.
    int rank = 0;
    bool spare = false;

    [[nodiscard]] bool isShield() const {
        return skill == kShieldSkill41 || skill == kShieldSkill5;
    }

    friend bool operator==(const Weapon&, const Weapon&) = default;
};

/// How a melee talent of 4.1 is shared between AT and PA.
struct Split {
    std::string talent;
    int attack = 0;
    int parry = 0;

    friend bool operator==(const Split&, const Split&) = default;
};

struct CombatRecord {
    /// What the hero's file adds to every AT, PA and FK.
    int attackBonus = 0;
    int parryBonus = 0;
    int rangedBonus = 0;
    std::vector<Split> splits{};
    /// Of 4.1.
    int wounds = 0;

    void set(const Split& split) {
        const auto old = std::ranges::find(splits, split.talent, &Split::talent);
        (old == splits.end() ? splits.emplace_back() : *old) = split;
    }

    friend bool operator==(const CombatRecord&, const CombatRecord&) = default;
};

} // namespace alea::hero
