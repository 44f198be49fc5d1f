#pragma once

#include "app/common/latest_job.h"
#include "app/dice/odds/solved_formula.h"

namespace alea::app {

/// A formula that is being edited: parsed at once, and worked out in the background.
class LiveFormula : public QObject {
    Q_OBJECT

public:
    enum class State {
        Ready,
        Working,
        /// Working, and for long enough that the user should be told.
        Slow,
        Stopped,
        Refused,
    };

    explicit LiveFormula(Context& context);

    /// Does nothing if text and options are those of the last call. Unless it `runs`, a new
    /// formula is Stopped.
    void setSource(const std::string& text, const dice::ParseOptions& options, bool runs);
    void stop();
    void resume();
    /// Gives up the result of an earlier text.
    void dropStaleOdds();

    [[nodiscard]] State state() const { return state_; }
    [[nodiscard]] bool isWorking() const { return job_.isRunning(); }
    /// The memory for want of which it was refused, or 0. It tries again once that is free.
    [[nodiscard]] double lacking() const { return job_.lacking(); }
    /// Nothing unless the state is Slow.
    [[nodiscard]] std::optional<double> progress() const { return job_.progress(); }
    /// Nothing if the text does not parse.
    [[nodiscard]] const std::optional<dice::Formula>& formula() const { return formula_; }
    [[nodiscard]] const std::optional<Message>& error() const { return error_; }
    /// The last good result, which belongs to an earlier text unless the state is Ready.
    [[nodiscard]] const std::shared_ptr<const SolvedFormula>& odds() const { return odds_; }

signals:
    /// The background work turned slow, ended or began again. The calls above do not emit it.
    void advanced();
    void progressed();

private:
    void evaluate();

    std::optional<std::pair<std::string, dice::ParseOptions>> source_;
    State state_ = State::Stopped;
    std::optional<dice::Formula> formula_;
    std::optional<Message> error_;
    std::shared_ptr<const SolvedFormula> odds_;
    LatestJob job_;
};

} // namespace alea::app
