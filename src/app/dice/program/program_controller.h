#pragma once

#include "app/common/work_marker.h"
#include "app/dice/program/program_report.h"
#include "engine/internal/program/stored.h"

#include <QSet>

namespace alea::app {

/// The program in the editor, its answer, and which outputs are shown.
class ProgramController : public QObject {
    Q_OBJECT

public:
    /// Starts with the program of the last run, which is stopped if that run died of it.
    explicit ProgramController(Context& context);

    [[nodiscard]] const program::NamedText& program() const { return current_; }
    /// Its name, or else a word for it.
    [[nodiscard]] QString title() const;
    /// The last answer, which may be stale; null before the first.
    [[nodiscard]] const SharedProgramReport& report() const { return report_; }
    [[nodiscard]] const std::optional<Message>& error() const { return error_; }
    [[nodiscard]] bool isWorking() const { return job_.isRunning() || pause_.isActive(); }
    /// The work has taken long enough to show it.
    [[nodiscard]] bool isSlow() const { return progress().has_value(); }
    [[nodiscard]] std::optional<double> progress() const { return job_.progress(); }
    [[nodiscard]] bool isStopped() const { return stopped_; }
    [[nodiscard]] bool isStale() const { return error_ || stopped_ || isSlow(); }

    [[nodiscard]] ProgramView view() const;
    /// The places of the ticked outputs in the report.
    [[nodiscard]] std::vector<std::size_t> ticked() const;

    /// A refusal waits for a pause in the typing.
    void edit(std::string text);
    /// Replaces the program. One that was edited, or was opened as the only copy, is set aside.
    void open(program::NamedText program, bool isOnlyCopy = false);
    /// A failure becomes a notice.
    void openFile(const QString& path);
    void rename(std::string name);
    [[nodiscard]] bool canGoBack() const { return !setAside_.empty(); }
    /// Returns to the program that was set aside last. Again and again, it goes round them all.
    void goBack();

    void setView(ProgramView view);
    void setTicked(const std::vector<std::size_t>& places);
    void stop();
    void resume();

signals:
    /// The text changed other than by edit().
    void opened();
    /// The report, or how it is shown.
    void shownChanged();
    void stateChanged();

private:
    /// Whether its text would be lost if `next` replaced it.
    [[nodiscard]] bool isWorthKeeping(const program::NamedText& next) const;
    void replaceWith(program::NamedText program, bool isOnlyCopy);
    void restart(bool isTyped);
    void finish(Result<SharedProgramReport> answer, bool isTyped);
    void store();

    Context& context_;
    WorkMarker marker_;
    program::NamedText current_;
    /// The latest first.
    std::vector<program::NamedText> setAside_;
    /// It is as it was opened, so that it can be had again from where it came.
    bool isUntouched_ = true;
    SharedProgramReport report_;
    std::optional<Message> error_;
    std::optional<Message> waitingError_;
    bool stopped_ = false;
    std::optional<ProgramView> chosenView_;
    /// By ProgramOutput::key.
    QSet<QString> unticked_;
    LatestJob job_;
    QTimer pause_;
};

} // namespace alea::app
