#pragma once

#include "app/roulette/opened_wheel.h"
#include "gui/common/charts/chart.h"

#include <QCoreApplication>

namespace alea::gui {

class TrialCharts {
    Q_DECLARE_TR_FUNCTIONS(TrialCharts)

public:
    /// Each number's frequency on its probability and its band, beside the `player`'s own draws.
    [[nodiscard]] static Chart frequencies(const app::Trial& trial, const roulette::Tally& player);
    /// One number's frequency as the draws add up, inside the narrowing band.
    [[nodiscard]] static Chart convergence(const app::Trial& trial, int number);

private:
    [[nodiscard]] static ChartSeries band();
    [[nodiscard]] static QString describe(const app::Trial& trial, int number, std::size_t step);
};

} // namespace alea::gui
