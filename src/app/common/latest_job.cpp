#include "app/common/latest_job.h"

#include "app/common/context.h"

#include <QThreadPool>

#include <atomic>
#include <chrono>
#include <mutex>
#include <new>
#include <utility>

namespace alea::app {
namespace {

constexpr std::chrono::milliseconds kQuietTime(200);
constexpr std::chrono::milliseconds kProgressInterval(100);

constexpr Template kOutOfMemory{
    "LatestJob", QT_TRANSLATE_NOOP("LatestJob", "There is not enough memory for this.")};
constexpr Template kJobFailed{"LatestJob",
                              QT_TRANSLATE_NOOP("LatestJob", "The calculation failed: %1")};

/// Never destroyed, since that would wait for the abandoned jobs.
QThreadPool& jobPool() {
    static QThreadPool* const pool = [] {
        auto* threads = new QThreadPool;
        threads->setMaxThreadCount(LatestJob::kThreads);
        return threads;
    }();
    return *pool;
}

} // namespace

struct LatestJob::State {
    std::stop_source stop;
    std::atomic<double> progress = 0;
    /// Keeps the owner alive while the job posts to it.
    std::mutex mutex;
    /// Null once the job is abandoned. Only the GUI thread writes it.
    LatestJob* owner = nullptr;

    /// Calls `step` on the GUI thread, unless the job is abandoned by then.
    static void post(const std::shared_ptr<State>& state, std::function<void()> step) {
        const std::scoped_lock lock(state->mutex);
        if (state->owner == nullptr) {
            return;
        }
        auto unlessAbandoned = [state, step = std::move(step)] {
            if (state->owner != nullptr) {
                step();
            }
        };
        QMetaObject::invokeMethod(state->owner, std::move(unlessAbandoned), Qt::QueuedConnection);
    }
};

std::stop_token LatestJob::Control::stopToken() const {
    return state_->stop.get_token();
}

void LatestJob::Control::setProgress(double share) const {
    state_->progress.store(share, std::memory_order_relaxed);
}

bool LatestJob::Control::reserve(double bytes) const {
    return grant_->growTo(bytes, stopToken());
}

LatestJob::LatestJob(Context& context) : memory_(context.memory()) {
    connect(&context, &Context::memoryFreed, this, &LatestJob::lookForRoom);
    connect(&progressTimer_, &QTimer::timeout, this, [this] {
        progressTimer_.setInterval(kProgressInterval);
        progress_ = current_->progress.load(std::memory_order_relaxed);
        emit progressed(*progress_);
    });
}

LatestJob::~LatestJob() {
    abandon();
}

void LatestJob::cancel() {
    const bool wasRunning = isRunning();
    abandon();
    if (wasRunning) {
        emit ended();
    }
}

Message LatestJob::refusalFor(const std::exception_ptr& thrown) {
    try {
        std::rethrow_exception(thrown);
    } catch (const std::bad_alloc&) {
        return Message(kOutOfMemory);
    } catch (const std::exception& error) {
        return {kJobFailed, {error.what()}};
    } catch (...) {
        return {kJobFailed, {"?"}};
    }
}

void LatestJob::launch(Task task) {
    abandon();
    current_ = std::make_shared<State>();
    current_->owner = this;
    progressTimer_.start(kQuietTime);
    jobPool().start([this, task = std::move(task), state = current_, memory = memory_] {
        if (state->stop.stop_requested()) {
            return;
        }
        // It outlasts the result of an abandoned job, so that whoever waits finds both gone.
        MemoryAllowance::Grant grant(memory);
        auto deliver = task(Control(state, grant));
        State::post(state, [this, deliver = std::move(deliver), lacking = grant.lacking()] {
            cancel();
            lacking_ = lacking;
            QTimer::singleShot(0, this, &LatestJob::lookForRoom);
            deliver();
        });
    });
}

void LatestJob::abandon() {
    progressTimer_.stop();
    progress_.reset();
    lacking_ = 0;
    if (const auto state = std::exchange(current_, nullptr)) {
        state->stop.request_stop();
        const std::scoped_lock lock(state->mutex);
        state->owner = nullptr;
    }
}

void LatestJob::lookForRoom() {
    if (lacking_ > 0 && lacking_ <= memory_->available()) {
        lacking_ = 0;
        emit roomMade();
    }
}

} // namespace alea::app
