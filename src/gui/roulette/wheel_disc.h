#pragma once

#include "gui/roulette/wheel_layout.h"

class QPainter;

// The parts of the wheel that turn. The painter's origin is the wheel's centre.
namespace alea::gui {

/// Rays, pegs, names and the numbers' chips. It is slow, so a moving wheel turns an image of it.
void drawDisc(QPainter& painter, const WheelLayout& layout, const std::vector<WheelLabel>& labels,
              double angle);

/// The numbers stay upright, so they are drawn on their chips in every frame.
void drawNumbers(QPainter& painter, const WheelLayout& layout,
                 const std::vector<WheelLabel>& labels, double angle);

/// Plain slices and numbers, quick enough for every frame. As `grown` runs from 0 to 1, equal
/// slices become the true ones.
void drawSketch(QPainter& painter, const WheelLayout& layout, double angle, double grown);

/// Lights up a ray and labels its entry. While `flourish` runs from 0 to 1, a shade passes over
/// the other entries.
void drawWinningRay(QPainter& painter, const WheelLayout& layout, double angle, int ray,
                    double flourish);

} // namespace alea::gui
