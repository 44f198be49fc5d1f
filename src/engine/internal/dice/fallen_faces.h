#pragma once

#include "engine/internal/dice/outline.h"

namespace alea::dice {

/// A die as it lies on the table after a roll.
struct FallenFace {
    enum class Fate { Kept, Success, Failure, Dropped, Rerolled };

    DieShape shape;
    Outcome value = 0;
    Fate fate = Fate::Kept;
    bool exploded = false;
    /// What a bound made of it.
    std::optional<Outcome> boundTo = std::nullopt;
    /// That of its term.
    Span span = {};
};

/// Each real die, in the order rolled. What befalls a total, as in a group, befalls its dice.
[[nodiscard]] std::vector<FallenFace> fallenFaces(const Outline& outline, const Roll& roll);

} // namespace alea::dice
