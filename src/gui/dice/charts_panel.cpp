#include "gui/dice/charts_panel.h"

#include "app/dice/dice_controller.h"
#include "app/dice/dice_text.h"
#include "gui/common/look/roles.h"
#include "gui/dice/dice_charts.h"
#include "gui/dice/titled_picture.h"
#include "ui_charts_panel.h"

#include <QToolButton>

namespace alea::gui {

ChartsPanel::ChartsPanel(QWidget* parent)
    : QWidget(parent), ui_(this), viewButton_(new QToolButton), mistakeButton_(new QToolButton) {
    for (std::size_t count = 0; count < app::kComparisons.size(); ++count) {
        bars_.addAction(viewMenu_.addAction(QString()));
    }
    viewMenu_.addSeparator();
    logScale_ = viewMenu_.addAction(QString());
    wholeRange_ = viewMenu_.addAction(QString());
    for (QAction* action : viewMenu_.actions()) {
        action->setCheckable(!action->isSeparator());
    }
    viewButton_->setObjectName("viewButton");
    // Not setMenu(), whose arrow hangs below the text of a flat button.
    viewMenu_.setObjectName("viewChoices");
    connect(viewButton_, &QToolButton::clicked, this, [this] {
        viewMenu_.popup(viewButton_->mapToGlobal(viewButton_->rect().bottomLeft()));
    });
    viewButton_->setAutoRaise(true);
    mistakeButton_->setObjectName("mistakeButton");
    mistakeButton_->setCheckable(true);
    mistakeButton_->setAutoRaise(true);
    ui_->histogram->addTool(viewButton_);
    ui_->curve->addTool(mistakeButton_);
    ui_->mistake->hide();
}

void ChartsPanel::attach(app::DiceController& dice, const app::Roller& roller) {
    dice_ = &dice;
    roller_ = &roller;
    connect(dice_, &app::DiceController::reportChanged, this, &ChartsPanel::redraw);
    connect(roller_, &app::Roller::changed, this, &ChartsPanel::redraw);
    connect(&viewMenu_, &QMenu::triggered, this, &ChartsPanel::submitView);
    connect(mistakeButton_, &QToolButton::clicked, this, &ChartsPanel::submitView);
    connect(ui_->histogram, &ChartView::clicked, this,
            [this](double x) { dice_->setTarget(dice_->report()->outcomeAt(x)); });
    connect(ui_->curve, &ChartView::clicked, this,
            [this](double x) { dice_->setRolls(qRound(x)); });
    whenLooksChange(this, [this] { redraw(); });
    const app::DiceView view = dice.view();
    bars_.actions().at(static_cast<int>(view.bars))->setChecked(true);
    logScale_->setChecked(view.logScale);
    wholeRange_->setChecked(view.wholeRange);
    mistakeButton_->setChecked(view.commonMistake);
    followLanguage(this, &ChartsPanel::retranslate);
}

QImage ChartsPanel::toImage() {
    const app::Report& report = *dice_->report();
    QString title = app::DiceText::title(report);
    if (report.hasOneTarget()) {
        title += ": " + app::DiceText::question(report.comparison, report.answers.front().target);
    }
    return titledPicture(title, {ui_->histogram->toImage(), ui_->curve->toImage()});
}

void ChartsPanel::submitView() {
    dice_->setView({.bars = static_cast<Comparison>(bars_.actions().indexOf(bars_.checkedAction())),
                    .logScale = logScale_->isChecked(),
                    .wholeRange = wholeRange_->isChecked(),
                    .commonMistake = mistakeButton_->isChecked()});
}

void ChartsPanel::retranslate() {
    const QStringList views{tr("Exactly each total"), tr("At least each total"),
                            tr("At most each total")};
    for (qsizetype index = 0; index < views.size(); ++index) {
        bars_.actions().at(index)->setText(views[index]);
    }
    logScale_->setText(tr("Logarithmic scale"));
    wholeRange_->setText(tr("Whole range, with thin tails"));
    //: A button with the choices of how to draw a chart.
    viewButton_->setText(tr("View") + " ▾");
    viewButton_->setToolTip(
        tr("How the chart is drawn. The mouse wheel zooms it, and a drag moves it."));
    mistakeButton_->setText(tr("Common mistake"));
    mistakeButton_->setToolTip(tr("Show why adding up the chances of the rolls is wrong"));
    redraw();
}

void ChartsPanel::redraw() {
    if (const auto& report = dice_->report()) {
        ui_->histogram->setChart(DiceCharts::histogram(report, roller_->last()));
        ui_->curve->setChart(DiceCharts::curve(report));
        setTextOrHide(ui_->mistake,
                      report->view.commonMistake
                          ? app::DiceText::mistake(report->answers.front(), report->rolls)
                          : QString());
    } else if (!ui_->histogram->chart().series.isEmpty()) {
        // The charts hold on to their report, whose memory is needed.
        ui_->histogram->setChart({});
        ui_->curve->setChart({});
    }
}

} // namespace alea::gui
