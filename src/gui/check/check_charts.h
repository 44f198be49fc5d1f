#pragma once

#include "app/check/outlook.h"
#include "gui/common/chart.h"

namespace alea::gui {

/// The results of a check, beside the opponent's if there is one; or the success of a cumulative
/// check by each try.
[[nodiscard]] Chart outlookChart(const app::Outlook& outlook);

/// The chance to pass at each modifier, with a dot at that of the check.
[[nodiscard]] Chart modifierChart(const app::AnyCheck& check,
                                  const std::vector<dsa::ModifierChance>& curve);

} // namespace alea::gui
