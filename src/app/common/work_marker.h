#pragma once

#include <QCoreApplication>
#include <QString>

namespace alea::app {

class Context;
class Notices;

/// A file that exists while stored inputs are being worked out. If Alea dies of them, the next
/// start finds it and does not run them again unasked.
class WorkMarker {
    Q_DECLARE_TR_FUNCTIONS(alea::app::WorkMarker)

public:
    /// `name` tells the kinds of work apart. A marker that was left behind is told in a notice.
    WorkMarker(Context& context, const QString& name);
    WorkMarker(const WorkMarker&) = delete;
    WorkMarker& operator=(const WorkMarker&) = delete;
    /// Quitting in the middle of the work is no death, but a marker that was left behind stays.
    ~WorkMarker();

    /// True from the start after a death, until the first set() or clear().
    [[nodiscard]] bool wasLeftBehind() const { return state_ == State::LeftBehind; }
    void set();
    void clear();

private:
    enum class State { Clear, Set, LeftBehind };

    Notices& notices_;
    QString path_;
    State state_;
};

} // namespace alea::app
