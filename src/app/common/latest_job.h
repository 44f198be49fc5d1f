#pragma once

#include "app/common/memory_allowance.h"
#include "engine/text/message.h"

#include <QObject>
#include <QTimer>

#include <exception>
#include <functional>
#include <memory>
#include <optional>
#include <stop_token>

namespace alea::app {

class Context;

/// Runs work on a pool of threads, where the latest job wins. A job that is replaced or cancelled
/// is asked to stop and then abandoned, never waited for: a FLINT call cannot be interrupted.
class LatestJob : public QObject {
    Q_OBJECT
    struct State;

public:
    /// The most jobs that run at once, of all LatestJobs together.
    static constexpr int kThreads = 16;

    /// A running job's line to the rest of the program.
    class Control {
    public:
        Control(std::shared_ptr<State> state, MemoryAllowance::Grant& grant)
            : state_(std::move(state)), grant_(&grant) {}

        [[nodiscard]] std::stop_token stopToken() const;
        /// The share that is done, from 0 to 1. Cheap enough for an inner loop.
        void setProgress(double share) const;
        /// Asks for so many bytes in all, and may wait for them.
        [[nodiscard]] bool reserve(double bytes) const;
        /// A result's share of the memory, for as long as the token lives.
        [[nodiscard]] std::shared_ptr<void> keep(double bytes) const { return grant_->keep(bytes); }

    private:
        std::shared_ptr<State> state_;
        MemoryAllowance::Grant* grant_;
    };

    explicit LatestJob(Context& context);
    ~LatestJob() override;

    /// Calls `work(control)` on another thread, then `done(result)` on the GUI thread. An exception
    /// becomes a refusal. `work` may outlive its owner, so it captures by value; `done` never does.
    template <typename T, typename Work, typename Done>
    void start(Work work, Done done) {
        launch([work = std::move(work), done = std::move(done)](const Control& control) {
            auto result = std::make_shared<Result<T>>(guarded<T>(work, control));
            return std::function<void()>([done, result] { done(std::move(*result)); });
        });
    }

    void cancel();
    [[nodiscard]] bool isRunning() const { return current_ != nullptr; }
    /// What progressed() last told of the running job, if anything.
    [[nodiscard]] std::optional<double> progress() const { return progress_; }
    /// The bytes that the last job asked for in vain, or 0.
    [[nodiscard]] double lacking() const { return lacking_; }

signals:
    /// Comes ten times a second, once a job has run for 200 ms.
    void progressed(double share);
    /// A job finished, just before its `done` is called, or was cancelled.
    void ended();
    /// What the last job was lacking() is free now, so it is worth another try.
    void roomMade();

private:
    using Task = std::function<std::function<void()>(const Control&)>;

    template <typename T, typename Work>
    static Result<T> guarded(const Work& work, const Control& control) {
        try {
            return work(control);
        } catch (...) {
            return std::unexpected(refusalFor(std::current_exception()));
        }
    }
    [[nodiscard]] static Message refusalFor(const std::exception_ptr& thrown);

    void launch(Task task);
    void abandon();
    void lookForRoom();

    std::shared_ptr<MemoryAllowance> memory_;
    std::shared_ptr<State> current_;
    std::optional<double> progress_;
    double lacking_ = 0;
    QTimer progressTimer_;
};

} // namespace alea::app
