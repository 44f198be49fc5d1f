#pragma once

#include "engine/internal/hero/weapon.h"
#include "engine/text/message.h"

#include <gmpxx.h>

#include <string>
#include <string_view>
#include <vector>

namespace alea::combat {

using hero::Damage;

/// As players write it: "1d6+4", "2W6 - 1", "W+3" or "5".
[[nodiscard]] Result<Damage> parseDamage(std::string_view text);

/// "1d6+4", always with its sign and number.
[[nodiscard]] std::string damageFormula(const Damage& damage);

/// In how many ways the dice show each sum, from 0 up.
[[nodiscard]] std::vector<mpz_class> waysOfDice(const Damage& damage);

} // namespace alea::combat
