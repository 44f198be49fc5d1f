#include "engine/internal/kernel/budget.h"

#include "engine/internal/footprint.h"
#include "engine/internal/kernel/refusal.h"

#include <algorithm>
#include <utility>

namespace alea::kernel {
namespace {

/// An evaluation has this much unasked, and asks for as much more than it needs.
constexpr double kSpareBytes = 1e6;
constexpr double kTrialWork = 0.25e9;
constexpr double kWorkBetweenChecks = 1e6;

} // namespace

Budget::Budget(Supervision control, Cost forecast)
    : control_(std::move(control)), forecast_(forecast.work),
      workLimit_(kMostWork * control_.allowance),
      byteLimit_(internal::kMemoryAllowance * control_.allowance), reserved_(kSpareBytes) {
    foresee(forecast);
}

void Budget::foresee(Cost cost) {
    // An estimate that is not a number does not fit either.
    const bool fits = spent_ + cost.work <= workLimit_ && cost.bytes <= byteLimit_;
    if (!fits) {
        workLimit_ = std::min(workLimit_, spent_ + kTrialWork * control_.allowance);
        // Progress must not fall back.
        forecast_ = spent_ == 0 ? workLimit_ : std::min(forecast_, workLimit_);
    }
}

void Budget::require(Cost cost) {
    if (held_ + cost.bytes > byteLimit_) {
        fail(msg::kernel::kTooMuchMemory);
    }
    if (spent_ + cost.work > workLimit_) {
        fail(msg::kernel::kTooMuchWork);
    }
    if (held_ + cost.bytes > reserved_) {
        reserve(std::min(held_ + cost.bytes + kSpareBytes, byteLimit_));
    }
}

void Budget::reserve(double bytes) {
    if (control_.reserve && !control_.reserve(bytes)) {
        fail(control_.stop.stop_requested() ? msg::kernel::kStopped : msg::kernel::kMemoryInUse);
    }
    reserved_ = bytes;
}

void Budget::check() {
    if (control_.stop.stop_requested()) {
        fail(msg::kernel::kStopped);
    }
    require({});
    nextCheck_ = spent_ + kWorkBetweenChecks;
    if (control_.progress) {
        // Even up to nine tenths of the forecast; then ever slower, in case that was too low.
        const double share = spent_ / std::max(forecast_, 1.0);
        control_.progress(share <= 0.9 ? share : 1 - 0.09 / share);
    }
}

} // namespace alea::kernel
