#include "app/roulette/spin_path.h"

#include <algorithm>
#include <cmath>

namespace alea::app {
namespace {

/// The share of a ray, at each edge, where the pointer never rests.
constexpr double kClearance = 0.2;
/// In turns a second. Even the weakest flick goes round, so that none seems to steer.
constexpr double kSlowestStart = 1.2;
constexpr double kUsualStart = 3;
constexpr double kFastestStart = 6;
/// The speed falls with the square of the time left, so the mean speed is a third of the first.
constexpr int kEasePower = 3;
constexpr double kClickRunUp = 0.05;

double withinOneTurn(double angle) {
    return angle - std::floor(angle);
}

double startSpeed(std::optional<double> flick) {
    return std::clamp(std::abs(flick.value_or(kUsualStart)), kSlowestStart, kFastestStart);
}

} // namespace

int rayAt(int rays, double angle, double bearing) {
    return std::min(static_cast<int>(withinOneTurn(bearing - angle) * rays), rays - 1);
}

double restingAngle(int rays, int ray, double spot) {
    return 1 - (ray + std::lerp(kClearance, 1 - kClearance, spot)) / rays;
}

SpinPath::SpinPath(double from, double rest, double usualSeconds, std::optional<double> flick)
    : from_(from), rest_(rest), seconds_(usualSeconds * std::sqrt(startSpeed(flick) / kUsualStart)),
      runUp_(flick ? 0 : kClickRunUp) {
    const double direction = std::signbit(flick.value_or(1)) ? -1 : 1;
    const double part = withinOneTurn((rest - from) * direction);
    const double wholeTurns = std::round(startSpeed(flick) * seconds_ / kEasePower - part);
    travel_ = direction * (std::max(wholeTurns, 1.0) + part);
}

double SpinPath::angleAt(double seconds) const {
    if (seconds >= seconds_) {
        return rest_;
    }
    if (seconds <= 0) {
        return from_;
    }
    const double time = seconds / seconds_;
    const double eased = time * time * (1 + runUp_) / (time + runUp_);
    return from_ + travel_ * (1 - std::pow(1 - eased, kEasePower));
}

} // namespace alea::app
