#include "app/roulette/spin_path.h"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <cmath>

namespace alea::app {
namespace {

double anyBetween(int low, int high) {
    return *rc::gen::resize(100, rc::gen::inRange(low * 1000, high * 1000 + 1)) / 1000.0;
}

RC_GTEST_PROP(SpinProperty, TheRayUnderThePointerAtRestIsTheRayDrawn, (bool flicked)) {
    const int rays = *rc::gen::inRange(1, 500 * 1000 + 1);
    const int ray = *rc::gen::oneOf(rc::gen::element(0, rays - 1), rc::gen::inRange(0, rays));
    const double spot = *rc::gen::element(0.0, 1.0, anyBetween(0, 1));
    const SpinPath path(anyBetween(-50, 50), restingAngle(rays, ray, spot), anyBetween(0, 9),
                        flicked ? std::optional(anyBetween(-20, 20)) : std::nullopt);
    const double end = path.angleAt(path.seconds());
    for (const double shareOfRay : {-0.19, 0.0, 0.19}) {
        RC_ASSERT(rayAt(rays, end + shareOfRay / rays) == ray);
    }
}

RC_GTEST_PROP(SpinProperty, TheWheelGoesRoundOneWayWithoutAJump, (bool flicked)) {
    constexpr int kSteps = 1000;
    const double from = anyBetween(-50, 50);
    const auto flick = flicked ? std::optional(anyBetween(-20, 20)) : std::nullopt;
    const SpinPath path(from, anyBetween(0, 1), anyBetween(1, 9), flick);
    RC_ASSERT(path.angleAt(0) == from);
    double turned = 0;
    double step = 0;
    for (int index = 1; index <= kSteps; ++index) {
        step = std::remainder(path.angleAt(path.seconds() * index / kSteps) -
                                  path.angleAt(path.seconds() * (index - 1) / kSteps),
                              1) *
               (flick.value_or(1) < 0 ? -1 : 1);
        RC_ASSERT(step > -1e-9);
        turned += step;
    }
    RC_ASSERT(turned > 1 - 1e-9);
    RC_ASSERT(step < 1e-6);
}

TEST(SpinPath, AHarderFlickSpinsLonger) {
    EXPECT_LT(SpinPath(0, 0.5, 4, 1.5).seconds(), SpinPath(0, 0.5, 4, -5).seconds());
}

TEST(SpinPath, RaysRunClockwiseFromTwelveOClock) {
    EXPECT_EQ(rayAt(24, 0), 0);
    EXPECT_EQ(rayAt(24, 0, 0.26), 6);
    EXPECT_EQ(rayAt(24, 0.01), 23);
    EXPECT_EQ(rayAt(24, 1e-20), 23);
}

} // namespace
} // namespace alea::app
