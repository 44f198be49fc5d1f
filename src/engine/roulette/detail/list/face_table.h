#pragma once

#include "engine/roulette/detail/list/rows.h"

/// A game master's table, whose lines give the faces of a die: "1-3 Wolves", "4 Bandits".
namespace alea::roulette::detail {

[[nodiscard]] bool isFaceTable(const Sheet& sheet);

/// Each entry weighs as many ways as there are to roll its faces. A heading may name the dice.
[[nodiscard]] Result<EntryList> readFaceTable(const Sheet& sheet);

} // namespace alea::roulette::detail
