#pragma once

#include "cli/command.h"

namespace alea::cli {

inline constexpr int kUsualDraws = 1000;

/// `alea-cli roulette --list FILE`.
[[nodiscard]] Result<Output> runRouletteList(const Arguments& arguments, std::istream& input);

} // namespace alea::cli
