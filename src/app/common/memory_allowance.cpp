#include "app/common/memory_allowance.h"

#include <cmath>
#include <utility>

// All amounts are whole numbers, so that their sums are exact.
namespace alea::app {

MemoryAllowance::Grant::Grant(std::shared_ptr<MemoryAllowance> allowance)
    : allowance_(std::move(allowance)) {}

MemoryAllowance::Grant::~Grant() {
    if (bytes_ > 0) {
        const std::scoped_lock lock(allowance_->mutex_);
        allowance_->granted_ -= bytes_;
        --allowance_->workers_;
        allowance_->announceFreed();
    }
}

bool MemoryAllowance::Grant::growTo(double bytes, const std::stop_token& stop) {
    const double more = std::floor(bytes) - bytes_;
    if (more <= 0) {
        return true;
    }
    MemoryAllowance& all = *allowance_;
    std::unique_lock lock(all.mutex_);
    const auto fits = [&] { return all.kept_ + all.granted_ + more <= all.total_; };
    // If every job waited, none would end: the last one to ask is refused.
    const auto isHopeless = [&] { return all.workers_ == 0 || all.kept_ + bytes > all.total_; };
    all.workers_ -= bytes_ > 0 ? 1 : 0;
    all.freed_.wait(lock, stop, [&] { return fits() || isHopeless(); });

    const bool isGranted = fits();
    if (isGranted) {
        all.granted_ += more;
        bytes_ += more;
    } else {
        lacking_ = bytes;
    }
    all.workers_ += bytes_ > 0 ? 1 : 0;
    return isGranted;
}

std::shared_ptr<void> MemoryAllowance::Grant::keep(double bytes) {
    const double whole = std::floor(bytes);
    {
        const std::scoped_lock lock(allowance_->mutex_);
        allowance_->kept_ += whole;
    }
    return {nullptr, [allowance = allowance_, whole](void* /*nothing*/) {
                const std::scoped_lock lock(allowance->mutex_);
                allowance->kept_ -= whole;
                allowance->announceFreed();
            }};
}

double MemoryAllowance::available() const {
    const std::scoped_lock lock(mutex_);
    return total_ - kept_ - granted_;
}

void MemoryAllowance::whenFreed(std::function<void()> listener) {
    const std::scoped_lock lock(mutex_);
    listener_ = std::move(listener);
}

void MemoryAllowance::announceFreed() {
    freed_.notify_all();
    if (listener_) {
        listener_();
    }
}

} // namespace alea::app
