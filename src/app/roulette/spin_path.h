#pragma once

#include <optional>

// Angles are in turns, clockwise. The pointer stands at 12 o'clock.
namespace alea::app {

/// The ray that lies `bearing` turns from the pointer while the wheel is turned by `angle`.
[[nodiscard]] int rayAt(int rays, double angle, double bearing = 0);

/// The angle from 0 to 1 that puts a ray under the pointer. `spot`, from 0 to 1, picks the place
/// within the ray, which is always clear of its edges.
[[nodiscard]] double restingAngle(int rays, int ray, double spot);

/// The way from where the wheel stands to where it must rest.
class SpinPath {
public:
    /// `flick` is the hand's speed in turns a second; a click has none. It sets the direction and
    /// stretches `usualSeconds`, and has no say in the end.
    SpinPath(double from, double rest, double usualSeconds, std::optional<double> flick);

    [[nodiscard]] double seconds() const { return seconds_; }
    [[nodiscard]] double angleAt(double seconds) const;
    [[nodiscard]] double rest() const { return rest_; }

private:
    double from_;
    double rest_;
    double seconds_;
    double travel_ = 0;
    /// The share of the time that is spent gathering speed.
    double runUp_;
};

} // namespace alea::app
