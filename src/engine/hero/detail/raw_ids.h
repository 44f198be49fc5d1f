#pragma once

#include "engine/hero/hero.h"

namespace alea::hero::detail {

/// For a hero stored in version 1 of the format: fills in the names, checks, costs and resistances
/// that the tables know, and names specialisations such as "#3". What the player entered stays.
void nameRawIds(Hero& hero);

} // namespace alea::hero::detail
