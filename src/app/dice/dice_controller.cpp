#include "app/dice/dice_controller.h"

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

DiceController::DiceController(QSettings& settings)
    : settings_(settings),
      setup_(loadSetup(settings).value_or(dice::Setup{.entries = {{sumFormula({})}}})),
      view_(loadView(settings)) {
    storeTimer_.setSingleShot(true);
    connect(&storeTimer_, &QTimer::timeout, this, &DiceController::store);
    apply();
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
    return any(State::Refused) || any(State::Stopped) || any(State::Slow);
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
        if (one->state() == State::Slow) {
            least = std::min(least.value_or(1), one->progress());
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

void DiceController::apply() {
    refusal_.reset();
    if (const auto own = std::exchange(setup_.entries.front().target, std::nullopt)) {
        setup_.target = *own;
    }
    formulas_.resize(setup_.entries.size());
    for (std::size_t index = 0; index < formulas_.size(); ++index) {
        auto& formula = formulas_[index];
        if (!formula) {
            formula = std::make_unique<LiveFormula>();
            connect(formula.get(), &LiveFormula::progressed, this, &DiceController::changed);
            connect(formula.get(), &LiveFormula::advanced, this, [this] {
                requestReport();
                emit changed();
            });
        }
        const dice::Entry& entry = setup_.entries[index];
        formula->setSource(entry.formula, {entry.dialect, setup_.depth});
    }

    const auto& first = formulas_.front()->formula();
    const auto sum = first ? first->plainSum() : std::nullopt;
    slidersApply_ = sum.has_value();
    sliders_ = sum.value_or(sliders_);

    requestReport();
    storeTimer_.start(kPauseBeforeStoring);
    emit changed();
}

void DiceController::requestReport() {
    std::vector<std::shared_ptr<const Odds>> odds;
    std::ranges::transform(formulas_, std::back_inserter(odds), &LiveFormula::odds);
    // A formula that is about to finish asks again, so that no half-new picture flashes by.
    if (any(State::Working) || std::ranges::all_of(odds, std::logical_not{})) {
        reportJob_.cancel();
        return;
    }
    reportJob_.start(
        [setup = setup_, odds, view = view_, previous = report_](const LatestJob::Control&) {
            return std::make_shared<const Report>(makeReport(setup, odds, view, previous.get()));
        },
        [this](std::shared_ptr<const Report> report) {
            report_ = std::move(report);
            emit reportChanged();
        });
}

void DiceController::store() {
    storeSetup(settings_, setup_);
    storeView(settings_, view_);
}

} // namespace alea::app
