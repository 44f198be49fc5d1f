#include "engine/dice/detail/budget.h"

#include "engine/dice/detail/refusal.h"
#include "engine/internal/footprint.h"

#include <algorithm>

namespace alea::dice::detail {
namespace {

constexpr double kMostWork = 20e9;
/// An evaluation has this much unasked, and asks for as much more than it needs.
constexpr double kSpareBytes = 1e6;
constexpr double kTrialWork = 0.25e9;
constexpr double kWorkBetweenChecks = 1e6;

} // namespace

Budget::Budget(const Control& control, Cost forecast)
    : control_(control), forecast_(forecast.work), workLimit_(kMostWork * control.allowance),
      byteLimit_(internal::kMemoryAllowance * control.allowance), reserved_(kSpareBytes) {
    // An estimate that is not a number does not fit either.
    const bool fits = forecast.work <= workLimit_ && forecast.bytes <= byteLimit_;
    if (!fits) {
        workLimit_ = kTrialWork * control.allowance;
        forecast_ = workLimit_;
    }
}

void Budget::require(Cost cost) {
    if (held_ + cost.bytes > byteLimit_) {
        fail(say::kTooMuchMemory);
    }
    if (spent_ + cost.work > workLimit_) {
        fail(say::kTooMuchWork);
    }
    if (held_ + cost.bytes > reserved_) {
        reserve(std::min(held_ + cost.bytes + kSpareBytes, byteLimit_));
    }
}

void Budget::reserve(double bytes) {
    if (control_.reserve && !control_.reserve(bytes)) {
        fail(control_.stop.stop_requested() ? say::kStopped : say::kMemoryInUse);
    }
    reserved_ = bytes;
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
