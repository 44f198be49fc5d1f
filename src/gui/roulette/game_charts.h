#pragma once

#include "engine/roulette/round.h"
#include "gui/common/charts/chart.h"

#include <QCoreApplication>

namespace alea::gui {

class GameCharts {
    Q_DECLARE_TR_FUNCTIONS(GameCharts)

public:
    /// The newest first.
    [[nodiscard]] static DataTable rounds(const std::vector<roulette::Round>& rounds);
    [[nodiscard]] static Chart runningScore(const std::vector<roulette::Round>& rounds);
    [[nodiscard]] static Chart draws(const std::vector<int>& counts);
};

} // namespace alea::gui
