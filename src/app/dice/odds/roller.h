#pragma once

#include "app/common/latest_job.h"
#include "app/dice/odds/solved_formula.h"
#include "engine/random/generator.h"

namespace alea::app {

class DiceController;

/// A roll, and where its total falls in the distribution.
struct PlacedRoll {
    std::shared_ptr<const SolvedFormula> odds;
    dice::Roll roll;
    Probability lower;
    Probability same;
    Probability higher;
};

/// Rolls a controller's formulas, and forgets a roll when its formula is gone.
class Roller : public QObject {
    Q_OBJECT

public:
    Roller(Context& context, const DiceController& controller);

    /// Waits for a current formula that is being worked out, and does nothing for a refused one.
    void roll();

    [[nodiscard]] const std::optional<PlacedRoll>& last() const { return last_; }
    [[nodiscard]] const std::optional<Message>& refusal() const { return refusal_; }
    /// The totals before the last one from the same formula, newest first.
    [[nodiscard]] const std::vector<Outcome>& earlier() const { return earlier_; }
    [[nodiscard]] bool isWorking() const { return job_.isRunning(); }

signals:
    void changed();

private:
    void take(Result<PlacedRoll> placed);
    void rollIfReady();
    void forgetIfGone();

    const DiceController& controller_;
    Generator seeds_{0};
    bool waiting_ = false;
    std::shared_ptr<const SolvedFormula> rolled_;
    std::optional<PlacedRoll> last_;
    std::optional<Message> refusal_;
    std::vector<Outcome> earlier_;
    LatestJob job_;
};

} // namespace alea::app
