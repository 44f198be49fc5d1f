#pragma once

#include "gui/roulette/wheel_layout.h"

class QPainter;

// The parts of the wheel that stand still. The painter's origin is the wheel's centre.
namespace alea::gui {

/// The rim, the empty hub and their shadows, over the disc and on the window's ground.
void drawRim(QPainter& painter, const WheelLayout& layout, bool focused);

/// Names the entry under the pointer. A winner's hub takes its colour.
void drawHub(QPainter& painter, const WheelLayout& layout, int entry, bool hasWon);

/// `deflection`, from -1 to 1, is how far a peg has knocked the tip clockwise.
void drawPointer(QPainter& painter, const WheelLayout& layout, double deflection);

} // namespace alea::gui
