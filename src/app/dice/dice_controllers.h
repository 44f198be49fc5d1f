#pragma once

#include "app/common/context.h"
#include "app/dice/contests.h"
#include "app/dice/dice_controller.h"
#include "app/dice/exporter.h"
#include "app/dice/roller.h"
#include "app/dice/saved_setups.h"
#include "app/dice/sweep_controller.h"

namespace alea::app {

/// All that the Dice tab shows and drives.
struct DiceControllers {
    explicit DiceControllers(Context& context)
        : dice(context), contests(context, dice), roller(context, dice), saved(context.storage()),
          sweep(context, dice), exporter(context) {}

    [[nodiscard]] bool isWorking() const {
        return dice.isWorking() || contests.isWorking() || roller.isWorking() ||
               sweep.isWorking() || exporter.isWorking();
    }

    void stop() {
        dice.stop();
        sweep.stop();
        exporter.stop();
    }

    DiceController dice;
    Contests contests;
    Roller roller;
    SavedSetups saved;
    SweepController sweep;
    Exporter exporter;
};

} // namespace alea::app
