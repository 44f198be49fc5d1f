#include "app/dice/dice_controller.h"

#include "app/common/context.h"
#include "app/dice/dice_text.h"
#include "app/dice/examples.h"
#include "app/dice/files/stored_inputs.h"

#include <algorithm>
#include <chrono>

namespace alea::app {
namespace {

/// Writing the settings waits for the disk, which a drag must not.
constexpr std::chrono::seconds kPauseBeforeStoring(1);

} // namespace

DiceController::DiceController(Context& context)
    : settings_(context.settings()), marker_(context, "dice"), inputs_(loadInputs(settings_)),
      odds_(context) {
    storeTimer_.setSingleShot(true);
    connect(&storeTimer_, &QTimer::timeout, this, &DiceController::store);
    connect(&odds_, &LiveReport::turnedSlow, this, &DiceController::store);
    connect(&odds_, &LiveReport::advanced, this, &DiceController::changed);
    connect(&odds_, &LiveReport::reportChanged, this, &DiceController::reportChanged);
    connect(this, &DiceController::changed, this, &DiceController::unmarkIfDone);
    connect(this, &DiceController::reportChanged, this, &DiceController::unmarkIfDone);
    const bool runs = !marker_.wasLeftBehind();
    if (runs) {
        marker_.set();
    }
    apply(runs);
    isEdited_ = false;
}

DiceController::~DiceController() {
    store();
}

dice::Scenario DiceController::toSave(std::string name) const {
    dice::Scenario saved = scenario();
    saved.setup.name = std::move(name);
    if (!saved.usesVariable()) {
        saved.variable = {};
        saved.targetChosen = saved.targetChosen || (slidersApply_ && count() == 1);
    }
    return saved;
}

const dice::Entry& DiceController::entry(int index) const {
    return setup().entries.at(static_cast<std::size_t>(index));
}

void DiceController::setDice(Outcome dice) {
    if (accepts(QT_TRANSLATE_NOOP("DiceInputs", "The number of dice"), dice, dice::kDiceRange)) {
        sliders_.dice = static_cast<int>(dice);
        writeSliders();
    }
}

void DiceController::setSides(Outcome sides) {
    if (accepts(QT_TRANSLATE_NOOP("DiceInputs", "The number of sides"), sides, dice::kSidesRange)) {
        sliders_.sides = static_cast<int>(sides);
        writeSliders();
    }
}

void DiceController::setBonus(Outcome bonus) {
    if (accepts(QT_TRANSLATE_NOOP("DiceInputs", "The bonus"), bonus, dice::kBonusRange)) {
        sliders_.bonus = static_cast<int>(bonus);
        writeSliders();
    }
}

void DiceController::returnToSliders() {
    dice::Scenario plain = scenario();
    plain.setup.name.clear();
    plain.setup.entries = {{sumFormula(sliders_)}};
    openSaved(std::move(plain));
}

void DiceController::setTarget(Outcome target) {
    inputs_.scenario.setup.target = target;
    inputs_.view.hasOlderTarget = false;
    inputs_.scenario.targetChosen = true;
    apply();
}

void DiceController::setTargetOf(int index, Outcome target) {
    if (index >= count() || (report() && report()->lead == Report::Lead::Truth)) {
        return;
    }
    if (dice::Entry own = entry(index); own.target) {
        own.target = target;
        setEntry(index, std::move(own));
    } else {
        setTarget(target);
    }
}

void DiceController::setTargetChosen(bool chosen) {
    adoptShownTarget();
    inputs_.scenario.targetChosen = chosen;
    apply();
}

void DiceController::setComparison(Comparison comparison) {
    adoptShownTarget();
    inputs_.scenario.setup.comparison = comparison;
    inputs_.scenario.targetChosen = true;
    apply();
}

void DiceController::setRolls(Outcome rolls) {
    if (accepts(QT_TRANSLATE_NOOP("DiceInputs", "The number of rolls"), rolls, dice::kRollsRange)) {
        adoptShownTarget();
        inputs_.scenario.setup.rolls = static_cast<int>(rolls);
        apply();
    }
}

void DiceController::setDepth(Outcome depth) {
    if (accepts(QT_TRANSLATE_NOOP("DiceInputs", "The limit on explosions"), depth,
                dice::kDepthRange)) {
        inputs_.scenario.setup.depth = static_cast<int>(depth);
        apply();
    }
}

void DiceController::setView(DiceView view) {
    inputs_.view = view;
    apply();
}

void DiceController::setPage(DicePage page) {
    inputs_.view.page = page;
    apply();
}

void DiceController::showCard(SecondCard card) {
    if (needsTarget(card)) {
        adoptShownTarget();
    }
    inputs_.view.second = card;
    inputs_.view.folded = false;
    apply();
}

void DiceController::setCurrent(int index) {
    if (std::exchange(current_, index) != index) {
        emit currentChanged();
    }
}

void DiceController::sweep(std::string name) {
    inputs_.scenario.variable.name = std::move(name);
    setPage(DicePage::Sweep);
}

void DiceController::setSweepRange(Outcome from, Outcome to) {
    const char* what = QT_TRANSLATE_NOOP("DiceInputs", "The value");
    if (accepts(what, from, dice::kSweepRange) && accepts(what, to, dice::kSweepRange)) {
        dice::Variable& variable = inputs_.scenario.variable;
        variable.from = from;
        variable.to = to;
        apply();
    }
}

void DiceController::setVariableValue(Outcome value) {
    if (accepts(QT_TRANSLATE_NOOP("DiceInputs", "The value"), value, scenario().variable.range())) {
        inputs_.scenario.variable.value = value;
        apply();
    }
}

void DiceController::setEntry(int index, dice::Entry entry) {
    dice::Entry& old = inputs_.scenario.setup.entries.at(static_cast<std::size_t>(index));
    if (entry.formula != old.formula) {
        if (count() == 1 || isNamedByAnExample(old)) {
            entry.name.clear();
        }
        leaveExample();
        inputs_.view.hasOlderTarget = true;
    }
    old = std::move(entry);
    apply();
}

void DiceController::addEntry(dice::Entry entry) {
    if (count() < dice::kMaxCompared) {
        inputs_.scenario.setup.entries.push_back(std::move(entry));
        leaveExample();
        apply();
    }
}

void DiceController::removeEntry(int index) {
    if (count() == 1) {
        return;
    }
    replaced_ = inputs_;
    std::vector<dice::Entry>& entries = inputs_.scenario.setup.entries;
    entries.erase(entries.begin() + index);
    odds_.removeFormula(index);
    // The new first formula's own target becomes the shared one, which the rest must not follow.
    if (entries.front().target.value_or(setup().target) != setup().target) {
        for (dice::Entry& entry : entries) {
            entry.target = entry.target.value_or(setup().target);
        }
    }
    // A name tells compared formulas apart, and a lone one has no field to change it in.
    if (count() == 1) {
        entries.front().name.clear();
    }
    leaveExample();
    apply();
}

void DiceController::open(DiceInputs inputs) {
    replaced_ = std::exchange(inputs_, std::move(inputs));
    current_ = 0;
    apply();
}

void DiceController::openSaved(dice::Scenario scenario) {
    DiceView suited = view();
    suited.hasOlderTarget = false;
    if (scenario.usesVariable()) {
        suited.page = DicePage::Sweep;
    } else if (suited.page == DicePage::Sweep) {
        suited.page = DicePage::Odds;
    }
    open({std::move(scenario), suited});
}

void DiceController::goBack() {
    if (replaced_) {
        open(*replaced_);
    }
}

void DiceController::closeLesson() {
    inputs_.lesson = {};
    emit changed();
}

void DiceController::stop() {
    odds_.stop();
    emit changed();
}

void DiceController::resume() {
    marker_.set();
    odds_.resume();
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

void DiceController::writeSliders() {
    dice::Entry first = entry(0);
    first.formula = sumFormula(sliders_);
    setEntry(0, std::move(first));
}

/// While the mean leads, the controls show a target that suits the formulas.
void DiceController::adoptShownTarget() {
    if (report() && report()->lead == Report::Lead::Mean) {
        inputs_.scenario.setup.target = report()->target.value;
        inputs_.view.hasOlderTarget = false;
        inputs_.scenario.targetChosen = true;
    }
}

void DiceController::leaveExample() {
    inputs_.lesson = {};
    inputs_.scenario.setup.name.clear();
}

void DiceController::apply(bool runs) {
    dice::Scenario& scenario = inputs_.scenario;
    refusal_.reset();
    if (const auto own = std::exchange(scenario.setup.entries.front().target, std::nullopt)) {
        scenario.setup.target = *own;
        scenario.targetChosen = true;
    }
    if (view().page == DicePage::Sweep) {
        scenario.adoptVariable();
    }
    odds_.follow(scenario, view(), runs);
    if (const auto& first = odds_.formula(0).formula()) {
        const auto sum = first->options().parameter ? std::nullopt : first->plainSum();
        slidersApply_ = sum.has_value();
        sliders_ = sum.value_or(sliders_);
    }
    isEdited_ = true;
    storeTimer_.start(kPauseBeforeStoring);
    emit changed();
}

void DiceController::store() {
    if (odds_.isWorking()) {
        marker_.set();
    }
    if (std::exchange(isEdited_, false)) {
        storeInputs(settings_, inputs_);
    }
}

void DiceController::unmarkIfDone() {
    if (!odds_.isWorking() && !(odds_.isStopped() && marker_.wasLeftBehind())) {
        marker_.clear();
    }
}

} // namespace alea::app
