#pragma once

#include <QWidget>

#include <memory>
#include <optional>

namespace Ui {
class WorkBar;
}

namespace alea::gui {

/// The progress of slow work with a button to stop it, or to try again. Hidden at other times.
class WorkBar : public QWidget {
    Q_OBJECT

public:
    explicit WorkBar(QWidget* parent = nullptr);
    ~WorkBar() override;

    void setState(std::optional<double> progress, bool stopped);

signals:
    void stopRequested();
    void resumeRequested();

private:
    std::unique_ptr<Ui::WorkBar> ui_;
};

} // namespace alea::gui
