#include "app/dice/odds/live_formula.h"

namespace alea::app {

LiveFormula::LiveFormula(Context& context) : job_(context) {
    connect(&job_, &LatestJob::roomMade, this, [this] {
        error_.reset();
        evaluate();
        emit advanced();
    });
    connect(&job_, &LatestJob::progressed, this, [this] {
        if (std::exchange(state_, State::Slow) == State::Slow) {
            emit progressed();
        } else {
            emit advanced();
        }
    });
}

void LiveFormula::setSource(const std::string& text, const dice::ParseOptions& options, bool runs) {
    if (source_ == std::pair(text, options)) {
        return;
    }
    source_ = {text, options};
    job_.cancel();
    formula_.reset();
    error_.reset();

    auto parsed = dice::Formula::parse(text, options);
    if (!parsed) {
        error_ = parsed.error();
        state_ = State::Refused;
        return;
    }
    formula_ = std::move(*parsed);
    if (odds_ && odds_->formula.text() == text && odds_->formula.options() == options) {
        state_ = State::Ready;
    } else if (runs) {
        evaluate();
    } else {
        state_ = State::Stopped;
    }
}

void LiveFormula::stop() {
    if (job_.isRunning()) {
        job_.cancel();
        state_ = State::Stopped;
    }
}

void LiveFormula::resume() {
    if (state_ == State::Stopped && formula_) {
        evaluate();
    }
}

void LiveFormula::dropStaleOdds() {
    if (state_ != State::Ready) {
        odds_.reset();
    }
}

void LiveFormula::evaluate() {
    state_ = State::Working;
    job_.start<std::shared_ptr<const SolvedFormula>>(
        [formula = *formula_](const LatestJob::Control& control) {
            return solveFormula(formula, control);
        },
        [this](Result<std::shared_ptr<const SolvedFormula>> odds) {
            state_ = odds ? State::Ready : State::Refused;
            if (odds) {
                odds_ = std::move(*odds);
            } else {
                error_ = odds.error();
            }
            emit advanced();
        });
}

} // namespace alea::app
