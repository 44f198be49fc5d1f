#pragma once

#include "engine/internal/hero/rest.h"

#include <QString>

namespace alea::app {

/// The dice of a night in the order in which they are typed: "Life d6+1, CON d20, Astral d6".
[[nodiscard]] QString restDiceText(const std::vector<hero::RestDie>& dice);

} // namespace alea::app
