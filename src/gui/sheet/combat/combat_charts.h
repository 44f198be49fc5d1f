#pragma once

#include "engine/internal/combat/attack_odds.h"
#include "engine/internal/combat/duel.h"
#include "gui/common/charts/chart.h"

namespace alea::gui {

/// The chance that a duel ends in each round.
[[nodiscard]] Chart roundsChart(const combat::DuelEnds& ends);
/// The life points that an attack takes, where it takes any.
[[nodiscard]] Chart damageChart(const combat::AttackOdds& odds);

} // namespace alea::gui
