#pragma once

#include "app/dice/experiment/dice_trial.h"

#include <map>

class QSettings;

namespace alea::app {

class DiceController;

/// Rolls the current formula again and again. Each formula keeps its rolls until it is edited.
class ExperimentController : public QObject {
    Q_OBJECT

public:
    ExperimentController(Context& context, const DiceController& dice);

    /// Adds to the rolls that are under way. It waits for a formula that is being worked out.
    void roll(int count);
    /// Keeps the rolls so far.
    void stop();
    void startAgain();

    /// Null unless the page is shown and the formula has odds.
    [[nodiscard]] const std::shared_ptr<const DiceTrial>& trial() const { return trial_; }
    [[nodiscard]] const std::optional<Message>& refusal() const { return refusal_; }
    [[nodiscard]] bool isWorking() const { return job_.isRunning() || pending_ > 0; }
    /// From 0 to 1, once the rolling has gone on for long enough to be shown.
    [[nodiscard]] std::optional<double> progress() const;

signals:
    void changed();

private:
    void advance();
    void dropWhatIsGone();
    void startJobIfNeeded();
    [[nodiscard]] int nextBatch(int rolled) const;
    void take(Result<DiceTrial> trial, int rolledBefore);

    const QSettings& settings_;
    const DiceController& dice_;
    Generator seeds_{0};
    std::map<std::shared_ptr<const SolvedFormula>, std::shared_ptr<const DiceTrial>> trials_;
    std::shared_ptr<const DiceTrial> trial_;
    /// What the last job was about.
    std::shared_ptr<const SolvedFormula> subject_;
    std::optional<Message> refusal_;
    /// Of the rolls asked for since the last rest, those that are still to come.
    int asked_ = 0;
    int pending_ = 0;
    std::chrono::steady_clock::time_point askedAt_;
    QTimer pace_;
    LatestJob job_;
};

} // namespace alea::app
