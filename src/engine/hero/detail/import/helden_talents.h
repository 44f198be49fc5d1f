#pragma once

#include "engine/hero/detail/import/helden_elements.h"
#include "engine/hero/talent.h"

#include <vector>

namespace alea::hero::detail {

/// A cost is the player's own note, and only a plain "7 AsP" is certain. 0 for any other.
[[nodiscard]] int plainCost(std::string_view note);

/// A hero's talents and then spells, each with its specialisations.
[[nodiscard]] std::vector<Talent> readHeldenTalents(HeldenElements& held,
                                                    std::vector<Message>& warnings);

} // namespace alea::hero::detail
