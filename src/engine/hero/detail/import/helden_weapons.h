#pragma once

#include "engine/hero/detail/import/helden_elements.h"
#include "engine/hero/import.h"

namespace alea::hero::detail {

enum class HeldenUse { Melee, Ranged, Shield };

struct HeldenWeapon {
    Weapon weapon;
    /// Nothing if neither the tables nor the player's changes tell.
    std::optional<int> initiative;
};

/// The tables' numbers for that name under the player's changes, which are in `item`. An empty
/// talent is the tables'.
[[nodiscard]] HeldenWeapon readHeldenWeapon(HeldenUse use, const std::string& name,
                                            const std::string& talent, pugi::xml_node item,
                                            std::vector<Message>& warnings);

/// What an item is good for that no equipment names; nothing if it is no weapon.
[[nodiscard]] std::optional<HeldenUse> usualUse(const std::string& name, pugi::xml_node item);

/// The bonuses on the base values, and how each talent is split. Needs the attributes.
void readHeldenCombat(const HeldenElements& held, ImportedHero& imported);

} // namespace alea::hero::detail
