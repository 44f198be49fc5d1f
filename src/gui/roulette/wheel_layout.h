#pragma once

#include "gui/roulette/wheel_face.h"

#include <QFont>
#include <QRectF>

// Angles are in turns, clockwise from 12 o'clock, and points are relative to the wheel's centre.
namespace alea::gui {

[[nodiscard]] QPointF polarPoint(double angle, double radius);
[[nodiscard]] QRectF circleBox(double radius);
/// `base` in bold, at a size that follows the wheel.
[[nodiscard]] QFont boldAt(QFont base, double pixels);

struct WheelLabel {
    int entry = 0;
    QString text;
    QFont font;
    /// The room that it takes along the rim, in pixels and in turns.
    double breadth = 0;
    double span = 0;
};

/// Where the parts of a wheel lie in a square of some size, and their colours.
struct WheelLayout {
    /// No label is much smaller than `base`: those that would collide are left out instead.
    WheelLayout(WheelFace shown, double side, const QFont& base);

    /// The labels with the winner's last, in the place of any that crowded it out.
    [[nodiscard]] std::vector<WheelLabel> labelsWith(int winner) const;

    /// Where a number's chip lies while the middle of its slice has that bearing.
    [[nodiscard]] QPointF chipCentre(const WheelLabel& label, double bearing) const;

    [[nodiscard]] double startOf(int entry) const;
    [[nodiscard]] double spanOf(int entry) const;
    [[nodiscard]] double middleOf(int entry) const;
    [[nodiscard]] QColor colourOf(int entry) const;
    /// The radius from which lines `span` apart can be told from each other.
    [[nodiscard]] double linesStartAt(double span) const;

    WheelFace face;
    QFont font;
    /// In pixels.
    double smallestText;
    double rimRadius;
    double discRadius;
    double hubRadius;
    /// Labels end here, inside the pegs and the pointer's tip.
    double labelRadius;
    std::vector<WheelLabel> labels;
    std::vector<QColor> entryColours;
};

} // namespace alea::gui
