#pragma once

#include "app/common/work_marker.h"
#include "app/dice/sweep/sweep_report.h"

namespace alea::app {

class DiceController;

/// Keeps the sweep of a controller's formulas up to date while its page is shown.
class SweepController : public QObject {
    Q_OBJECT

public:
    SweepController(Context& context, DiceController& dice);

    void stop();
    void resume();

    /// The last good one. Nothing while the formulas are valid and hold no name.
    [[nodiscard]] const std::optional<SweepReport>& report() const { return report_; }
    [[nodiscard]] const std::optional<Message>& error() const { return error_; }
    [[nodiscard]] std::optional<double> progress() const { return job_.progress(); }
    [[nodiscard]] bool isWorking() const { return job_.isRunning(); }
    [[nodiscard]] bool isStopped() const { return stopped_; }
    /// Whether the report belongs to earlier formulas.
    [[nodiscard]] bool isStale() const;

signals:
    void changed();

private:
    void followInputs();
    void restart();

    const DiceController& dice_;
    WorkMarker marker_;
    /// What is being swept or was last; nothing while there is no call for a sweep.
    std::optional<dice::Scenario> subject_;
    bool stopped_ = false;
    std::optional<SweepReport> report_;
    std::optional<Message> error_;
    LatestJob job_;
};

} // namespace alea::app
