#pragma once

#include <condition_variable>
#include <functional>
#include <memory>
#include <mutex>
#include <stop_token>

namespace alea::app {

/// The memory that all jobs, abandoned ones included, share with the results that are kept.
/// GMP and FLINT abort when they get none, so a job asks here first. Any thread may use it.
class MemoryAllowance {
public:
    /// What one job has been granted, until this is destroyed.
    class Grant {
    public:
        explicit Grant(std::shared_ptr<MemoryAllowance> allowance);
        Grant(const Grant&) = delete;
        Grant& operator=(const Grant&) = delete;
        ~Grant();

        /// Waits for as long as the end of other jobs may still make room for so many bytes in all.
        [[nodiscard]] bool growTo(double bytes, const std::stop_token& stop);
        /// Counts a result's bytes for as long as the returned token lives.
        [[nodiscard]] std::shared_ptr<void> keep(double bytes);
        /// What growTo() was refused, or 0.
        [[nodiscard]] double lacking() const { return lacking_; }

    private:
        std::shared_ptr<MemoryAllowance> allowance_;
        double bytes_ = 0;
        double lacking_ = 0;
    };

    explicit MemoryAllowance(double bytes) : total_(bytes) {}

    [[nodiscard]] double total() const { return total_; }
    [[nodiscard]] double available() const;
    /// `listener` is called on whichever thread gives memory back, and must not call this object.
    void whenFreed(std::function<void()> listener);

private:
    void announceFreed();

    const double total_;
    mutable std::mutex mutex_;
    std::condition_variable_any freed_;
    std::function<void()> listener_;
    double granted_ = 0;
    double kept_ = 0;
    /// The jobs that have a grant and are not waiting for more.
    int workers_ = 0;
};

} // namespace alea::app
