#include "gui/sheet/check/odds_section.h"

#include "app/sheet/check/prepared_check_text.h"
#include "gui/common/look/roles.h"
#include "gui/sheet/check/check_charts.h"
#include "ui_odds_section.h"

namespace alea::gui {

OddsSection::OddsSection(QWidget* parent) : CheckSection(parent), ui_(this) {
    // The figures are its title, and "More odds" has its table.
    ui_->chart->setHeader(new QWidget);
    ui_->chart->layout()->setContentsMargins({});
}

void OddsSection::refresh() {
    constexpr int kFewestLines = 4;
    ui_->chart->setMinimumHeight(kFewestLines * fontMetrics().height());
    // Keeps the chart still while the figure changes.
    ui_->chance->setMinimumWidth(ui_->chance->fontMetrics().horizontalAdvance(
        app::percentText(Percent{.hundredths = 8888})));

    const Result<app::PreparedCheck>& prepared = form().prepared();
    setDimmed(this, !prepared);
    if (!prepared) {
        // The last odds were those of another talent, and would mislead even when dimmed.
        ui_->chance->setText("–");
        ui_->chance->setToolTip({});
        ui_->details->clear();
        ui_->chart->setChart({});
        return;
    }
    const app::CheckAnswer answer = app::answerOf(*prepared);
    ui_->chance->setText(app::percentText(answer.chance));
    ui_->chance->setToolTip(plainTip(
        (QStringList{app::fractionText(answer.chance), app::oneInText(answer.chance)} + answer.rare)
            .join('\n')
            .trimmed()));
    ui_->caption->setText(answer.caption);
    ui_->details->setText(answer.details.join('\n'));
    ui_->chart->setChart(resultsChart(*prepared));
}

} // namespace alea::gui
