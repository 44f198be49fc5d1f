#pragma once

#include "app/dice/report.h"
#include "engine/internal/dice/sweep.h"

class QSettings;

// The Dice tab's inputs between two starts. What is missing or damaged reads as at the first start.
namespace alea::app {

[[nodiscard]] std::optional<dice::Setup> loadSetup(const QSettings& settings);
void storeSetup(QSettings& settings, const dice::Setup& setup);

[[nodiscard]] DiceView loadView(const QSettings& settings);
void storeView(QSettings& settings, DiceView view);

[[nodiscard]] dice::SweepInputs loadSweep(const QSettings& settings);
void storeSweep(QSettings& settings, const dice::SweepInputs& inputs);

} // namespace alea::app
