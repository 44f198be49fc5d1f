#include "app/dice/sweep_controller.h"

#include "app/common/context.h"
#include "app/dice/dice_controller.h"
#include "app/dice/stored_inputs.h"

namespace alea::app {
namespace {

constexpr QLatin1String kSweepShownKey("dice/sweepShown");

} // namespace

SweepController::SweepController(Context& context, const DiceController& dice)
    : settings_(context.settings()), marker_(context, "sweep"), inputs_(loadSweep(settings_)),
      active_(settings_.value(kSweepShownKey).toBool()), depth_(dice.setup().depth), job_(context) {
    connect(&dice, &DiceController::changed, this, [this, &dice] {
        if (std::exchange(depth_, dice.setup().depth) != dice.setup().depth) {
            restart();
        }
    });
    connect(&job_, &LatestJob::progressed, this, &SweepController::changed);
    connect(&job_, &LatestJob::ended, this, [this] { marker_.clear(); });
    connect(&job_, &LatestJob::roomMade, this, &SweepController::restart);
    stopped_ = active_ && marker_.wasLeftBehind();
    if (!stopped_) {
        restart();
    }
}

void SweepController::setInputs(dice::SweepInputs inputs) {
    inputs_ = std::move(inputs);
    storeSweep(settings_, inputs_);
    restart();
}

void SweepController::setActive(bool active) {
    if (std::exchange(active_, active) != active) {
        settings_.setValue(kSweepShownKey, active);
        restart();
    }
}

void SweepController::stop() {
    if (isWorking()) {
        job_.cancel();
        stopped_ = true;
        emit changed();
    }
}

void SweepController::resume() {
    if (stopped_) {
        restart();
    }
}

void SweepController::restart() {
    job_.cancel();
    stopped_ = false;
    error_.reset();
    marker_.clear();
    if (active_) {
        marker_.set();
        job_.start<dice::Sweep>(
            [inputs = inputs_, depth = depth_](const LatestJob::Control& control) {
                return dice::workOutSweep(inputs, depth, diceControl(control));
            },
            [this](Result<dice::Sweep> sweep) {
                if (sweep) {
                    sweep_ = std::make_shared<const dice::Sweep>(std::move(*sweep));
                } else {
                    error_ = sweep.error();
                }
                emit changed();
            });
    }
    emit changed();
}

} // namespace alea::app
