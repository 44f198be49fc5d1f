#pragma once

#include "app/dice/dice_inputs.h"

namespace alea::app {

struct ExampleGroup {
    QString subject;
    std::vector<DiceInputs> examples;
};

/// Inputs that teach the odds or the notation, named in the language of the moment.
[[nodiscard]] std::vector<ExampleGroup> diceExamples();
/// Whether an example has this formula under this name, which would not suit another.
[[nodiscard]] bool isNamedByAnExample(const dice::Entry& entry);
/// The one that an empty Sweep page offers.
[[nodiscard]] DiceInputs sweepExample();

} // namespace alea::app
