#pragma once

#include "cli/command.h"
#include "engine/internal/combat/duel.h"

namespace alea::cli {

/// The operands A and B of `attack` and `duel`, each with its defence against the other. A hero
/// file gives its first weapon, and a fighter is written as "life=30,at=14,...".
[[nodiscard]] Result<combat::Duel> readFighters(const Arguments& arguments);

} // namespace alea::cli
