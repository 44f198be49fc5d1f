#include "app/dice/odds/live_report.h"

#include "app/common/context.h"

#include <algorithm>

namespace alea::app {

using State = LiveFormula::State;

LiveReport::LiveReport(Context& context) : context_(context), job_(context) {}

void LiveReport::follow(const dice::Scenario& scenario, DiceView view, bool runs) {
    scenario_ = scenario;
    view_ = view;
    failure_.reset();
    formulas_.resize(scenario.setup.entries.size());
    for (std::size_t index = 0; index < formulas_.size(); ++index) {
        auto& formula = formulas_[index];
        if (!formula) {
            formula = std::make_unique<LiveFormula>(context_);
            connect(formula.get(), &LiveFormula::progressed, this, &LiveReport::advanced);
            connect(formula.get(), &LiveFormula::advanced, this, &LiveReport::followWork);
        }
        const dice::Entry& entry = scenario.setup.entries[index];
        formula->setSource(entry.formula, scenario.optionsFor(entry), runs);
    }
    makeRoom();
    requestReport();
}

void LiveReport::stop() {
    std::ranges::for_each(formulas_, &LiveFormula::stop);
    requestReport();
}

void LiveReport::resume() {
    std::ranges::for_each(formulas_, &LiveFormula::resume);
}

const LiveFormula& LiveReport::formula(int index) const {
    return *formulas_.at(static_cast<std::size_t>(index));
}

bool LiveReport::isStale() const {
    return any(State::Refused) || any(State::Stopped) || any(State::Slow) || failure_;
}

bool LiveReport::isWorking() const {
    return std::ranges::any_of(formulas_, &LiveFormula::isWorking) || job_.isRunning();
}

std::optional<double> LiveReport::progress() const {
    std::optional<double> least;
    for (const auto& one : formulas_) {
        if (const auto share = one->progress()) {
            least = std::min(least.value_or(1), *share);
        }
    }
    return least;
}

bool LiveReport::explodes() const {
    return std::ranges::any_of(
        formulas_, [](const auto& one) { return one->formula() && one->formula()->explodes(); });
}

bool LiveReport::holds(const std::shared_ptr<const SolvedFormula>& odds) const {
    return std::ranges::count(formulas_, odds, &LiveFormula::odds) > 0;
}

bool LiveReport::any(State state) const {
    return std::ranges::any_of(formulas_, [&](const auto& one) { return one->state() == state; });
}

void LiveReport::followWork() {
    if (any(State::Slow)) {
        emit turnedSlow();
    }
    makeRoom();
    requestReport();
    emit advanced();
}

/// Results that are kept only to be shown dimmed give way to a formula that needs their memory.
void LiveReport::makeRoom() {
    double room = context_.memory()->total();
    for (const auto& one : formulas_) {
        room -= one->state() == State::Ready ? one->odds()->bytes : 0;
    }
    const auto wouldFit = [room](const auto& one) {
        return 0 < one->lacking() && one->lacking() <= room;
    };
    if (std::ranges::none_of(formulas_, wouldFit)) {
        return;
    }
    std::ranges::for_each(formulas_, &LiveFormula::dropStaleOdds);
    const auto isCurrent = [this](const DiceAnswer& answer) { return holds(answer.odds); };
    if (report_ && !std::ranges::all_of(report_->answers, isCurrent)) {
        report_.reset();
        emit reportChanged();
    }
}

void LiveReport::requestReport() {
    std::vector<std::shared_ptr<const SolvedFormula>> odds;
    std::ranges::transform(formulas_, std::back_inserter(odds), &LiveFormula::odds);
    // A formula that is about to finish asks again, so that no half-new picture flashes by.
    if (any(State::Working) || std::ranges::all_of(odds, std::logical_not{})) {
        job_.cancel();
        return;
    }
    job_.start<std::shared_ptr<const Report>>(
        [scenario = scenario_, odds, view = view_,
         previous = report_](const LatestJob::Control& job) {
            return std::make_shared<const Report>(
                makeReport(scenario, odds, view, previous.get(), job));
        },
        [this](Result<std::shared_ptr<const Report>> report) {
            report_ = report.value_or(nullptr);
            emit reportChanged();
            if (!report) {
                failure_ = report.error();
                emit advanced();
            }
        });
}

} // namespace alea::app
