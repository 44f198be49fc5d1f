#pragma once

#include "app/dice/experiment/dice_trial.h"
#include "gui/common/charts/chart.h"

#include <QCoreApplication>

namespace alea::gui {

/// The charts of a trial, which they keep alive.
class ExperimentCharts {
    Q_DECLARE_TR_FUNCTIONS(ExperimentCharts)

public:
    using SharedTrial = std::shared_ptr<const app::DiceTrial>;

    /// The shares of the rolls as bars, against the exact chances.
    [[nodiscard]] static Chart histogram(const SharedTrial& trial);
    /// The share of hits as the rolls add up, in the band that it mostly keeps to.
    [[nodiscard]] static Chart course(const SharedTrial& trial);
};

} // namespace alea::gui
