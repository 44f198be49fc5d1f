#pragma once

#include "app/common/context.h"
#include "app/dice/dice_controller.h"
#include "app/dice/dice_text.h"
#include "app/dice/experiment/experiment_controller.h"
#include "app/dice/files/exporter.h"
#include "app/dice/files/saved_setups.h"
#include "app/dice/odds/contests.h"
#include "app/dice/odds/roller.h"
#include "app/dice/program/program_controller.h"
#include "app/dice/program/saved_programs.h"
#include "app/dice/sweep/sweep_controller.h"

namespace alea::app {

struct ProgramControllers {
    explicit ProgramControllers(Context& context) : current(context), saved(context) {}

    ProgramController current;
    SavedPrograms saved;
};

/// All that the Dice tab shows and drives.
struct DiceControllers {
    explicit DiceControllers(Context& context)
        : settings(context.settings()), dice(context), contests(context, dice),
          roller(context, dice), experiment(context, dice), sweep(context, dice), saved(context),
          exporter(context), context_(context) {}

    /// They are made when they are first asked for.
    [[nodiscard]] ProgramControllers& programs() {
        return programs_ ? *programs_ : programs_.emplace(context_);
    }
    /// Of the page that is shown: a name for a file, and what heads a slide or the stage.
    [[nodiscard]] QString title();
    [[nodiscard]] DiceText::Caption caption();
    /// Turns to the Program page with the formulas, or with the program that was typed as one.
    void openAsProgram();
    /// Turns to the Program page with the text of that file.
    void openProgramFile(const QString& path);

    [[nodiscard]] bool isWorking() const {
        return dice.odds().isWorking() || contests.isWorking() || roller.isWorking() ||
               experiment.isWorking() || sweep.isWorking() || exporter.isWorking() ||
               (programs_ && programs_->current.isWorking());
    }

    void stop() {
        dice.stop();
        experiment.stop();
        sweep.stop();
        exporter.stop();
        if (programs_) {
            programs_->current.stop();
        }
    }

    const QSettings& settings;
    DiceController dice;
    Contests contests;
    Roller roller;
    ExperimentController experiment;
    SweepController sweep;
    SavedSetups saved;
    Exporter exporter;

private:
    Context& context_;
    std::optional<ProgramControllers> programs_;
};

} // namespace alea::app
