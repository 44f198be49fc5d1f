#pragma once

#include "engine/hero/detail/import/helden_elements.h"
#include "engine/hero/talent.h"

#include <vector>

namespace alea::hero::detail {

/// A hero's talents and then spells, each with its specialisations.
[[nodiscard]] std::vector<Talent> readHeldenTalents(HeldenElements& held,
                                                    std::vector<Message>& warnings);

} // namespace alea::hero::detail
