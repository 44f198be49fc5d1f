#include "gui/sheet/check/more_odds_section.h"

#include "app/sheet/check/prepared_check_text.h"
#include "gui/common/look/roles.h"
#include "gui/sheet/check/check_charts.h"
#include "ui_more_odds_section.h"

#include <QHeaderView>

#include <cmath>

namespace alea::gui {

MoreOddsSection::MoreOddsSection(QWidget* parent) : CheckSection(parent), ui_(this) {
    styleTable(ui_->results);
    ui_->results->setModel(&results_);
    ui_->results->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
}

void MoreOddsSection::connectControls() {
    connect(ui_->curve, &ChartView::clicked, this, [this](double modifier) {
        form().setModifier(static_cast<int>(std::lround(modifier)) -
                           form().prepared()->impliedModifier());
    });
    connect(ui_->moreViews, &SegmentedControl::chosen, this, &MoreOddsSection::refresh);
}

void MoreOddsSection::refresh() {
    constexpr int kFewestLines = 9;
    const Result<app::PreparedCheck>& prepared = form().prepared();
    const app::MoreOdds more = prepared ? app::moreOddsOf(*prepared) : app::MoreOdds();
    QStringList lines{prepared ? app::answerOf(*prepared).rare.join(" · ") : QString(),
                      more.gains ? app::gainsText(*prepared, *more.gains) : QString()};
    setTextOrHide(ui_->gains, lines.join('\n').trimmed());

    ui_->moreViews->setLabels({tr("By modifier"), tr("By result")});
    ui_->moreViews->setVisible(!more.curve.empty());
    const bool showsCurve = !more.curve.empty() && ui_->moreViews->current() == 0;
    ui_->curve->setVisible(showsCurve);
    ui_->results->setHidden(showsCurve);
    for (QWidget* view : std::array<QWidget*, 2>{ui_->curve, ui_->results}) {
        view->setMinimumHeight(kFewestLines * fontMetrics().height());
    }
    if (showsCurve) {
        ui_->curve->setChart(modifierChart(prepared->check, more.curve));
    } else {
        results_.setTable(prepared ? resultsChart(*prepared).table : DataTable());
    }
}

} // namespace alea::gui
