#include "engine/dice/setup.h"

#include "engine/internal/dice/scenario.h"

#include <algorithm>

namespace alea::dice {

Result<std::vector<Setup>> readSetups(std::string_view bytes) {
    const auto scenarios = readScenarios(bytes);
    if (!scenarios) {
        return std::unexpected(scenarios.error());
    }
    std::vector<Setup> setups(scenarios->size());
    std::ranges::transform(*scenarios, setups.begin(), &Scenario::setup);
    return setups;
}

std::string writeSetups(std::span<const Setup> setups) {
    std::vector<Scenario> scenarios(setups.size());
    std::ranges::transform(setups, scenarios.begin(),
                           [](const Setup& setup) { return Scenario{setup}; });
    return writeScenarios(scenarios);
}

} // namespace alea::dice
