#pragma once

#include <QObject>
#include <QTimer>

#include <functional>
#include <memory>
#include <stop_token>

namespace alea::app {

/// Runs work off the GUI thread, where the latest job wins. A job that is replaced or cancelled is
/// asked to stop and then abandoned, never waited for: a FLINT call cannot be interrupted.
class LatestJob : public QObject {
    Q_OBJECT
    struct State;

public:
    /// A running job's line back to the GUI thread.
    class Control {
    public:
        explicit Control(std::shared_ptr<State> state) : state_(std::move(state)) {}

        [[nodiscard]] std::stop_token stopToken() const;
        /// The share that is done, from 0 to 1. Cheap enough for an inner loop.
        void setProgress(double share) const;
        /// Calls `step` on the GUI thread, unless the job is abandoned by then.
        void post(std::function<void()> step) const;

    private:
        std::shared_ptr<State> state_;
    };

    explicit LatestJob(QObject* parent = nullptr);
    ~LatestJob() override;

    /// Calls `work(control)` on a thread of its own, then `done(result)` on the GUI thread.
    /// `work` may outlive its owner, so it captures by value; `done` never does.
    template <typename Work, typename Done>
    void start(Work work, Done done) {
        launch([work = std::move(work), done = std::move(done)](const Control& control) mutable {
            auto result = std::make_shared<decltype(work(control))>(work(control));
            return std::function<void()>([done, result] { done(std::move(*result)); });
        });
    }

    void cancel();
    [[nodiscard]] bool isRunning() const { return current_ != nullptr; }

signals:
    /// Comes ten times a second, once a job has run for 200 ms.
    void progressed(double share);
    /// A job finished, just before its `done` is called, or was cancelled.
    void ended();

private:
    using Task = std::function<std::function<void()>(const Control&)>;

    void launch(Task task);
    void abandon();

    std::shared_ptr<State> current_;
    QTimer progressTimer_;
};

} // namespace alea::app
