#include "engine/dice/detail/budget.h"

#include "engine/dice/detail/refusal.h"

#include <algorithm>

namespace alea::dice::detail {
namespace {

constexpr double kMostWork = 20e9;
constexpr double kMostBytes = 1e9;
constexpr double kTrialWork = 0.25e9;
constexpr double kWorkBetweenChecks = 1e6;

} // namespace

Budget::Budget(const Control& control, Cost forecast)
    : control_(control), forecast_(forecast.work), workLimit_(kMostWork * control.allowance),
      byteLimit_(kMostBytes * control.allowance) {
    // An estimate that is not a number does not fit either.
    const bool fits = forecast.work <= workLimit_ && forecast.bytes <= byteLimit_;
    if (!fits) {
        workLimit_ = kTrialWork * control.allowance;
        forecast_ = workLimit_;
    }
}

void Budget::require(Cost cost) const {
    if (held_ + cost.bytes > byteLimit_) {
        fail(say::kTooMuchMemory);
    }
    if (spent_ + cost.work > workLimit_) {
        fail(say::kTooMuchWork);
    }
}

void Budget::check() {
    if (control_.stop.stop_requested()) {
        fail(say::kStopped);
    }
    require({});
    nextCheck_ = spent_ + kWorkBetweenChecks;
    if (control_.progress) {
        // Even up to nine tenths of the forecast; then ever slower, in case that was too low.
        const double share = spent_ / std::max(forecast_, 1.0);
        control_.progress(share <= 0.9 ? share : 1 - 0.09 / share);
    }
}

} // namespace alea::dice::detail
