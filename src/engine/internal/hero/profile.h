#pragma once

#include "engine/internal/hero/weapon.h"
#include "engine/text/numbers.h"

#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <vector>

// What a paper sheet holds besides attributes and talents.
namespace alea::hero {

/// A name as the hero's file or the player gave it, which is German for those of the rules.
struct Wording {
    std::string text;
    /// Empty where no table has it.
    std::string english{};

    friend bool operator==(const Wording&, const Wording&) = default;
};

enum class TraitKind {
    Advantage,
    Disadvantage,
    /// Schlechte Eigenschaft of 4.1, which is rolled against its level.
    BadTrait,
    Ability,
    /// A combat technique of DSA 5, with its value as the level.
    Technique,
    Cantrip,
    Blessing,
    Language,
    Script,
};

inline constexpr Range kTraitLevelRange{0, 99};

struct Trait {
    /// What the rules know it by: Optolith's id, or Helden-Software's name. Empty for one that they
    /// do not know. Two traits may share it.
    std::string id;
    TraitKind kind = TraitKind::Advantage;
    Wording name{};
    /// What it is about, such as "Sight" for Exceptional Sense.
    Wording subject{};
    /// Optolith's key of the subject, where an effect depends on it.
    std::string option{};
    /// 0 for a trait without levels.
    int level = 0;
    /// Added by the player, so importing the hero again keeps it.
    bool custom = false;

    friend bool operator==(const Trait&, const Trait&) = default;
};

/// The pieces of 4.1 have fractions of RS and BE, which are rounded only in their sum.
inline constexpr int kArmourUnit = 100;
inline constexpr Range kArmourRange{0, 30 * kArmourUnit};

struct Armour {
    /// Both count in kArmourUnit.
    int protection = 0;
    int encumbrance = 0;

    friend bool operator==(const Armour&, const Armour&) = default;
};

inline constexpr int kWeightUnit = 1000;
inline constexpr Range kWeightRange{0, 99'999 * kWeightUnit};
inline constexpr Range kAmountRange{0, 999'999};

struct Item {
    std::string name;
    int amount = 1;
    /// Of one piece, with kWeightUnit to a Stein.
    std::optional<int> weight{};
    std::string place{};
    std::optional<Armour> armour{};
    /// What a weapon or shield of 4.1 adds to INI while it is in use.
    int initiative = 0;
    /// Worn or held.
    bool inUse = false;
    /// Added by the player, so importing the hero again keeps it.
    bool custom = false;
    std::vector<Weapon> weapons{};
    /// Which of them it is while it is held.
    int heldAs = 0;

    [[nodiscard]] bool isWornArmour() const { return inUse && armour; }

    friend bool operator==(const Item&, const Item&) = default;
};

/// Dukaten, Silbertaler, Heller and Kreuzer, as counted. Each is worth ten of the next.
using Purse = std::array<int, 4>;
inline constexpr Range kCoinsRange{0, 9'999'999};

/// The values that follow from attributes, species, traits and armour.
enum class Derived {
    Life,
    Stamina,
    Astral,
    Karma,
    Spirit,
    Toughness,
    MagicResistance,
    WoundThreshold,
    Initiative,
    Speed,
    Dodge,
    Protection,
    Encumbrance,
};
inline constexpr std::size_t kDerivedCount = 13;
using DerivedNumbers = std::array<int, kDerivedCount>;

inline constexpr Range kAdventurePointsRange{-999'999, 9'999'999};
/// A larger picture is not stored. The window shrinks one before it enters the hero.
inline constexpr std::size_t kLargestPortrait = 96UZ * 1024;

struct Profile {
    /// Optolith's id of a species whose base values the rules know, or empty.
    std::string speciesId;
    Wording species;
    Wording culture;
    Wording profession;
    /// The bytes of a JPEG or PNG file, or none.
    std::string portrait;
    std::optional<int> adventurePoints;
    std::optional<int> freeAdventurePoints;

    Wording sex;
    std::string age;
    std::string size;
    std::string weight;
    Wording hair;
    Wording eyes;
    Wording status;

    std::vector<Trait> traits;
    std::vector<Item> gear;
    Purse purse{};
    std::string notes;

    /// What the hero's file adds to each Derived: points bought, less those lost for good.
    DerivedNumbers bonuses{};
    /// What the player's overrides add. Pools and encumbrance have none here: their place in the
    /// Hero holds the overridden value itself.
    DerivedNumbers adjustments{};
    CombatRecord combat{};

    friend bool operator==(const Profile&, const Profile&) = default;
};

} // namespace alea::hero
