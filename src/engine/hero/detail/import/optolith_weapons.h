#pragma once

#include "engine/hero/detail/import/loose_values.h"
#include "engine/internal/hero/weapon.h"

#include <optional>

namespace alea::hero::detail {

/// Nothing for an item that is no weapon.
[[nodiscard]] std::optional<Weapon> readOptolithWeapon(const LooseField& item);

} // namespace alea::hero::detail
