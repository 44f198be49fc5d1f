#pragma once

#include "engine/dsa/odds.h"

namespace alea::dsa::detail {

/// For a talent check or an attribute check.
template <typename AnyCheck>
[[nodiscard]] std::vector<ModifierChance> curveOf(AnyCheck check, Range modifiers) {
    std::vector<ModifierChance> curve;
    for (check.modifier = modifiers.min; check.modifier <= modifiers.max; ++check.modifier) {
        curve.push_back({check.modifier, odds(check).success()});
    }
    return curve;
}

} // namespace alea::dsa::detail
