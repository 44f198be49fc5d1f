#pragma once

#include "app/sheet/check/prepared_check.h"
#include "gui/common/charts/chart.h"

namespace alea::gui {

/// The bars of app::resultsTable().
[[nodiscard]] Chart resultsChart(const app::PreparedCheck& prepared);

/// The chance to pass at each modifier, with a dot at that of the check.
[[nodiscard]] Chart modifierChart(const app::AnyCheck& check,
                                  const std::vector<dsa::ModifierChance>& curve);

} // namespace alea::gui
