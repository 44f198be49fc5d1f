#include "gui/sheet/check/more_odds_section.h"

#include "app/sheet/check/prepared_check_text.h"
#include "gui/common/look/roles.h"
#include "gui/sheet/check/check_charts.h"
#include "ui_more_odds_section.h"

#include <cmath>

namespace alea::gui {

MoreOddsSection::MoreOddsSection(QWidget* parent) : CheckSection(parent), ui_(this) {}

void MoreOddsSection::connectControls() {
    connect(ui_->curve, &ChartView::clicked, this, [this](double modifier) {
        form().edit([&](app::CheckInputs& edited) {
            edited.situation.modifier = static_cast<int>(std::lround(modifier));
        });
    });
}

void MoreOddsSection::refresh() {
    const Result<app::PreparedCheck>& prepared = form().prepared();
    const app::MoreOdds more = prepared ? app::moreOddsOf(*prepared) : app::MoreOdds();
    QString gains = more.gains ? app::gainsText(*prepared, *more.gains) : QString();
    if (gains.isEmpty() && more.curve.empty()) {
        gains = tr("There are no more odds for this check.");
    }
    setTextOrHide(ui_->gains, gains);
    constexpr int kFewestLines = 10;
    ui_->curve->setMinimumHeight(kFewestLines * fontMetrics().height());
    ui_->curve->setVisible(!more.curve.empty());
    setSizePolicy(QSizePolicy::Preferred,
                  more.curve.empty() ? QSizePolicy::Maximum : QSizePolicy::Preferred);
    if (!more.curve.empty()) {
        ui_->curve->setChart(modifierChart(prepared->check, more.curve));
    }
}

} // namespace alea::gui
