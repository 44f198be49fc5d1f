#pragma once

#include "app/common/latest_job.h"
#include "engine/dice/formula.h"

namespace alea::app {

class Notices;

/// Makes an export in the background, since a table of exact chances can take seconds.
class Exporter : public QObject {
    Q_OBJECT

public:
    /// Runs on another thread, so it captures by value. It may cut its bytes short once stopped.
    using Maker = std::function<std::string(const dice::Control&)>;

    explicit Exporter(Context& context);

    /// A failure becomes a notice. An export that is stopped leaves the file as it was.
    void writeFile(const QString& path, Maker make);
    void makeText(Maker make);
    void stop() { job_.cancel(); }

    [[nodiscard]] bool isWorking() const { return job_.isRunning(); }
    [[nodiscard]] std::optional<double> progress() const { return job_.progress(); }

signals:
    void changed();
    void written();
    void textMade(const QString& text);

private:
    void tell(const Message& failure);

    Notices& notices_;
    LatestJob job_;
};

} // namespace alea::app
