#include "app/dice/dice_controller.h"

#include "app/common/context.h"
#include "app/dice/dice_text.h"
#include "app/dice/stored_inputs.h"

#include <algorithm>
#include <chrono>

namespace alea::app {
namespace {

using State = LiveFormula::State;

/// Writing the settings waits for the disk, which a drag must not.
constexpr std::chrono::seconds kPauseBeforeStoring(1);

} // namespace

DiceController::DiceController(Context& context)
    : context_(context), marker_(context, "dice"),
      setup_(loadSetup(context.settings()).value_or(dice::Setup{.entries = {{sumFormula({})}}})),
      view_(loadView(context.settings())), reportJob_(context) {
    storeTimer_.setSingleShot(true);
    connect(&storeTimer_, &QTimer::timeout, this, &DiceController::store);
    connect(this, &DiceController::changed, this, &DiceController::unmarkIfDone);
    const bool runs = !marker_.wasLeftBehind();
    if (runs) {
        marker_.set();
    }
    apply(runs);
    storeTimer_.stop();
}

DiceController::~DiceController() {
    if (storeTimer_.isActive()) {
        store();
    }
}

const dice::Entry& DiceController::entry(int index) const {
    return setup_.entries.at(static_cast<std::size_t>(index));
}

const LiveFormula& DiceController::formula(int index) const {
    return *formulas_.at(static_cast<std::size_t>(index));
}

bool DiceController::isStale() const {
    return any(State::Refused) || any(State::Stopped) || any(State::Slow) || (refusal_ && !report_);
}

bool DiceController::isWorking() const {
    return std::ranges::any_of(formulas_, &LiveFormula::isWorking) || reportJob_.isRunning();
}

bool DiceController::explodes() const {
    return std::ranges::any_of(
        formulas_, [](const auto& one) { return one->formula() && one->formula()->explodes(); });
}

bool DiceController::isStopped() const {
    return any(State::Stopped);
}

std::optional<double> DiceController::progress() const {
    std::optional<double> least;
    for (const auto& one : formulas_) {
        if (const auto share = one->progress()) {
            least = std::min(least.value_or(1), *share);
        }
    }
    return least;
}

void DiceController::setDice(Outcome dice) {
    if (accepts(QT_TRANSLATE_NOOP("DiceInputs", "The number of dice"), dice, dice::kDiceRange)) {
        sliders_.dice = static_cast<int>(dice);
        returnToSliders();
    }
}

void DiceController::setSides(Outcome sides) {
    if (accepts(QT_TRANSLATE_NOOP("DiceInputs", "The number of sides"), sides, dice::kSidesRange)) {
        sliders_.sides = static_cast<int>(sides);
        returnToSliders();
    }
}

void DiceController::setBonus(Outcome bonus) {
    if (accepts(QT_TRANSLATE_NOOP("DiceInputs", "The bonus"), bonus, dice::kBonusRange)) {
        sliders_.bonus = static_cast<int>(bonus);
        returnToSliders();
    }
}

void DiceController::returnToSliders() {
    setup_.entries.front().formula = sumFormula(sliders_);
    apply();
}

void DiceController::setTarget(Outcome target) {
    setup_.target = target;
    apply();
}

void DiceController::setComparison(Comparison comparison) {
    setup_.comparison = comparison;
    apply();
}

void DiceController::setRolls(Outcome rolls) {
    if (accepts(QT_TRANSLATE_NOOP("DiceInputs", "The number of rolls"), rolls, dice::kRollsRange)) {
        setup_.rolls = static_cast<int>(rolls);
        apply();
    }
}

void DiceController::setDepth(Outcome depth) {
    if (accepts(QT_TRANSLATE_NOOP("DiceInputs", "The limit on explosions"), depth,
                dice::kDepthRange)) {
        setup_.depth = static_cast<int>(depth);
        apply();
    }
}

void DiceController::setView(DiceView view) {
    view_ = view;
    apply();
}

void DiceController::setEntry(int index, dice::Entry entry) {
    setup_.entries.at(static_cast<std::size_t>(index)) = std::move(entry);
    apply();
}

void DiceController::addEntry(dice::Entry entry) {
    if (count() < dice::kMaxCompared) {
        setup_.entries.push_back(std::move(entry));
        apply();
    }
}

void DiceController::removeEntry(int index) {
    if (count() > 1) {
        setup_.entries.erase(setup_.entries.begin() + index);
        formulas_.erase(formulas_.begin() + index);
        // The new first formula's own target becomes the shared one, which the rest must not
        // follow.
        if (setup_.entries.front().target.value_or(setup_.target) != setup_.target) {
            for (dice::Entry& entry : setup_.entries) {
                entry.target = entry.target.value_or(setup_.target);
            }
        }
        apply();
    }
}

void DiceController::open(dice::Setup setup) {
    replaced_ = std::exchange(setup_, std::move(setup));
    apply();
}

void DiceController::goBack() {
    if (replaced_) {
        open(*replaced_);
    }
}

void DiceController::stop() {
    std::ranges::for_each(formulas_, &LiveFormula::stop);
    requestReport();
    emit changed();
}

void DiceController::resume() {
    marker_.set();
    std::ranges::for_each(formulas_, &LiveFormula::resume);
    emit changed();
}

bool DiceController::accepts(const char* what, Outcome value, Range range) {
    const auto checked = checkRange(Message(Template{"DiceInputs", what}), value, range);
    if (!checked) {
        refusal_ = checked.error();
        emit changed();
    }
    return checked.has_value();
}

bool DiceController::any(State state) const {
    return std::ranges::any_of(formulas_, [&](const auto& one) { return one->state() == state; });
}

void DiceController::apply(bool runs) {
    refusal_.reset();
    if (const auto own = std::exchange(setup_.entries.front().target, std::nullopt)) {
        setup_.target = *own;
    }
    formulas_.resize(setup_.entries.size());
    for (std::size_t index = 0; index < formulas_.size(); ++index) {
        auto& formula = formulas_[index];
        if (!formula) {
            formula = std::make_unique<LiveFormula>(context_);
            connect(formula.get(), &LiveFormula::progressed, this, &DiceController::changed);
            connect(formula.get(), &LiveFormula::advanced, this, &DiceController::followWork);
        }
        const dice::Entry& entry = setup_.entries[index];
        formula->setSource(entry.formula, {entry.dialect, setup_.depth}, runs);
    }

    const auto& first = formulas_.front()->formula();
    const auto sum = first ? first->plainSum() : std::nullopt;
    slidersApply_ = sum.has_value();
    sliders_ = sum.value_or(sliders_);

    makeRoom();
    requestReport();
    storeTimer_.start(kPauseBeforeStoring);
    emit changed();
}

void DiceController::followWork() {
    // Slow work is what Alea may die of, and its inputs are to come back.
    if (any(State::Slow)) {
        store();
    }
    makeRoom();
    requestReport();
    emit changed();
}

/// Results that are kept only to be shown dimmed give way to a formula that needs their memory.
void DiceController::makeRoom() {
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
    const auto isCurrent = [this](const DiceAnswer& answer) {
        return std::ranges::count(formulas_, answer.odds, &LiveFormula::odds) > 0;
    };
    if (report_ && !std::ranges::all_of(report_->answers, isCurrent)) {
        report_.reset();
        emit reportChanged();
    }
}

void DiceController::requestReport() {
    std::vector<std::shared_ptr<const SolvedFormula>> odds;
    std::ranges::transform(formulas_, std::back_inserter(odds), &LiveFormula::odds);
    // A formula that is about to finish asks again, so that no half-new picture flashes by.
    if (any(State::Working) || std::ranges::all_of(odds, std::logical_not{})) {
        reportJob_.cancel();
        return;
    }
    reportJob_.start<std::shared_ptr<const Report>>(
        [setup = setup_, odds, view = view_, previous = report_](const LatestJob::Control& job) {
            return std::make_shared<const Report>(
                makeReport(setup, odds, view, previous.get(), job));
        },
        [this](Result<std::shared_ptr<const Report>> report) {
            report_ = report.value_or(nullptr);
            emit reportChanged();
            if (!report) {
                refusal_ = report.error();
                emit changed();
            }
            unmarkIfDone();
        });
}

void DiceController::store() {
    storeTimer_.stop();
    if (isWorking()) {
        marker_.set();
    }
    storeSetup(context_.settings(), setup_);
    storeView(context_.settings(), view_);
}

void DiceController::unmarkIfDone() {
    if (!isWorking() && !(isStopped() && marker_.wasLeftBehind())) {
        marker_.clear();
    }
}

} // namespace alea::app
