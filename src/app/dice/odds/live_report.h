#pragma once

#include "app/dice/odds/live_formula.h"
#include "app/dice/odds/report.h"

namespace alea::app {

/// Keeps a Report in step with inputs that are being edited, in the background.
class LiveReport : public QObject {
    Q_OBJECT

public:
    explicit LiveReport(Context& context);

    /// Unless it `runs`, a new formula is stopped.
    void follow(const dice::Scenario& scenario, DiceView view, bool runs);
    /// Lets the formulas after it keep their odds. follow() comes next.
    void removeFormula(int index) { formulas_.erase(formulas_.begin() + index); }
    void stop();
    void resume();

    [[nodiscard]] const LiveFormula& formula(int index) const;
    /// The last good result; null until there is one, or if it had to make room for a new one.
    [[nodiscard]] const std::shared_ptr<const Report>& report() const { return report_; }
    /// Why there is no report, although the formulas have odds.
    [[nodiscard]] const std::optional<Message>& failure() const { return failure_; }

    /// Whether the report is kept only because a formula is refused, stopped or slow.
    [[nodiscard]] bool isStale() const;
    [[nodiscard]] bool isWorking() const;
    [[nodiscard]] bool isStopped() const { return any(LiveFormula::State::Stopped); }
    /// From 0 to 1, once work has gone on for long enough to be shown.
    [[nodiscard]] std::optional<double> progress() const;
    /// Whether any formula that parses has exploding dice.
    [[nodiscard]] bool explodes() const;
    /// Whether these are the odds of one of the formulas.
    [[nodiscard]] bool holds(const std::shared_ptr<const SolvedFormula>& odds) const;

signals:
    /// The state of the work changed by itself.
    void advanced();
    void turnedSlow();
    void reportChanged();

private:
    [[nodiscard]] bool any(LiveFormula::State state) const;
    void followWork();
    void makeRoom();
    void requestReport();

    Context& context_;
    dice::Scenario scenario_;
    DiceView view_;
    std::vector<std::unique_ptr<LiveFormula>> formulas_;
    std::shared_ptr<const Report> report_;
    std::optional<Message> failure_;
    LatestJob job_;
};

} // namespace alea::app
