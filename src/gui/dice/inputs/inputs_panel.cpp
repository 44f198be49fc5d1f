#include "gui/dice/inputs/inputs_panel.h"

#include "app/dice/dice_controller.h"
#include "app/dice/dice_text.h"
#include "app/dice/formula_remarks.h"
#include "gui/common/controls/navigation.h"
#include "gui/common/look/roles.h"
#include "gui/dice/panel_support.h"
#include "ui_inputs_panel.h"

namespace alea::gui {
namespace {

using app::DiceController;

void placeSlider(QSlider* slider, Range range, int value) {
    const QSignalBlocker quiet(slider);
    slider->setRange(range.min, range.max);
    slider->setPageStep(std::max((range.max - range.min) / 10, 1));
    slider->setValue(value);
}

void showAll(const QWidgetList& widgets, bool shown) {
    for (QWidget* widget : widgets) {
        widget->setVisible(shown);
    }
}

} // namespace

InputsPanel::InputsPanel(QWidget* parent) : QWidget(parent), ui_(this) {
    passNumbersOn(this);
    showAll({ui_->depthLabel, ui_->depthBox, ui_->valueLabel, ui_->valueSlider, ui_->valueBox},
            false);
    ui_->diceBox->setLimits(dice::kDiceRange);
    ui_->sidesBox->setLimits(dice::kSidesRange);
    ui_->bonusBox->setLimits(dice::kBonusRange);
    ui_->rollsBox->setLimits(dice::kRollsRange);
    ui_->depthBox->setLimits(dice::kDepthRange);
    forwardFocus(this, ui_->formulas);
}

void InputsPanel::attach(DiceController& dice) {
    dice_ = &dice;
    ui_->formulas->attach(dice);
    connectControls();
    connect(dice_, &DiceController::changed, this, &InputsPanel::showInputs);
    connect(dice_, &DiceController::currentChanged, this, &InputsPanel::showMessages);
    connect(dice_, &DiceController::reportChanged, this, &InputsPanel::showReport);
    followLanguage(this, &InputsPanel::retranslate);
}

bool InputsPanel::step(int key) {
    const bool isAcross = key == Qt::Key_Left || key == Qt::Key_Right;
    if (!isAcross && key != Qt::Key_Up && key != Qt::Key_Down) {
        return false;
    }
    const bool sweeps = dice_->view().page == app::DicePage::Sweep;
    QSlider* slider = isAcross ? (sweeps ? ui_->valueSlider : ui_->targetSlider)
                               : (sweeps ? ui_->targetSlider : ui_->rollsSlider);
    if (slider->isEnabled() && !slider->isHidden()) {
        slider->setValue(slider->value() + (key == Qt::Key_Right || key == Qt::Key_Up ? 1 : -1));
    }
    return true;
}

void InputsPanel::connectControls() {
    const auto pair = [this](QSlider* slider, NumberBox* box,
                             void (DiceController::*set)(Outcome)) {
        connect(slider, &QSlider::valueChanged, dice_, set);
        connect(box, &NumberBox::wideValueChanged, dice_, set);
    };
    pair(ui_->diceSlider, ui_->diceBox, &DiceController::setDice);
    pair(ui_->valueSlider, ui_->valueBox, &DiceController::setVariableValue);
    pair(ui_->rollsSlider, ui_->rollsBox, &DiceController::setRolls);
    connect(ui_->sidesBox, &NumberBox::wideValueChanged, dice_, &DiceController::setSides);
    connect(ui_->bonusBox, &NumberBox::wideValueChanged, dice_, &DiceController::setBonus);
    connect(ui_->depthBox, &NumberBox::wideValueChanged, dice_, &DiceController::setDepth);
    connect(ui_->targetBox, &NumberBox::wideValueChanged, dice_, &DiceController::setTarget);
    connect(ui_->targetSlider, &QSlider::valueChanged, this, [this](int step) {
        const auto place = static_cast<std::size_t>(step - ui_->targetSlider->minimum());
        dice_->setTarget(dice_->report()->targets()[place]);
    });
    connect(ui_->comparison, &SegmentedControl::chosen, this,
            [this](int index) { dice_->setComparison(static_cast<Comparison>(index)); });

    connect(ui_->compareMore, &QToolButton::clicked, ui_->formulas, &FormulaList::compare);
    connect(ui_->backToSliders, &QToolButton::clicked, this, [this] {
        dice_->returnToSliders();
        ui_->diceSlider->setFocus();
    });
    connect(ui_->loneDialect, &QComboBox::activated, this, [this](int index) {
        dice::Entry entry = dice_->entry(0);
        entry.dialect = static_cast<dice::Dialect>(index);
        dice_->setEntry(0, entry);
    });
    connect(ui_->sweepOffer, &QPushButton::clicked, this, [this] {
        // The focus decides which formula the remarks are about.
        std::string name = app::remarksOn(*dice_).nameToSweep;
        ui_->formulas->setFocus();
        dice_->sweep(std::move(name));
    });
    connect(ui_->programOffer, &QPushButton::clicked, this, &InputsPanel::programWanted);
    connect(ui_->work, &WorkBar::stopRequested, dice_, &DiceController::stop);
    connect(ui_->work, &WorkBar::resumeRequested, dice_, &DiceController::resume);
}

void InputsPanel::retranslate() {
    ui_->comparison->setLabels(app::DiceText::comparisons());
    nameDialects(ui_->loneDialect);
    showInputs();
    showReport();
}

void InputsPanel::showInputs() {
    const auto& [setup, targetChosen, variable] = dice_->scenario();
    const dice::PlainSum sum = dice_->sliders();
    placeSlider(ui_->diceSlider, dice::kDiceRange, sum.dice);
    placeSlider(ui_->rollsSlider, dice::kRollsRange, setup.rolls);
    placeSlider(ui_->valueSlider, variable.range(), static_cast<int>(variable.valueInRange()));
    ui_->diceBox->display(sum.dice);
    ui_->sidesBox->display(sum.sides);
    ui_->bonusBox->display(sum.bonus);
    ui_->rollsBox->display(setup.rolls);
    ui_->depthBox->display(setup.depth);
    ui_->valueBox->setLimits(variable.range());
    ui_->valueBox->display(variable.valueInRange());
    ui_->valueLabel->setText(app::DiceText::variable(variable.name));
    showAll({ui_->diceLabel, ui_->diceSlider, ui_->diceBox, ui_->sidesLabel, ui_->sidesRow,
             ui_->bonusBox},
            dice_->slidersApply());
    // While a formula is half typed, the row stays as it is.
    if (const bool isUsed = dice_->scenario().usesVariable(); isUsed || !dice_->odds().isStale()) {
        showAll({ui_->valueLabel, ui_->valueSlider, ui_->valueBox}, isUsed);
    }
    showAll({ui_->rollsLabel, ui_->rollsSlider, ui_->rollsBox},
            dice_->view().page != app::DicePage::Sweep);
    ui_->work->setState(dice_->odds().progress(), dice_->odds().isStopped());
    showFormulaTools();
    showDepth();
    showMessages();
}

void InputsPanel::showFormulaTools() {
    const bool compares = dice_->count() > 1;
    //: %1 is a formula such as 2d6.
    ui_->backToSliders->setText(
        tr("Back to %1").arg(QString::fromStdString(app::sumFormula(dice_->sliders()))));
    ui_->backToSliders->setVisible(!dice_->slidersApply());
    ui_->compareMore->setVisible(ui_->formulas->isFullWidth());
    ui_->compareMore->setEnabled(dice_->count() < dice::kMaxCompared);
    ui_->loneDialect->setVisible(!compares);
    ui_->loneDialect->setCurrentIndex(static_cast<int>(dice_->entry(0).dialect));
    ui_->formulaTools->setVisible(ui_->formulas->isFullWidth() || !dice_->slidersApply());
}

void InputsPanel::showMessages() {
    constexpr int kMostLines = 5;
    const app::FormulaRemarks remarks = app::remarksOn(*dice_);
    setRole(ui_->reading, remarks.isError ? Role::Bad : Role::Muted);
    // Errors and notes come and go as one types, so their room is kept. It is what the sliders
    // for dice leave, unless many formulas need that.
    const int room = dice_->slidersApply() || remarks.isProgram || dice_->count() > 3 ? 2 : 4;
    const bool hasNotes = !remarks.notes.isEmpty();
    ui_->reading->setBrief(remarks.reading,
                           remarks.isError ? kMostLines
                           : hasNotes      ? 2
                                           : room,
                           hasNotes ? 1 : room);
    ui_->notes->setBrief(remarks.notes, kMostLines, hasNotes ? room - 1 : 0);
    //: %1 is a name in a formula, which then takes each value of a range.
    ui_->sweepOffer->setText(tr("Sweep “%1”").arg(app::DiceText::variable(remarks.nameToSweep)));
    ui_->sweepOffer->setVisible(!remarks.nameToSweep.empty());
    ui_->programOffer->setVisible(remarks.isProgram);
}

void InputsPanel::showReport() {
    const app::Report* report = dice_->report().get();
    ui_->targetSlider->setEnabled(report != nullptr);
    ui_->targetBox->display(report != nullptr ? report->target.value : dice_->setup().target);
    Probability cutOff;
    if (report != nullptr) {
        const auto targets = report->targets();
        const auto step = std::ranges::lower_bound(targets, report->target.value) - targets.begin();
        // A screen reader tells the slider's value, which is the target unless the totals have
        // gaps.
        constexpr Outcome kFarthest = 1'000'000'000;
        const auto first = static_cast<int>(std::clamp(targets.front(), -kFarthest, kFarthest));
        placeSlider(ui_->targetSlider, {first, first + static_cast<int>(targets.size()) - 1},
                    first + static_cast<int>(step));
        ui_->targetBox->setLimits(report->whole().low, report->whole().high);
        for (const app::DiceAnswer& answer : report->answers) {
            cutOff = std::max(cutOff, answer.odds->cutOff);
        }
    }
    // An experiment counts hits even for a target that is only guessed.
    const bool hasNoTarget = report != nullptr && report->lead == app::Report::Lead::Mean &&
                             report->view.page != app::DicePage::Experiment;
    ui_->comparison->setCurrent(hasNoTarget ? -1 : static_cast<int>(dice_->setup().comparison));
    // A condition has its question in it.
    showAll({ui_->targetLabel, ui_->targetSlider, ui_->targetBox, ui_->comparison},
            report == nullptr || report->lead != app::Report::Lead::Truth);
    //: %1 is an upper bound on the chance that the limit on explosions changes a roll.
    const QString risk = toPercent(cutOff).bound == Percent::Bound::Below
                             ? tr("Reached: %1")
                             : tr("Reached: at most %1");
    ui_->depthLabel->setText(tr("Limit on explosions") + '\n' + risk.arg(app::percentText(cutOff)));
    showDepth();
    showMessages();
}

void InputsPanel::showDepth() {
    // While a formula is half typed, the row stays as it is.
    const bool matters = dice_->odds().explodes() || dice_->setup().depth != dice::kDefaultDepth;
    if (matters || (!dice_->odds().isStale() && !ui_->depthBox->hasFocus())) {
        showAll({ui_->depthLabel, ui_->depthBox}, matters);
    }
}

} // namespace alea::gui
