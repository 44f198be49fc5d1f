#include "app/dice/sweep/sweep_controller.h"

#include "app/dice/dice_controller.h"

namespace alea::app {
namespace {

using SharedSweep = std::shared_ptr<const dice::Sweep>;

/// The inputs without those that only pick from a sweep; nothing if none is shown.
std::optional<dice::Scenario> subjectOf(const DiceController& dice) {
    if (dice.view().page != DicePage::Sweep || !dice.scenario().usesVariable()) {
        return std::nullopt;
    }
    dice::Scenario subject{.setup = {.depth = dice.setup().depth},
                           .variable = dice.scenario().variable};
    subject.variable.value = 0;
    for (const dice::Entry& entry : dice.setup().entries) {
        subject.setup.entries.push_back({.formula = entry.formula, .dialect = entry.dialect});
    }
    return subject;
}

Result<SharedSweep> workOutAndKeep(const dice::Scenario& subject, const LatestJob::Control& job) {
    auto sweep = dice::workOutSweep(subject, diceControl(job));
    if (!sweep) {
        return std::unexpected(sweep.error());
    }
    const auto memory = job.keep(sweep->bytes);
    const auto both = std::make_shared<const std::pair<std::shared_ptr<void>, dice::Sweep>>(
        memory, *std::move(sweep));
    return SharedSweep(both, &both->second);
}

} // namespace

SweepController::SweepController(Context& context, DiceController& dice)
    : dice_(dice), marker_(context, "sweep"), subject_(subjectOf(dice)), job_(context) {
    connect(&dice, &DiceController::changed, this, &SweepController::followInputs);
    connect(&job_, &LatestJob::progressed, this, &SweepController::changed);
    connect(&job_, &LatestJob::progressed, &dice, &DiceController::store);
    connect(&job_, &LatestJob::ended, this, [this] { marker_.clear(); });
    connect(&job_, &LatestJob::roomMade, this, &SweepController::restart);
    stopped_ = subject_ && marker_.wasLeftBehind();
    if (!stopped_) {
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

bool SweepController::isStale() const {
    return report_ && (!subject_ || error_ || stopped_ || progress());
}

void SweepController::followInputs() {
    auto subject = subjectOf(dice_);
    // A formula that is half typed may have lost its name for a moment.
    const bool isOver =
        report_ && !subject && (dice_.view().page != DicePage::Sweep || !dice_.odds().isStale());
    if (isOver) {
        report_.reset();
    }
    if (subject != subject_ || isOver) {
        subject_ = std::move(subject);
        restart();
    } else if (report_ && !isWorking() && !isStale() && report_->scenario != dice_.scenario()) {
        report_->scenario = dice_.scenario();
        emit changed();
    }
}

void SweepController::restart() {
    job_.cancel();
    stopped_ = false;
    error_.reset();
    marker_.clear();
    if (subject_) {
        marker_.set();
        job_.start<SharedSweep>(std::bind_front(workOutAndKeep, *subject_),
                                [this](Result<SharedSweep> sweep) {
                                    if (sweep) {
                                        report_ = {dice_.scenario(), *std::move(sweep)};
                                    } else {
                                        error_ = sweep.error();
                                    }
                                    emit changed();
                                });
    }
    emit changed();
}

} // namespace alea::app
