#pragma once

#include "engine/dice/setup.h"

#include <QString>

namespace alea::app {

struct ExampleGroup {
    QString game;
    std::vector<dice::Setup> setups;
};

/// Setups that teach the notation, named in the language of the moment.
[[nodiscard]] std::vector<ExampleGroup> diceExamples();

} // namespace alea::app
