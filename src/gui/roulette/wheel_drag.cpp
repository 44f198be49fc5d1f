#include "gui/roulette/wheel_drag.h"

#include <QApplication>

#include <cmath>
#include <numbers>

namespace alea::gui {
namespace {

/// Only the end of a drag makes the flick.
constexpr quint64 kFlickMilliseconds = 100;

} // namespace

WheelDrag::WheelDrag(QPointF point, quint64 time) : last_(point), samples_{{time, 0}} {}

double WheelDrag::moveTo(QPointF point, quint64 time) {
    moved_ = moved_ || (point - last_).manhattanLength() >= QApplication::startDragDistance();
    if (!moved_) {
        return 0;
    }
    const double step = std::remainder(bearingOf(point) - bearingOf(last_), 1);
    last_ = point;
    if (step != 0) {
        direction_ = step;
    }
    samples_.push_back({time, samples_.back().turned + step});
    while (samples_.size() > 2 && time - samples_.front().time > kFlickMilliseconds) {
        samples_.pop_front();
    }
    return step;
}

double WheelDrag::speed(quint64 time) const {
    const double turned = samples_.back().turned - samples_.front().turned;
    if (turned == 0 || time - samples_.back().time > kFlickMilliseconds) {
        return std::copysign(0.0, direction_);
    }
    return turned * 1000 / static_cast<double>(std::max<quint64>(time - samples_.front().time, 1));
}

double bearingOf(QPointF point) {
    return std::atan2(point.x(), -point.y()) / (2 * std::numbers::pi);
}

} // namespace alea::gui
