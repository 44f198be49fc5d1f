#pragma once

#include "app/dice/odds/report.h"
#include "app/dice/odds/roller.h"
#include "gui/common/charts/chart.h"

#include <QCoreApplication>

namespace alea::gui {

/// The charts of a report, which they keep alive.
class OddsCharts {
    Q_DECLARE_TR_FUNCTIONS(OddsCharts)

public:
    using SharedReport = std::shared_ptr<const app::Report>;

    [[nodiscard]] static Chart histogram(const SharedReport& report,
                                         const std::optional<app::PlacedRoll>& rolled);
    [[nodiscard]] static Chart curve(const SharedReport& report);
    [[nodiscard]] static Chart hits(const SharedReport& report);
};

} // namespace alea::gui
