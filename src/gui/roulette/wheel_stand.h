#pragma once

#include "gui/roulette/wheel_layout.h"

class QPainter;

// The parts of the wheel that stand still. The painter's origin is the wheel's centre.
namespace alea::gui {

/// The rim, the empty hub and their shadows, over the disc and on the window's ground.
/// A valid `keyColour` is the ground instead, and gets no shadow, which would not key out.
void drawRim(QPainter& painter, const WheelLayout& layout, bool focused, const QColor& keyColour);

/// Names the entry under the pointer, if it is given. A winner's hub takes its colour.
void drawHub(QPainter& painter, const WheelLayout& layout, std::optional<int> entry, bool hasWon);

/// `deflection`, from -1 to 1, is how far a peg has knocked the tip clockwise.
void drawPointer(QPainter& painter, const WheelLayout& layout, double deflection);

} // namespace alea::gui
