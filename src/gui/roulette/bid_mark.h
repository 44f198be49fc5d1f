#pragma once

#include "engine/roulette/round.h"

#include <QColor>
#include <QPointF>

class QPainter;

// A bid looks the same on the wheel, the grid and the ring: a figure or a house on a coin.
namespace alea::gui {

[[nodiscard]] QColor bidderColour(roulette::Bidder bidder);
void drawBidMark(QPainter& painter, QPointF centre, double radius, roulette::Bidder bidder);

} // namespace alea::gui
