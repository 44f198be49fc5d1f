#pragma once

#include "app/common/latest_job.h"
#include "app/common/work_marker.h"
#include "engine/internal/dice/sweep.h"

class QSettings;

namespace alea::app {

class DiceController;

/// The inputs of a sweep and its last good table. It shares the limit on explosions with `dice`.
class SweepController : public QObject {
    Q_OBJECT

public:
    SweepController(Context& context, const DiceController& dice);

    [[nodiscard]] const dice::SweepInputs& inputs() const { return inputs_; }
    void setInputs(dice::SweepInputs inputs);

    void setActive(bool active);
    [[nodiscard]] bool isActive() const { return active_; }
    void stop();
    void resume();

    /// Null until there is a good one.
    [[nodiscard]] const std::shared_ptr<const dice::Sweep>& sweep() const { return sweep_; }
    [[nodiscard]] const std::optional<Message>& error() const { return error_; }
    [[nodiscard]] std::optional<double> progress() const { return job_.progress(); }
    [[nodiscard]] bool isWorking() const { return job_.isRunning(); }
    [[nodiscard]] bool isStopped() const { return stopped_; }

signals:
    void changed();

private:
    void restart();

    QSettings& settings_;
    WorkMarker marker_;
    dice::SweepInputs inputs_;
    /// Nothing is worked out while the sweep is out of sight.
    bool active_;
    int depth_;
    bool stopped_ = false;
    std::shared_ptr<const dice::Sweep> sweep_;
    std::optional<Message> error_;
    LatestJob job_;
};

} // namespace alea::app
