#include "app/dice/experiment/experiment_controller.h"

#include "app/common/context.h"
#include "app/common/motion.h"
#include "app/dice/dice_controller.h"

namespace alea::app {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

/// Rolls for no longer than a moment, and counts all rolls anew.
Result<DiceTrial> carryOn(DiceTrial trial, int count) {
    const auto until = Clock::now() + 50ms;
    if (trial.exact.isEmpty()) {
        trial.exact = plotPoints(trial.answer.odds->distribution);
        trial.spacing = dice::spacingOf(trial.answer.odds->distribution.outcomes());
    }
    if (!trial.experiment) {
        return trial;
    }
    if (count > 0) {
        const auto rolled = trial.experiment->roll(count, [until] { return Clock::now() < until; });
        if (!rolled) {
            return std::unexpected(rolled.error());
        }
    }
    trial.tally = trial.experiment->tally(trial.question.comparison, trial.question.target,
                                          trial.seriesLength);
    trial.shares = trial.exact;
    for (std::size_t place = 0; QPointF & share : trial.shares) {
        share.setY(static_cast<double>(trial.scoreAt(place++).hits) / trial.size());
    }
    return trial;
}

} // namespace

ExperimentController::ExperimentController(Context& context, const DiceController& dice)
    : settings_(context.settings()), dice_(dice), job_(context) {
    context.keepSeeded(seeds_, "experiment", this);
    pace_.setSingleShot(true);
    connect(&pace_, &QTimer::timeout, this, &ExperimentController::advance);
    connect(&dice, &DiceController::changed, this, &ExperimentController::advance);
    connect(&dice, &DiceController::reportChanged, this, &ExperimentController::advance);
    connect(&dice, &DiceController::currentChanged, this, &ExperimentController::advance);
    connect(&context, &Context::reseeded, this, &ExperimentController::startAgain);
}

void ExperimentController::roll(int count) {
    if (pending_ == 0) {
        asked_ = 0;
        askedAt_ = Clock::now();
    }
    count = std::min(count, dice::kMaxExperimentRolls - asked_);
    asked_ += count;
    pending_ += count;
    refusal_.reset();
    advance();
}

void ExperimentController::stop() {
    pending_ = 0;
    emit changed();
}

void ExperimentController::startAgain() {
    job_.cancel();
    pending_ = 0;
    trials_.clear();
    trial_.reset();
    refusal_.reset();
    advance();
}

std::optional<double> ExperimentController::progress() const {
    return pending_ > 0 && Clock::now() - askedAt_ > 2s
               ? std::optional(1 - static_cast<double>(pending_) / asked_)
               : std::nullopt;
}

void ExperimentController::advance() {
    const auto before = std::tuple(pending_, refusal_.has_value(), trial_.get());
    dropWhatIsGone();
    if (!dice_.odds().isWorking() && !job_.isRunning() && !pace_.isActive()) {
        startJobIfNeeded();
    }
    if (before != std::tuple(pending_, refusal_.has_value(), trial_.get())) {
        emit changed();
    }
}

/// Rolls that are under way end with their formula. Any that are asked for later wait for the next.
void ExperimentController::dropWhatIsGone() {
    const LiveReport& odds = dice_.odds();
    const LiveFormula& formula = odds.formula(dice_.current());
    if (subject_ && (formula.state() != LiveFormula::State::Ready || formula.odds() != subject_)) {
        job_.cancel();
        refusal_.reset();
        subject_.reset();
        pending_ = 0;
    }
    std::erase_if(trials_, [&](const auto& one) { return !odds.holds(one.first); });
}

void ExperimentController::startJobIfNeeded() {
    const LiveReport& odds = dice_.odds();
    const Report* report = odds.report().get();
    const DiceAnswer* answer = report != nullptr ? report->answerTo(dice_.current()) : nullptr;
    const bool isShown =
        answer != nullptr && odds.holds(answer->odds) && dice_.view().page == DicePage::Experiment;
    if (!isShown || odds.isStale()) {
        pending_ = 0;
    }
    if (!isShown) {
        trial_.reset();
        return;
    }
    const Question question = report->questionFor(*answer);
    if (pending_ == 0 && trial_ && trial_->question == question &&
        trial_->seriesLength == report->rolls && trial_->answer.odds == answer->odds &&
        trial_->answer.index == answer->index && trial_->answer.label == answer->label) {
        return;
    }
    const auto known = trials_.find(answer->odds);
    DiceTrial next = known == trials_.end() ? DiceTrial() : *known->second;
    next.question = question;
    next.seriesLength = report->rolls;
    next.answer = *answer;
    if (pending_ > 0 && !next.experiment) {
        next.experiment.emplace(answer->odds->formula, answer->odds->distribution, seeds_.word());
    }
    subject_ = odds.isStale() ? nullptr : answer->odds;
    const int rolled = next.size();
    job_.start<DiceTrial>(
        [next = std::move(next), count = nextBatch(rolled)](const LatestJob::Control&) {
            return carryOn(next, count);
        },
        [this, rolled](Result<DiceTrial> trial) { take(std::move(trial), rolled); });
}

/// With motion the histogram is seen to grow: by a quarter at a time, and then in even steps.
int ExperimentController::nextBatch(int rolled) const {
    constexpr int kSteps = 24;
    const int step = hasMotion(settings_) ? std::min(rolled / 4, asked_ / kSteps) : pending_;
    return std::min({std::max(step, 1), pending_, std::max(dice::kMaxExperimentRolls - rolled, 1)});
}

void ExperimentController::take(Result<DiceTrial> trial, int rolledBefore) {
    const bool isRefused = !trial;
    if (trial) {
        pending_ = std::max(pending_ - (trial->size() - rolledBefore), 0);
        trial_ = std::make_shared<const DiceTrial>(*std::move(trial));
        trials_[trial_->answer.odds] = trial_;
    } else {
        pending_ = 0;
        refusal_ = trial.error();
    }
    emit changed();
    if (pending_ > 0 && hasMotion(settings_)) {
        pace_.start(10ms);
    } else if (!isRefused) {
        advance();
    }
}

} // namespace alea::app
