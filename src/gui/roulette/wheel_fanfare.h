#pragma once

#include "gui/roulette/wheel_layout.h"

#include <QImage>

class QPainter;

// The winner's moment. The painter's origin is the wheel's centre.
namespace alea::gui {

/// What the stage says across the wheel. Either part may be empty.
struct Banner {
    QString headline = {};
    QString caption = {};

    friend bool operator==(const Banner&, const Banner&) = default;
};

/// Fitting its text is slow, so a banner is painted once. Null if it says nothing.
[[nodiscard]] QImage bannerImage(const Banner& banner, const WheelLayout& layout,
                                 double pixelRatio);
/// It unrolls as `flourish` starts to run from 0 to 1.
void drawBanner(QPainter& painter, const QImage& banner, const WheelLayout& layout,
                double flourish);

/// Bursts from the pointer and is gone when `flourish` reaches 1.
void drawConfetti(QPainter& painter, const WheelLayout& layout, double flourish);

} // namespace alea::gui
