#include "gui/dice/inputs_panel.h"

#include "app/common/text.h"
#include "app/dice/dice_controller.h"
#include "app/dice/dice_text.h"
#include "gui/common/controls/navigation.h"
#include "gui/common/look/roles.h"
#include "gui/dice/panel_support.h"
#include "ui_inputs_panel.h"

namespace alea::gui {
namespace {

using app::DiceController;
using app::DiceText;

constexpr qsizetype kLongestReading = 240;

void placeSlider(QSlider* slider, Range range, int value) {
    const QSignalBlocker quiet(slider);
    slider->setRange(range.min, range.max);
    slider->setPageStep(std::max((range.max - range.min) / 10, 1));
    slider->setValue(value);
}

} // namespace

InputsPanel::InputsPanel(QWidget* parent) : QFrame(parent), ui_(this) {
    passNumbersOn(this);
    ui_->depthRow->hide();
    ui_->diceBox->setLimits(dice::kDiceRange);
    ui_->sidesBox->setLimits(dice::kSidesRange);
    ui_->bonusBox->setLimits(dice::kBonusRange);
    ui_->rollsBox->setLimits(dice::kRollsRange);
    ui_->depthBox->setLimits(dice::kDepthRange);
    // Level with the text in the first field, however many rows follow.
    const int inset = (ui_->diceBox->sizeHint().height() - fontMetrics().height()) / 2;
    ui_->formulaLabel->setContentsMargins(0, inset, 0, 0);
    forwardFocus(this, ui_->formulas);
}

void InputsPanel::attach(DiceController& dice, app::SavedSetups& saved) {
    dice_ = &dice;
    ui_->formulas->attach(dice);
    ui_->setups->attach(dice, saved);
    connectControls();
    connect(dice_, &DiceController::changed, this, &InputsPanel::showInputs);
    connect(dice_, &DiceController::reportChanged, this, &InputsPanel::showReport);
    connect(ui_->formulas, &FormulaList::currentChanged, this, &InputsPanel::showMessages);
    followLanguage(this, &InputsPanel::retranslate);
}

int InputsPanel::currentFormula() const {
    return ui_->formulas->current();
}

QAction* InputsPanel::saveAction() const {
    return ui_->setups->saveAction();
}

void InputsPanel::connectControls() {
    connect(ui_->diceSlider, &QSlider::valueChanged, dice_, &DiceController::setDice);
    connect(ui_->diceBox, &NumberBox::wideValueChanged, dice_, &DiceController::setDice);
    connect(ui_->sidesBox, &NumberBox::wideValueChanged, dice_, &DiceController::setSides);
    connect(ui_->bonusBox, &NumberBox::wideValueChanged, dice_, &DiceController::setBonus);
    connect(ui_->backToSliders, &QPushButton::clicked, dice_, &DiceController::returnToSliders);
    connect(ui_->targetSlider, &QSlider::valueChanged, this, [this](int step) {
        dice_->setTarget(dice_->report()->targets()[static_cast<std::size_t>(step)]);
    });
    connect(ui_->targetBox, &NumberBox::wideValueChanged, dice_, &DiceController::setTarget);
    connect(ui_->comparison, &SegmentedControl::chosen, this,
            [this](int index) { dice_->setComparison(static_cast<Comparison>(index)); });
    connect(ui_->rollsSlider, &QSlider::valueChanged, dice_, &DiceController::setRolls);
    connect(ui_->rollsBox, &NumberBox::wideValueChanged, dice_, &DiceController::setRolls);
    connect(ui_->depthBox, &NumberBox::wideValueChanged, dice_, &DiceController::setDepth);
    connect(ui_->work, &WorkBar::stopRequested, dice_, &DiceController::stop);
    connect(ui_->work, &WorkBar::resumeRequested, dice_, &DiceController::resume);
    connect(ui_->setups, &SetupBar::rollRequested, this, &InputsPanel::rollRequested);
    connect(ui_->setups, &SetupBar::formulaAdded, this,
            [this] { ui_->formulas->edit(dice_->count() - 1); });
}

void InputsPanel::retranslate() {
    ui_->comparison->setLabels(DiceText::comparisons());
    showInputs();
    showReport();
}

void InputsPanel::showInputs() {
    const dice::Setup& setup = dice_->setup();
    const dice::PlainSum sum = dice_->sliders();
    placeSlider(ui_->diceSlider, dice::kDiceRange, sum.dice);
    placeSlider(ui_->rollsSlider, dice::kRollsRange, setup.rolls);
    ui_->diceBox->display(sum.dice);
    ui_->sidesBox->display(sum.sides);
    ui_->bonusBox->display(sum.bonus);
    ui_->rollsBox->display(setup.rolls);
    ui_->depthBox->display(setup.depth);
    ui_->comparison->setCurrent(static_cast<int>(setup.comparison));
    for (QWidget* control :
         QWidgetList{ui_->diceLabel, ui_->diceSlider, ui_->diceBox, ui_->sidesLabel, ui_->sidesBox,
                     ui_->bonusLabel, ui_->bonusBox}) {
        control->setEnabled(dice_->slidersApply());
    }
    //: %1 is a formula such as 2d6.
    ui_->backToSliders->setText(tr("Back to %1").arg(QString::fromStdString(app::sumFormula(sum))));
    ui_->backToSliders->setVisible(!dice_->slidersApply());
    ui_->work->setState(dice_->progress(), dice_->isStopped());
    showDepth();
    showMessages();
}

void InputsPanel::showDepth() {
    // While a formula is half typed, the row stays as it is.
    if (dice_->explodes() || dice_->setup().depth != dice::kDefaultDepth) {
        ui_->depthRow->show();
    } else if (!dice_->isStale() && !ui_->depthBox->hasFocus()) {
        ui_->depthRow->hide();
    }
    ui_->cutOff->setVisible(!dice_->isStale());
}

void InputsPanel::showMessages() {
    const app::LiveFormula& current = dice_->formula(currentFormula());
    QString reading;
    QStringList notes;
    if (current.formula() && !current.error()) {
        reading = app::toText(current.formula()->reading());
        for (const Message& note : current.formula()->notes()) {
            notes.append(DiceText::shortened(app::toText(note), kLongestReading));
        }
    }
    setTextOrHide(ui_->error, errorText());
    setTextOrHide(ui_->reading, DiceText::shortened(reading, kLongestReading));
    ui_->reading->setToolTip(reading.size() > kLongestReading ? plainTip(reading) : QString());
    setTextOrHide(ui_->notes, notes.join('\n'));
}

void InputsPanel::showReport() {
    const app::Report* report = dice_->report().get();
    ui_->targetSlider->setEnabled(report != nullptr);
    ui_->targetBox->display(report != nullptr ? report->target.value : dice_->setup().target);
    Probability cutOff;
    QString moved;
    if (report != nullptr) {
        const auto targets = report->targets();
        const auto step = std::ranges::lower_bound(targets, report->target.value) - targets.begin();
        placeSlider(ui_->targetSlider, {0, static_cast<int>(targets.size()) - 1},
                    static_cast<int>(step));
        ui_->targetBox->setLimits(report->whole().low, report->whole().high);
        moved = report->target.moved ? app::toText(*report->target.moved) : QString();
        for (const app::DiceAnswer& answer : report->answers) {
            cutOff = std::max(cutOff, answer.odds->cutOff);
        }
    }
    setTextOrHide(ui_->moved, moved);
    // The note comes and goes while the dice are dragged, which must not shift the charts.
    QSizePolicy room = ui_->moved->sizePolicy();
    room.setRetainSizeWhenHidden(dice_->slidersApply() && dice_->count() == 1);
    ui_->moved->setSizePolicy(room);
    //: An upper bound on the chance that the limit on explosions changes a roll.
    ui_->cutOff->setText(tr("Reached: at most %1").arg(DiceText::telling(cutOff)));
    showDepth();
}

QString InputsPanel::errorText() const {
    if (dice_->refusal()) {
        return app::toText(*dice_->refusal());
    }
    for (int offset = 0; offset < dice_->count(); ++offset) {
        const int index = (currentFormula() + offset) % dice_->count();
        if (const auto& error = dice_->formula(index).error()) {
            const QString cause = DiceText::shortened(app::toText(*error), kLongestReading) +
                                  DiceText::sweepHint(dice_->entry(index));
            return dice_->count() == 1 ? cause : tr("Formula %1: %2").arg(index + 1).arg(cause);
        }
    }
    return {};
}

} // namespace alea::gui
