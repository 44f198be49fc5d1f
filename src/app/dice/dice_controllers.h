#pragma once

#include "app/common/context.h"
#include "app/dice/dice_controller.h"
#include "app/dice/experiment/experiment_controller.h"
#include "app/dice/files/exporter.h"
#include "app/dice/files/saved_setups.h"
#include "app/dice/odds/contests.h"
#include "app/dice/odds/roller.h"
#include "app/dice/sweep/sweep_controller.h"

namespace alea::app {

/// All that the Dice tab shows and drives.
struct DiceControllers {
    explicit DiceControllers(Context& context)
        : settings(context.settings()), dice(context), contests(context, dice),
          roller(context, dice), experiment(context, dice), sweep(context, dice), saved(context),
          exporter(context) {}

    [[nodiscard]] bool isWorking() const {
        return dice.odds().isWorking() || contests.isWorking() || roller.isWorking() ||
               experiment.isWorking() || sweep.isWorking() || exporter.isWorking();
    }

    void stop() {
        dice.stop();
        experiment.stop();
        sweep.stop();
        exporter.stop();
    }

    const QSettings& settings;
    DiceController dice;
    Contests contests;
    Roller roller;
    ExperimentController experiment;
    SweepController sweep;
    SavedSetups saved;
    Exporter exporter;
};

} // namespace alea::app
