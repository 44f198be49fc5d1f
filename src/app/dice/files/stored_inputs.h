#pragma once

#include "app/dice/dice_inputs.h"

class QSettings;

// The Dice tab's inputs between two starts. What is missing or damaged reads as at the first start.
namespace alea::app {

[[nodiscard]] DiceInputs loadInputs(const QSettings& settings);
void storeInputs(QSettings& settings, const DiceInputs& inputs);

/// The sweep of version 1 of the settings, which had a formula of its own.
[[nodiscard]] std::optional<dice::Scenario> loadOldSweep(const QSettings& settings);
void removeOldSweep(QSettings& settings);

} // namespace alea::app
