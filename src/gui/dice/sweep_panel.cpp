#include "gui/dice/sweep_panel.h"

#include "app/common/text.h"
#include "app/dice/dice_text.h"
#include "app/dice/sweep_controller.h"
#include "gui/common/controls/data_table.h"
#include "gui/common/look/roles.h"
#include "gui/common/look/theme.h"
#include "gui/dice/panel_support.h"
#include "gui/dice/titled_picture.h"
#include "ui_sweep_panel.h"

#include <QStyledItemDelegate>

namespace alea::gui {
namespace {

/// The likelier, the deeper the accent.
class ShadedCells : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override {
        QStyledItemDelegate::initStyleOption(option, index);
        if (const QVariant share = index.data(app::SweepModel::kShareRole); share.isValid()) {
            // Pale enough for one colour of text throughout.
            constexpr double kDeepest = 0.55;
            const QColor ground =
                mix(colours().surface, colours().accent, kDeepest * share.toDouble());
            option->backgroundBrush = ground;
            option->palette.setColor(QPalette::Text,
                                     share.toDouble() == 0 ? colours().mutedText : colours().text);
        }
    }
};

void showSweepIn(QTableView* view, app::SweepModel* model) {
    styleTable(view);
    view->setAlternatingRowColors(false);
    view->setTextElideMode(Qt::ElideNone);
    view->setSelectionBehavior(QAbstractItemView::SelectItems);
    view->setItemDelegate(new ShadedCells(view));
    view->setModel(model);
    view->verticalHeader()->show();
}

int narrowestColumn(const QTableView& view) {
    const int widest = view.fontMetrics().horizontalAdvance(
        app::percentText(Percent{9999, Percent::Bound::Above}));
    const int last = view.model()->columnCount() - 1;
    return std::max(widest + kGap / 2, view.horizontalHeader()->sectionSizeHint(last));
}

} // namespace

SweepPanel::SweepPanel(QWidget* parent) : QWidget(parent), ui_(this) {
    passNumbersOn(this);
    ui_->fromBox->setLimits(dice::kSweepRange);
    ui_->toBox->setLimits(dice::kSweepRange);
    showSweepIn(ui_->sweepTable, &model_);
    setFocusProxy(ui_->sweepFormula);
}

void SweepPanel::attach(app::SweepController& sweep) {
    sweep_ = &sweep;
    const auto change = [this](auto dice::SweepInputs::* input, auto value) {
        dice::SweepInputs inputs = sweep_->inputs();
        inputs.*input = std::move(value);
        sweep_->setInputs(std::move(inputs));
    };
    using Inputs = dice::SweepInputs;
    connect(ui_->sweepFormula, &QLineEdit::textEdited, this,
            [change](const QString& text) { change(&Inputs::formula, text.toStdString()); });
    connect(ui_->sweepDialect, &QComboBox::activated, this,
            [change](int index) { change(&Inputs::dialect, static_cast<dice::Dialect>(index)); });
    connect(ui_->fromBox, &NumberBox::wideValueChanged, this,
            [change](Outcome value) { change(&Inputs::from, value); });
    connect(ui_->toBox, &NumberBox::wideValueChanged, this,
            [change](Outcome value) { change(&Inputs::to, value); });
    connect(ui_->sweepComparison, &SegmentedControl::chosen, this,
            [change](int index) { change(&Inputs::comparison, static_cast<Comparison>(index)); });
    connect(ui_->sweepWork, &WorkBar::stopRequested, sweep_, &app::SweepController::stop);
    connect(ui_->sweepWork, &WorkBar::resumeRequested, sweep_, &app::SweepController::resume);
    connect(sweep_, &app::SweepController::changed, this, &SweepPanel::refresh);
    whenLooksChange(ui_->sweepTable, [this] { fitColumns(); });
    followLanguage(this, &SweepPanel::retranslate);
}

QImage SweepPanel::toImage() {
    QTableView view;
    showSweepIn(&view, &model_);
    view.setFrameShape(QFrame::NoFrame);
    view.setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    view.setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    QHeaderView& columns = *view.horizontalHeader();
    const QHeaderView& rows = *view.verticalHeader();
    columns.setDefaultSectionSize(narrowestColumn(view));
    view.resize(rows.sizeHint().width() + columns.length(),
                columns.sizeHint().height() + rows.length());
    return titledPicture(ui_->title->text(), {view.grab().toImage()});
}

void SweepPanel::resizeEvent(QResizeEvent* /*event*/) {
    fitColumns();
}

void SweepPanel::retranslate() {
    nameDialects(ui_->sweepDialect);
    ui_->sweepComparison->setLabels(app::DiceText::comparisons());
    model_.setSweep(nullptr);
    refresh();
}

void SweepPanel::refresh() {
    constexpr qsizetype kLongestFormula = 60;
    constexpr qsizetype kLongestName = 12;
    const dice::SweepInputs& inputs = sweep_->inputs();
    const auto& sweep = sweep_->sweep();
    const auto& error = sweep_->error();
    ui_->sweepFormula->setFormula(inputs.formula);
    ui_->sweepFormula->setError(error && error->span() ? error : std::nullopt);
    ui_->sweepDialect->setCurrentIndex(static_cast<int>(inputs.dialect));
    const QString name = sweep ? QString::fromStdString(sweep->parameter) : "n";
    //: As in "n from 1 to 12".
    ui_->fromLabel->setText(tr("%1 from").arg(app::DiceText::shortened(name, kLongestName)));
    ui_->fromBox->display(inputs.from);
    ui_->toBox->display(inputs.to);
    ui_->sweepComparison->setCurrent(static_cast<int>(inputs.comparison));
    setTextOrHide(ui_->sweepError, error ? app::toText(*error) : QString());
    ui_->sweepWork->setState(sweep_->progress(), sweep_->isStopped());

    setDimmed(ui_->result, error || sweep_->progress() || sweep_->isStopped());
    model_.setSweep(sweep);
    if (sweep) {
        const QString formula =
            app::DiceText::shortened(QString::fromStdString(sweep->formula), kLongestFormula);
        ui_->title->setText(tr("%1: the chance of each target").arg(formula));
    }
    fitColumns();
}

void SweepPanel::fitColumns() {
    QTableView& view = *ui_->sweepTable;
    const int columns = model_.columnCount();
    const int rows = model_.rowCount();
    if (columns == 0 || rows == 0) {
        return;
    }
    // The cells grow into the room that there is, up to a size that still reads as a table.
    const int line = view.fontMetrics().height();
    const int height = view.height() - view.horizontalHeader()->sizeHint().height() - 2 * kGap;
    const int width =
        (this->width() - view.verticalHeader()->sizeHint().width() - 2 * view.frameWidth()) /
        columns;
    view.horizontalHeader()->setDefaultSectionSize(
        std::max(std::min(width, 12 * line), narrowestColumn(view)));
    view.verticalHeader()->setDefaultSectionSize(std::clamp(height / rows, line + kGap, 4 * line));
}

} // namespace alea::gui
