#pragma once

#include <QPointF>

#include <deque>

namespace alea::gui {

/// A hand on the wheel, from press to release. Points are relative to the wheel's centre, angles
/// are in turns and times in milliseconds.
class WheelDrag {
public:
    WheelDrag(QPointF point, quint64 time);

    /// Gives the angle by which the wheel follows.
    double moveTo(QPointF point, quint64 time);

    /// False while it is still a click.
    [[nodiscard]] bool hasMoved() const { return moved_; }
    /// In turns a second. A hand that has stopped gives a zero with the sign of its last move.
    [[nodiscard]] double speed(quint64 time) const;

private:
    struct Sample {
        quint64 time;
        double turned;
    };

    QPointF last_;
    bool moved_ = false;
    double direction_ = 1;
    std::deque<Sample> samples_;
};

/// The angle of a point, clockwise from 12 o'clock.
[[nodiscard]] double bearingOf(QPointF point);

} // namespace alea::gui
