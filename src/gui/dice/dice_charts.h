#pragma once

#include "app/dice/report.h"
#include "app/dice/roller.h"
#include "gui/common/charts/chart.h"

#include <QCoreApplication>

namespace alea::gui {

/// A report's two charts, in the language and colours of the moment.
class DiceCharts {
    Q_DECLARE_TR_FUNCTIONS(DiceCharts)

public:
    using SharedReport = std::shared_ptr<const app::Report>;

    /// The distributions, with a dot where `rolled` fell.
    [[nodiscard]] static Chart histogram(const SharedReport& report,
                                         const std::optional<app::PlacedRoll>& rolled);
    /// At least once, by the number of rolls.
    [[nodiscard]] static Chart curve(const SharedReport& report);

private:
    [[nodiscard]] static DataTable histogramTable(const SharedReport& report);
    [[nodiscard]] static DataTable curveTable(const SharedReport& report);
};

} // namespace alea::gui
