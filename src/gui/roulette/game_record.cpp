#include "gui/roulette/game_record.h"

#include "app/roulette/game_controller.h"
#include "gui/common/charts/chart_view.h"
#include "gui/common/controls/segmented_control.h"
#include "gui/roulette/game_charts.h"
#include "ui_game_record.h"

#include <QHeaderView>

namespace alea::gui {

GameRecord::GameRecord(app::GameController& controller, SegmentedControl* choice)
    : controller_(controller), choice_(choice), ui_(this) {
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    // What it shows follows its size, and so must have no say in it.
    layout()->setSizeConstraint(QLayout::SetNoConstraint);
    styleTable(ui_->rounds);
    ui_->rounds->setModel(&rounds_);
    ui_->rounds->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    connect(&controller, &app::Spinner::changed, this, &GameRecord::refresh);
    connect(choice, &SegmentedControl::chosen, this, &GameRecord::refresh);
    whenLooksChange(this, [this] { refresh(); });
    followLanguage(this, &GameRecord::retranslate);
}

QSize GameRecord::minimumSizeHint() const {
    return {0, (countedDraws_ ? 9 : 6) * fontMetrics().height()};
}

void GameRecord::resizeEvent(QResizeEvent* /*event*/) {
    refresh();
}

void GameRecord::retranslate() {
    //: What is shown of the game so far.
    choice_->setLabels({tr("Rounds"), tr("Score"), tr("Draws")});
    refresh();
}

void GameRecord::refresh() {
    constexpr int kLinesForAll = 22;
    const auto& rounds = controller_.game().rounds();
    const bool countsDraws = controller_.hidesWheels();
    if (std::exchange(countedDraws_, countsDraws) != countsDraws || choice_->current() < 0) {
        choice_->setCurrent(countsDraws ? Draws : Rounds);
        updateGeometry();
    }
    const bool showsAll = height() >= kLinesForAll * fontMetrics().height();
    const auto shows = [&](Part part) { return showsAll || choice_->current() == part; };
    const bool isEmpty = rounds.empty() && (showsAll || !shows(Draws));
    choice_->setVisible(!showsAll && (countsDraws || !rounds.empty()));
    choice_->setSegmentVisible(Draws, countsDraws);
    ui_->empty->setVisible(isEmpty);
    ui_->rounds->setVisible(!rounds.empty() && shows(Rounds));
    rounds_.setTable(GameCharts::rounds(rounds));

    ChartView* score = showChart(score_, "scoreChart", !rounds.empty() && shows(Score));
    ChartView* draws = showChart(draws_, "drawsChart", countsDraws && shows(Draws));
    ui_->column->setStretchFactor(ui_->charts, score != nullptr || draws != nullptr ? 1 : 0);
    if (score != nullptr) {
        score->setChart(GameCharts::runningScore(rounds));
    }
    if (draws != nullptr) {
        draws->setChart(GameCharts::draws(controller_.seenCounts()));
    }
}

ChartView* GameRecord::showChart(ChartView*& chart, const char* name, bool shown) {
    if (chart == nullptr && shown) {
        chart = new ChartView(this);
        chart->setObjectName(name);
        chart->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        ui_->charts->addWidget(chart);
    }
    if (chart != nullptr) {
        chart->setVisible(shown);
    }
    return shown ? chart : nullptr;
}

} // namespace alea::gui
