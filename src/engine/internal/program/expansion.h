#pragma once

#include "engine/internal/program/rolls.h"

#include <functional>

namespace alea::program {

struct Expanded {
    /// Where each of the cases goes in turn.
    Value* argument = nullptr;
    Cases cases;
};

/// Calls `run` for each combination of cases, and mixes the results into one die. Runs that give
/// the empty die are left out.
[[nodiscard]] Value mixedRuns(std::vector<Expanded> expanded, const std::function<Value()>& run,
                              bool highestFirst, Budget& budget);

} // namespace alea::program
