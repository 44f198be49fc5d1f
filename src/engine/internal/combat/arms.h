#pragma once

#include "engine/hero/hero.h"
#include "engine/internal/combat/fighter.h"

#include <optional>
#include <string>
#include <vector>

// A hero's weapons and shields, with their finished values.
namespace alea::combat {

/// Where a weapon is in the gear. Without an item it is the bare hands.
struct ArmPlace {
    std::optional<std::size_t> item{};
    std::size_t use = 0;

    friend bool operator==(const ArmPlace&, const ArmPlace&) = default;
};

struct Arm {
    ArmPlace place{};
    /// Empty for the bare hands.
    std::string name{};
    hero::Weapon weapon{};
    bool held = false;
    bool ranged = false;
    bool twoHanded = false;
    /// False for a shield of 4.1.
    bool attacks = true;
    bool parries = false;

    /// AT or FK, PA and TP. They have the encumbrance of 4.1 in them, but no condition of 5, and
    /// no wounds. Nothing for what the arm lacks, and for what must be asked.
    std::optional<int> attack{};
    std::optional<int> parry{};
    std::optional<Damage> damage{};
    /// Why a value is missing.
    std::optional<Message> question{};
    /// It is a talent of 4.1 that the hero could add.
    bool lacksTalent = false;

    /// These are as in Fighter.
    Manoeuvre known{};
    Template forcefulName = msg::kForcefulBlow;
    int talent = 0;
    int foeThresholdShift = 0;
    /// What it adds to the target's parry and dodge.
    int againstParry = 0;
    int againstDodge = 0;

    [[nodiscard]] Message::Argument title() const;
};

enum class Shielding {
    /// The shield that the hero holds counts for each weapon that leaves a hand free.
    AsHeld,
    /// As on a printed sheet: a shield counts only where the hero's file pairs it with the weapon.
    AsListed,
};

/// In the order of the equipment, then the spare ones, and last the bare hands. None under the
/// Basic rules.
[[nodiscard]] std::vector<Arm> armsOf(const hero::Hero& hero,
                                      Shielding shielding = Shielding::AsHeld);

/// Of armsOf(), which always has one: the weapon in hand, or else the bare hands.
[[nodiscard]] const Arm& weaponInHand(const std::vector<Arm>& arms);

/// Takes it in hand, with the shield that it is paired with. A shield joins the weapon.
[[nodiscard]] hero::Hero takeUp(hero::Hero hero, ArmPlace place);

/// A technique of 5 or a talent of 4.1.
struct Skill {
    std::string id;
    hero::Wording name;
    bool ranged = false;
};

[[nodiscard]] std::vector<Skill> skillsOf(dsa::Rules rules);
/// The tables' weapons and shields, each ready to be added as it is. Of those that share a name,
/// the one whose talent the hero is best in comes first.
[[nodiscard]] std::vector<hero::Item> knownWeaponsFor(const hero::Hero& hero);
/// What makes a weapon of that skill do more damage from this value of an attribute on.
[[nodiscard]] std::vector<hero::Weapon::Threshold> thresholdsFor(dsa::Rules rules,
                                                                 std::string_view skill, int value);

struct BaseValues41 {
    int attack = 0;
    int parry = 0;
    int ranged = 0;
};

[[nodiscard]] BaseValues41 baseValues41(const hero::Hero& hero);

/// A melee talent of 4.1, with its shares as they stand.
struct TalentSplit {
    hero::Split split;
    int value = 0;

    [[nodiscard]] bool isOpen() const { return split.attack + split.parry != value; }
    [[nodiscard]] Message question() const;
    /// The share of AT, with half of the points that are still open.
    [[nodiscard]] int suggestedAttack() const;
};

/// Of the talents that the hero's arms are wielded with.
[[nodiscard]] std::vector<TalentSplit> splitsOf(const hero::Hero& hero);

} // namespace alea::combat
