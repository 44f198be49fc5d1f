#pragma once

#include "engine/hero/detail/import/helden_elements.h"
#include "engine/hero/import.h"

namespace alea::hero::detail {

/// All of the Profile, and the pools that follow from it. Needs the attributes and talents.
void readHeldenProfile(const HeldenElements& held, ImportedHero& imported);

/// Advantages, disadvantages and abilities. Those that can be rolled join the talents instead.
void readHeldenTraits(const HeldenElements& held, ImportedHero& imported);

/// Gear and money. Needs the traits, and adds the question about armour that is not known.
void readHeldenGear(const HeldenElements& held, ImportedHero& imported);

} // namespace alea::hero::detail
