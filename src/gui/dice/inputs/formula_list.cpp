#include "gui/dice/inputs/formula_list.h"

#include "app/common/text.h"
#include "app/dice/dice_controller.h"
#include "gui/common/controls/navigation.h"
#include "gui/common/look/theme.h"
#include "gui/common/look/when_changed.h"
#include "gui/dice/panel_support.h"
#include "ui_formula_row.h"

#include <QRegularExpressionValidator>

namespace alea::gui {
namespace {

std::optional<Outcome> typedTarget(const QLineEdit& field) {
    bool isNumber = false;
    const Outcome target = field.text().toLongLong(&isNumber);
    return isNumber ? std::optional(target) : std::nullopt;
}

/// Puts `text` into a field that does not have it yet, with its start in sight.
void showText(QLineEdit* field, const QString& text) {
    if (field->text() != text) {
        field->setText(text);
        field->home(false);
    }
}

} // namespace

FormulaList::FormulaList(QWidget* parent) : QWidget(parent) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(kGap / 2);
    addRow();
    setFocusProxy(row(0).formula);
}

FormulaList::~FormulaList() = default;

void FormulaList::attach(app::DiceController& dice) {
    dice_ = &dice;
    connect(dice_, &app::DiceController::changed, this, &FormulaList::refresh);
    connect(dice_, &app::DiceController::reportChanged, this, &FormulaList::refresh);
    connect(dice_, &app::DiceController::currentChanged, this, &FormulaList::refresh);
    // Ends with the controller: the focus still moves while the tab is taken apart.
    connect(qApp, &QApplication::focusChanged, dice_,
            [this](QWidget*, QWidget* now) { followFocus(now); });
    const auto renew = [this] {
        restyle();
        refresh();
    };
    whenLanguageChanges(this, renew);
    whenLooksChange(this, renew);
    refresh();
}

bool FormulaList::isFullWidth() const {
    constexpr std::size_t kLongestBesideButton = 48;
    return dice_->count() > 1 || dice_->entry(0).formula.size() > kLongestBesideButton;
}

void FormulaList::compare() {
    const dice::Entry& last = dice_->setup().entries.back();
    dice_->addEntry({.formula = last.formula, .dialect = last.dialect});
    FormulaEdit* added = row(dice_->count() - 1).formula;
    added->setFocus();
    added->selectAll();
}

void FormulaList::addRow() {
    const int index = static_cast<int>(rows_.size());
    rows_.push_back({new QWidget(this), std::make_unique<Ui_FormulaRow>()});
    const auto& [widget, ui] = rows_.back();
    widget->setObjectName(QString("formulaRow%1").arg(index + 1));
    ui->setupUi(widget);
    layout()->addWidget(widget);
    ui->target->setValidator(
        new QRegularExpressionValidator(QRegularExpression("-?[0-9]{0,18}"), widget));
    // The first formula's target is the slider's.
    ui->target->setEnabled(index > 0);
    ui->details->hide();

    connect(ui->formula, &FormulaEdit::edited, this, [this, index] { submit(index); });
    for (QLineEdit* field : {ui->name, ui->target}) {
        connect(field, &QLineEdit::textEdited, this, [this, index] { submit(index); });
    }
    connect(ui->compare, &QPushButton::clicked, this, &FormulaList::compare);
    connect(ui->more, &QToolButton::clicked, this,
            [this, index](bool open) { openDetails(index, open); });
    connect(ui->dialect, &QComboBox::activated, this, [this, index] { submit(index); });
    connect(ui->remove, &QToolButton::clicked, this, [this, index] {
        openDetails(index, false);
        dice_->removeEntry(index);
        row(std::min(index, dice_->count() - 1)).formula->setFocus();
    });
    if (index > 0) {
        placeInTabOrder(widget, rows_.at(rows_.size() - 2).widget);
    }
    restyle();
}

void FormulaList::submit(int index) {
    const Ui_FormulaRow& ui = row(index);
    dice_->setEntry(index, {.formula = ui.formula->toPlainText().toStdString(),
                            .name = ui.name->text().toStdString(),
                            .dialect = static_cast<dice::Dialect>(ui.dialect->currentIndex()),
                            .target = typedTarget(*ui.target)});
}

/// Those of one row at a time, so that all controls stay in sight.
void FormulaList::openDetails(int index, bool open) {
    for (const Row& one : rows_) {
        const bool isOpen = open && one.ui.get() == &row(index);
        one.ui->more->setChecked(isOpen);
        one.ui->details->setVisible(isOpen);
    }
    if (open) {
        row(index).name->setFocus();
    }
}

void FormulaList::followFocus(const QWidget* focus) {
    const auto found = std::ranges::find_if(
        rows_, [&](const Row& one) { return one.widget->isAncestorOf(focus); });
    if (found != rows_.end()) {
        dice_->setCurrent(static_cast<int>(found - rows_.begin()));
    }
}

void FormulaList::refresh() {
    while (std::ssize(rows_) < dice_->count()) {
        addRow();
    }
    for (int index = 0; const Row& one : rows_) {
        one.widget->setVisible(index < dice_->count());
        if (index < dice_->count()) {
            refreshRow(index);
        }
        ++index;
    }
}

void FormulaList::refreshRow(int index) {
    const Ui_FormulaRow& ui = row(index);
    const dice::Entry& entry = dice_->entry(index);
    ui.formula->setFormula(entry.formula);
    ui.formula->setError(dice_->odds().formula(index).error());
    showText(ui.name, QString::fromStdString(entry.name));
    if (typedTarget(*ui.target) != entry.target) {
        showText(ui.target, entry.target ? QString::number(*entry.target) : QString());
    }
    const Outcome shared = dice_->report() ? dice_->report()->target.value : dice_->setup().target;
    //: Stands in a narrow field until the formula is given a target of its own.
    ui.target->setPlaceholderText(tr("Target %1").arg(app::countText(shared)));
    ui.dialect->setCurrentIndex(static_cast<int>(entry.dialect));
    const bool compares = dice_->count() > 1;
    for (QWidget* part : QWidgetList{ui.swatch, ui.more, ui.remove}) {
        part->setVisible(compares);
    }
    ui.compare->setVisible(!isFullWidth());
    ui.swatch->setText(index == dice_->current() ? "▶" : "■");
    ui.details->setVisible(compares && ui.more->isChecked());
    constexpr int kLinesInAll = 8;
    ui.formula->setMostLines(kLinesInAll / dice_->count());
}

void FormulaList::restyle() {
    for (int index = 0; const auto& [widget, ui] : rows_) {
        ui->retranslateUi(widget);
        nameDialects(ui->dialect);
        QPalette swatch;
        swatch.setColor(QPalette::WindowText, formulaColour(index));
        ui->swatch->setPalette(swatch);
        ui->swatch->setFixedWidth(fontMetrics().height());
        ui->target->setToolTip(index == 0 ? tr("The slider sets this target")
                                          : tr("A target for this formula alone"));
        const int number = ++index;
        ui->formula->setAccessibleName(tr("Formula %1").arg(number));
        ui->name->setAccessibleName(tr("Name of formula %1").arg(number));
        ui->target->setAccessibleName(tr("Target of formula %1").arg(number));
        ui->more->setAccessibleName(tr("Details of formula %1").arg(number));
        ui->remove->setAccessibleName(tr("Remove formula %1").arg(number));
    }
}

Ui_FormulaRow& FormulaList::row(int index) const {
    return *rows_.at(static_cast<std::size_t>(index)).ui;
}

} // namespace alea::gui
