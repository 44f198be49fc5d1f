#include "app/common/latest_job.h"

#include <atomic>
#include <chrono>
#include <mutex>
#include <thread>

namespace alea::app {
namespace {

constexpr std::chrono::milliseconds kQuietTime(200);
constexpr std::chrono::milliseconds kProgressInterval(100);

} // namespace

struct LatestJob::State {
    std::stop_source stop;
    std::atomic<double> progress = 0;
    /// Keeps the owner alive while the job posts to it.
    std::mutex mutex;
    /// Null once the job is abandoned. Only the GUI thread writes it.
    LatestJob* owner = nullptr;
};

std::stop_token LatestJob::Control::stopToken() const {
    return state_->stop.get_token();
}

void LatestJob::Control::setProgress(double share) const {
    state_->progress.store(share, std::memory_order_relaxed);
}

void LatestJob::Control::post(std::function<void()> step) const {
    const std::scoped_lock lock(state_->mutex);
    if (state_->owner == nullptr) {
        return;
    }
    const auto unlessAbandoned = [state = state_, step = std::move(step)] {
        if (state->owner != nullptr) {
            step();
        }
    };
    QMetaObject::invokeMethod(state_->owner, unlessAbandoned, Qt::QueuedConnection);
}

LatestJob::LatestJob(QObject* parent) : QObject(parent) {
    connect(&progressTimer_, &QTimer::timeout, this, [this] {
        progressTimer_.setInterval(kProgressInterval);
        emit progressed(current_->progress.load(std::memory_order_relaxed));
    });
}

LatestJob::~LatestJob() {
    abandon();
}

void LatestJob::cancel() {
    if (isRunning()) {
        abandon();
        emit ended();
    }
}

void LatestJob::launch(Task task) {
    abandon();
    current_ = std::make_shared<State>();
    current_->owner = this;
    progressTimer_.start(kQuietTime);
    std::thread([this, task = std::move(task), control = Control(current_)] {
        control.post([this, deliver = task(control)] {
            cancel();
            deliver();
        });
    }).detach();
}

void LatestJob::abandon() {
    progressTimer_.stop();
    if (const auto state = std::exchange(current_, nullptr)) {
        state->stop.request_stop();
        const std::scoped_lock lock(state->mutex);
        state->owner = nullptr;
    }
}

} // namespace alea::app
